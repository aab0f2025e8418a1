"""Meeting a debt: pay, raise the money, sell lots to another player, or give up."""

from collections.abc import Iterator
from typing import Final

from game.players.answers import least_price
from game.players.levels import Habits
from game.players.lot_values import STEP, printed_price, round_up
from game.players.manners import DEAREST
from game.players.memory import Memory
from game.players.ownership import Lots
from game.players.raising import raise_for_debt
from game.players.traders import Guess, guess, price_tag
from game.players.win_odds import Deal, odds_at
from game.rules.board import SQUARES
from game.rules.engine import check
from game.rules.lots import check_bare
from game.rules.money import lots_of, raisable
from game.rules.moves import GiveUp, Move, Offer, Pay
from game.rules.position import Position

_LIKELY_OURS: Final = 2.0
"""A debtor has one try, and no time to learn. Where nothing is known of the seats, it expects one of our computers."""


def settle(p: Position, habits: Habits, memory: Memory) -> Move:
    debt = p.debts[0]
    seat = debt.debtor
    if p.players[seat].cash >= debt.amount:
        return Pay()
    ownership = memory.ownership(p)
    if raisable(p, seat, ownership.lots(seat)).total >= debt.amount:
        return raise_for_debt(p, ownership, seat)
    if habits.shrewd and (sales := list(_sales(p, memory))):
        return max(sales, key=lambda sale: sale[0])[1]
    return GiveUp(seat)


def _sales(p: Position, memory: Memory) -> Iterator[tuple[float, Offer]]:
    """Sales that would cover the debt, each at what its buyer is likely to pay, and with what it does for the odds."""
    seat = p.actor
    lots = [lot for lot in lots_of(p, seat) if check_bare(p, lot) is None]
    parcels: list[Lots] = sorted({tuple(n for n in lots if n in SQUARES[lot].family) for lot in lots})
    if len(parcels) > 1:
        parcels.append(tuple(lots))
    odds = odds_at(p, memory)
    for to in odds.funds:
        if to == seat or memory.asked.get((seat, to)) == memory.round:
            continue
        ways = guess(p, memory, to, 0 if memory.people or memory.computers else _LIKELY_OURS)
        for give in parcels:
            deal = Deal(odds, seat, to, give, ())
            lowest = -p.players[to].cash
            if to in memory.people:
                lowest = max(lowest, -DEAREST * printed_price(give))
            price = _likely_price(deal, ways, round_up(lowest), (odds.funds[seat] + deal.security) // STEP * STEP)
            if price is not None and check(p, deal.offer(price)) is None:
                yield deal.gains(price)[0], deal.offer(price)


def _likely_price(deal: Deal, ways: Guess, lowest: int, highest: int) -> int | None:
    """The best price for the seller that the buyer is more likely than not to take."""
    tag = price_tag(deal)
    limits = [(max(lowest, round_up(way.least_price(tag))), chance) for way, chance in ways.traders]
    for demands, chance in ways.judges:
        if (price := least_price(deal, demands, lowest, highest)) is not None:
            limits.append((price, chance))
    total = 0.0
    for price, chance in sorted(limits):
        total += chance
        if total > 0.5 and price <= highest:
            return price
    return None
