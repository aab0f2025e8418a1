"""The offers of Lett and Vanlig: plain trades at an even price."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from game.players.answers import RESTLESS, first_price, restless, suits_maker, suits_receiver
from game.players.levels import Demands, Habits
from game.players.lot_values import STEP, round_up
from game.players.manners import Manners, may_ask
from game.players.memory import Memory
from game.players.ownership import BEST_FIRST, Lots, Ownership
from game.players.traders import price_tag
from game.players.win_odds import Deal, WinOdds
from game.rules.board import GROUPS
from game.rules.moves import Offer
from game.rules.position import Position

_WIDEST: Final = 8_000_000
"""How far from the printed prices they look for an even price."""


def propose(p: Position, ownership: Ownership, habits: Habits, memory: Memory) -> Offer | None:
    """Swap a group for a group; or, once it is restless, buy a street that leads to such a swap."""
    seat, odds = p.turn, None
    eager = restless(habits, memory) and not ownership.groups[seat]
    for to, give, take in chain(_swaps(ownership, seat), _purchases(ownership, seat) if eager else ()):
        if may_ask(memory, seat, to):
            odds = odds or WinOdds(p, ownership)
            if offer := _offer(Deal(odds, seat, to, give, take), habits, memory, eager):
                return offer
    return None


def _swaps(ownership: Ownership, seat: int) -> Iterator[tuple[int, Lots, Lots]]:
    """As (partner, lots to give, lots to take). It would rather have the better group."""
    for better, worse, to in ownership.swaps[seat]:
        yield to, ownership.streets(seat, worse), ownership.streets(to, better)
        yield to, ownership.streets(seat, better), ownership.streets(to, worse)


def _purchases(ownership: Ownership, seat: int) -> Iterator[tuple[int, Lots, Lots]]:
    """A street of the best group that is split between three, from a seller who has no group either."""
    for group in BEST_FIRST:
        holders = [ownership.owner[street] for street in GROUPS[group]]
        if len(set(holders)) == 3 and seat in holders and None not in holders:
            for holder in holders:
                if holder is not None and holder != seat and not ownership.groups[holder]:
                    yield holder, (), ownership.streets(holder, group)


def _offer(deal: Deal, habits: Habits, memory: Memory, eager: bool) -> Offer | None:
    p = deal.position
    lowest = Manners(p, memory, deal.by, deal.to).lowest_price(deal)
    highest = max(0, p.players[deal.by].cash - habits.reserve) // STEP * STEP
    if lowest is None or lowest > highest:
        return None
    if eager and not deal.odds.ownership.groups[deal.to] and not deal.odds.laps:
        price = max(lowest, round_up(RESTLESS.least_price(price_tag(deal))))
        return deal.offer(price) if price <= highest else None
    even = _even_price(deal, habits.demands, deal.to in memory.people, lowest, highest)
    return None if even is None else deal.offer(even)


def _even_price(deal: Deal, demands: Demands, person: bool, lowest: int, highest: int) -> int | None:
    """The printed prices if they will do for both, and else the price at which both gain alike, if that will."""
    price = min(max(round_up(deal.par), lowest), highest)
    if sum(deal.gains(price)) < 0:
        return None
    if suits_maker(deal, demands, price):
        # People go by the printed prices, so those are worth a try.
        if (person and price >= deal.par) or suits_receiver(deal, demands, price):
            return price
        lowest, highest = price, min(highest, price + _WIDEST)
    else:
        lowest, highest = max(lowest, price - _WIDEST), price
    even = first_price(lambda price: deal.gains(price)[1] >= deal.gains(price)[0], lowest, highest, 5 * STEP)
    price = highest if even is None else even
    return price if suits_maker(deal, demands, price) and suits_receiver(deal, demands, price) else None
