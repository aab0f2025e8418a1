"""The offers of Lett and Vanlig: plain trades, priced by rules of thumb."""

from typing import Final

from game.players.lot_values import Exchange, list_value, round_up
from game.players.manners import Manners, may_ask
from game.players.memory import Memory
from game.players.ownership import BEST_FIRST, Ownership
from game.players.rules_of_thumb import FARTHEST, POCKET, RESTLESS, RESTLESS_AFTER, Builder, count_is_near, is_fair
from game.players.traders import price_tag
from game.rules.board import GROUPS
from game.rules.money import mortgage_value
from game.rules.moves import Offer
from game.rules.position import Position

_WEALTHY: Final = 12_000_000
_NUDGE: Final = 1_400_000
"""The step by which the price of a swap is moved towards a fair one."""


def propose(p: Position, ownership: Ownership, memory: Memory) -> Offer | None:
    """Swap a group for a group; or, once it is restless, buy a street that leads to such a swap."""
    seat, groups = p.turn, ownership.groups
    if count_is_near(p.laps_left):
        return None
    restless = memory.round >= RESTLESS_AFTER and not groups[seat]
    for better, worse, to in ownership.swaps[seat]:
        # It leaves a second group to those who have the money to build on one.
        if (not groups[seat] or p.players[seat].cash >= _WEALTHY) and may_ask(memory, seat, to):
            builders = None if restless and not groups[to] else (Builder(p, ownership, seat), Builder(p, ownership, to))
            for wanted, spare in (better, worse), (worse, better):
                give, take = ownership.streets(seat, spare), ownership.streets(to, wanted)
                par = round_up(list_value(p, take) - list_value(p, give))
                price: int | None = par
                if builders:
                    security = mortgage_value(p, take) - mortgage_value(p, give)
                    price = _fair_price(*builders, wanted, spare, par, security)
                if price is not None and (offer := _polite_offer(Exchange(p, seat, to, give, take), price, memory)):
                    return offer
    return _purchase(p, ownership, memory) if restless else None


def _fair_price(maker: Builder, receiver: Builder, wanted: int, spare: int, par: int, security: int) -> int | None:
    """The price nearest to the printed ones at which a swap of groups is fair to both."""
    price, nudge = par, 0
    while abs(price - par) < FARTHEST:
        own, theirs = maker.gain(wanted, security - price), receiver.gain(spare, price - security)
        if is_fair(own, theirs) and is_fair(theirs, own):
            return price
        nudge = nudge or (_NUDGE if own > theirs else -_NUDGE)
        price += nudge
    return None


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
