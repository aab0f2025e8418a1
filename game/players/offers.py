"""The offers of Lett and Vanlig: plain trades, priced by rules of thumb."""

from typing import Final

from game.players.lot_values import Exchange, round_up
from game.players.manners import Manners, may_ask
from game.players.memory import Memory
from game.players.ownership import BEST_FIRST, Ownership
from game.players.rules_of_thumb import FAIR, FARTHEST, POCKET, RESTLESS, RESTLESS_AFTER, GroupSwap, count_is_near
from game.players.traders import price_tag
from game.rules.board import GROUPS
from game.rules.moves import Offer
from game.rules.position import Position

_NUDGE: Final = 1_000_000
"""The step by which the price of a swap is moved towards a fair one."""


def propose(p: Position, ownership: Ownership, memory: Memory) -> Offer | None:
    """Swap a group for a group; or, once it is restless, buy a street that leads to such a swap."""
    seat, groups = p.turn, ownership.groups
    if count_is_near(p.laps_left):
        return None
    restless = memory.round >= RESTLESS_AFTER and not groups[seat]
    for better, worse, to in ownership.swaps[seat]:
        if may_ask(memory, seat, to):
            for wanted, spare in (better, worse), (worse, better):
                exchange = Exchange(p, seat, to, ownership.streets(seat, spare), ownership.streets(to, wanted))
                price = exchange.par if restless and not groups[to] else _fair_price(exchange, ownership)
                if price is not None and (offer := _polite_offer(exchange, price, memory)):
                    return offer
    return _purchase(p, ownership, memory) if restless else None


def _fair_price(exchange: Exchange, ownership: Ownership) -> int | None:
    """The price nearest to the printed ones at which the swap is fair to both."""
    swap, par = GroupSwap(exchange, ownership), round_up(exchange.par)
    maker, receiver = swap.gains(par)
    nudge = _NUDGE if maker > receiver else -_NUDGE
    price = par
    while not (maker > 0 and FAIR * maker <= receiver <= maker / FAIR):
        price += nudge
        if abs(price - par) > FARTHEST:
            return None
        maker, receiver = swap.gains(price)
    return price


def _purchase(p: Position, ownership: Ownership, memory: Memory) -> Offer | None:
    """A street of the best group that is split between three, from a seller who has no group either."""
    seat = p.turn
    sellers = [to for to, player in enumerate(p.players) if not (to == seat or player.out or ownership.groups[to])]
    for group in BEST_FIRST if sellers else ():
        holders = {p.owner[street] for street in GROUPS[group]}
        if len(holders) == 3 and seat in holders and None not in holders:
            for to in sellers:
                if to in holders and may_ask(memory, seat, to):
                    exchange = Exchange(p, seat, to, (), ownership.streets(to, group))
                    if offer := _polite_offer(exchange, RESTLESS.least_price(price_tag(exchange)), memory):
                        return offer
    return None


def _polite_offer(exchange: Exchange, price: float, memory: Memory) -> Offer | None:
    """The offer at this price, unless manners forbid it or the maker cannot spare the cash. It does not haggle."""
    p, price = exchange.position, round_up(price)
    lowest = Manners(p, memory, exchange.by, exchange.to).lowest_price(exchange)
    affordable = min(0, POCKET - p.players[exchange.to].cash) <= price <= max(0, p.players[exchange.by].cash - POCKET)
    return exchange.offer(price) if lowest is not None and price >= lowest and affordable else None
