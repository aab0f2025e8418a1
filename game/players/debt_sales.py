"""Vanskelig in debt: selling lots to another player, to stay in the game or to keep its houses."""

from collections.abc import Generator
from math import inf
from typing import Final

from game.players.answers import judges_limits
from game.players.lot_values import printed_price, round_up
from game.players.manners import DEAREST, Manners
from game.players.memory import Memory
from game.players.ownership import Lots
from game.players.raising import HOUSES_KEPT
from game.players.traders import Guess, guess, price_tag
from game.players.win_odds import Deal, odds_at
from game.rules.board import SQUARES
from game.rules.engine import check
from game.rules.lots import check_bare
from game.rules.money import lots_of, owed_by
from game.rules.moves import Offer
from game.rules.position import Position

_LIKELY_OURS: Final = 2.0
"""A debtor has one try, and no time to learn. Where nothing is known of the seats, it expects one of our computers."""
_WORTH_ASKING: Final = 0.02
"""The least gain in log-odds for which it asks, when it could meet the debt alone."""


def best_sale(p: Position, memory: Memory) -> Generator[None, None, Offer | None]:
    """The sale that does the most for the debtor, at what its buyer is likely to pay. It yields after each exchange."""
    seat, odds = p.actor, odds_at(p, memory)
    doomed, lack = odds.funds[seat] < 0, owed_by(p, seat) - p.players[seat].cash
    parcels = _parcels(p, seat)
    best, bar = None, -inf if doomed else _WORTH_ASKING
    for to in odds.funds if parcels else ():
        if to == seat or memory.asked.get((seat, to)) == memory.round:
            continue
        ways = guess(p, memory, to, 0 if memory.people or memory.computers else _LIKELY_OURS)
        manners = Manners(p, memory, seat, to)
        give: Lots = ()
        raised = 0
        while raised < lack:  # Add the best parcel, for as long as that raises more.
            sales = []
            for parcel in [parcel for parcel in parcels if parcel[0] not in give]:
                deal = Deal(odds, seat, to, tuple(sorted(give + parcel)), ())
                if not doomed and manners.declined(deal):
                    continue
                if (paid := _likely_pay(deal, ways, to in memory.people)) > raised:
                    gain = deal.gains(-paid)[0] + HOUSES_KEPT * min(paid, lack)
                    sales.append((gain, deal.give, paid))
                    if gain > bar and check(p, deal.offer(-paid)) is None:
                        best, bar = deal.offer(-paid), gain
                yield
            if not sales:
                break
            _, give, raised = max(sales)
    return best


def _parcels(p: Position, seat: int) -> list[Lots]:
    """All the streets held of a group with no houses, or one other lot. A debtor may sell a whole group."""
    lots = [lot for lot in lots_of(p, seat) if check_bare(p, lot) is None]
    streets = {tuple(n for n in lots if n in SQUARES[lot].family) for lot in lots if SQUARES[lot].house}
    return sorted(streets) + [(lot,) for lot in lots if not SQUARES[lot].house]


def _likely_pay(deal: Deal, ways: Guess, person: bool) -> int:
    """The most that the buyer is more likely than not to pay."""
    most = deal.position.players[deal.to].cash
    lowest = round_up(-min(most, DEAREST * printed_price(deal.give)) if person else -most)
    limits = ways.traders_limits(price_tag(deal), lowest) + judges_limits(deal, ways, lowest, 0)
    total = 0.0
    for price, chance in sorted(limits):
        total += chance
        if total > 0.5:
            return -price
    return 0
