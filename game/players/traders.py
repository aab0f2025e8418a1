"""How players trade who go by the printed prices, and a guess at how each player at the table trades."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.players.levels import DEMANDS, Demands
from game.players.lot_values import Exchange, list_value, price_of, printed_price, round_up, streets_in
from game.players.memory import Memory
from game.rules.position import Position


class PriceTag(Struct, frozen=True, gc=False):
    """The parts of an exchange that a trader prices, as its receiver sees them."""

    par: int
    swap: bool
    """Each party gets a group, and the receiver no fewer than the maker."""
    key_given: int
    """The printed price of the streets that make a group for the maker."""
    other_given: int
    key_got: int
    """The list value of the streets that make a group for the receiver."""
    other_got: int
    cash: int


def price_tag(exchange: Exchange) -> PriceTag:
    p, theirs, own = exchange.position, exchange.maker_groups, exchange.receiver_groups
    key_given = printed_price(streets_in(exchange.take, theirs)) if theirs else 0
    key_got = list_value(p, streets_in(exchange.give, own)) if own else 0
    given, got = printed_price(exchange.take), list_value(p, exchange.give)
    return PriceTag(
        exchange.par,
        len(own) >= len(theirs) > 0,
        key_given,
        given - key_given,
        key_got,
        got - key_got,
        p.players[exchange.to].cash,
    )


_NEVER: Final = 1000.0
_CUSHION: Final = 2_000_000
"""The cash that a trader keeps back, unless it is after a group."""


class Trader(Struct, frozen=True):
    """A way of trading by the printed prices and by who gets a group. The figures are multiples of those prices."""

    markup: float
    """What it asks for a lot."""
    key_markup: float = _NEVER
    """What it asks for a street that makes the other's group, when it gets no group itself."""
    splurge: float = 1.0
    """What it pays for a street that makes its own group."""
    picky: bool = False
    """It wants no lot that makes no group. Even in a swap, it keeps its cushion and asks its markup for other lots."""
    premium: int = 0
    """What it wants to gain in a swap, in kroner."""

    def least_price(self, tag: PriceTag) -> float:
        price: float = tag.par + (tag.other_got / 2 if self.picky else 0)
        markup = (self.markup - 1) * tag.other_given
        if tag.swap:
            price += self.premium + (markup if self.picky else 0)
        else:
            price += markup + (self.key_markup - 1) * tag.key_given - (self.splurge - 1) * tag.key_got
        return max(price, -tag.cash if tag.swap and not self.picky else min(0, _CUSHION - tag.cash))


Way = TypeVar("Way", Trader, Demands)

_TRADERS: Final = {
    Trader(1.05, key_markup=1.05): 0.04,
    Trader(1.25, key_markup=2.0, splurge=1.5): 0.06,
    Trader(1.5, splurge=2.0): 0.2,
    Trader(1.5, splurge=2.0, picky=True): 0.05,
    Trader(2.0, splurge=1.5, premium=1_000_000): 0.08,
    Trader(3.0, splurge=1.5): 0.05,
    Trader(_NEVER): 0.12,
    Trader(_NEVER, picky=True): 0.05,
}
_JUDGES: Final = {Demands(0.15): 0.16, DEMANDS: 0.1, Demands(0.6): 0.1}
"""With `_TRADERS`, the ways that a stranger is thought to trade, and how likely each is before any offer."""
_FITS, _MISFITS, _ANY = 0.9, 0.1, 0.45
"""How likely an answer is for a trader who would give it, for one who would not, and for a judge of the odds."""
_RECALL: Final = 10
"""The answers and offers of a player that count, from the latest."""
_AMPLE: Final = 1_000_000_000
"""The cash that a player is taken to have had at an earlier offer, which the memory does not hold."""


class Guess(Struct, frozen=True):
    """The ways that a player may trade, each with its chance."""

    traders: list[tuple[Trader, float]]
    judges: list[tuple[Demands, float]]

    def traders_limits(self, tag: PriceTag, lowest: int) -> list[tuple[int, float]]:
        """Each trader's least round price from `lowest` up, with its chance."""
        return [(max(lowest, round_up(trader.least_price(tag))), chance) for trader, chance in self.traders]


OURS: Final = Guess([], [(DEMANDS, 1.0)])


def guess(p: Position, memory: Memory, seat: int, leaning: float = 0.0) -> Guess:
    """Bayes' rule over what the player has accepted, declined and offered. `leaning` adds weight to our own way."""
    if seat in memory.computers or (memory.people and seat not in memory.people):
        return OURS
    traders = list(_TRADERS.values())
    for tag, price, willing in islice(_evidence(p, memory, seat), _RECALL):
        for index, trader in enumerate(_TRADERS):
            traders[index] *= (_FITS if (price >= trader.least_price(tag)) == willing else _MISFITS) / _ANY
    judges = _JUDGES | {DEMANDS: _JUDGES[DEMANDS] + leaning}
    total = sum(traders) + sum(judges.values())
    return Guess(_likely(dict(zip(_TRADERS, traders, strict=True)), total), _likely(judges, total))


def _evidence(p: Position, memory: Memory, seat: int) -> Iterator[tuple[PriceTag, int, bool]]:
    """The trades that the player has answered or offered, from the latest: its price, and whether it was willing."""
    for answer, then in memory.looking_back(p):
        terms = answer.terms
        if seat not in (terms.by, terms.to) or p.players[terms.by].out or p.players[terms.to].out:
            continue  # The lots of a player who is out are elsewhere, so the trade can't be sized up.
        if terms.to == seat:
            exchange, price = Exchange(then, terms.by, seat, terms.give, terms.take), price_of(terms)
        else:
            exchange, price = Exchange(then, terms.to, seat, terms.take, terms.give), -price_of(terms)
        yield replace(price_tag(exchange), cash=_AMPLE), price, answer.accepted or terms.by == seat


def _likely(weights: dict[Way, float], total: float) -> list[tuple[Way, float]]:
    return [(way, weight / total) for way, weight in weights.items() if weight > 0.02 * total]
