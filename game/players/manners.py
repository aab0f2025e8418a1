"""When a computer may make an offer, and what it may ask."""

from typing import Final

from game.players.lot_values import Exchange, list_value, price_of, printed_price, round_up
from game.players.memory import Memory
from game.players.ownership import Lots
from game.rules.position import MAX_PLAYERS, Position, Terms

PEACE: Final = 12
"""The throws that a person is left in peace, at the start and after any offer. Each no adds as many for its maker."""
REST: Final = 8
"""From a program's third no in a row, each adds so many throws to the wait before it is asked again."""
TRIES: Final = 2
"""How often a player is asked for much the same lots."""
FORGET: Final = 150
"""The throws after which a declined offer no longer counts."""
RAISE: Final = 500_000
"""The least by which a declined offer is bettered."""
DEAREST: Final = 2
"""No offer asks more for its lots than so many times their printed price."""


def may_ask(memory: Memory, by: int, to: int) -> bool:
    """Once a round at most, and ever more seldom of a player who keeps saying no."""
    last, rebuffs = memory.asked.get((by, to)), memory.rebuffs.get((by, to), 0)
    if to not in memory.people:
        return last is None or memory.round - last > REST * max(0, rebuffs - 2)
    latest = max([memory.asked.get((seat, to), 0) for seat in range(MAX_PLAYERS) if seat not in memory.people] or [0])
    return memory.round - latest >= PEACE and (last is None or memory.round - last >= PEACE * (1 + rebuffs))


class Manners:
    """What one player may offer another, after what has passed between them."""

    def __init__(self, p: Position, memory: Memory, by: int, to: int) -> None:
        self._p = p
        self._declined = []
        self._from_them: set[int] = set()
        self._traded: set[int] = set()
        for answer in memory.answers:
            terms = answer.terms
            if not answer.accepted:
                if terms.by == by and terms.to == to and memory.round - answer.round < FORGET:
                    self._declined.append(terms)
            elif by in (terms.by, terms.to):
                got = terms.take if terms.by == by else terms.give
                self._traded.update(got)
                if to in (terms.by, terms.to):
                    self._from_them.update(got)

    def declined(self, exchange: Exchange) -> list[Terms]:
        """The offers of much the same lots that were declined of late."""
        give, take = exchange.give, exchange.take
        return [terms for terms in self._declined if _overlap(terms.give, give) and _overlap(terms.take, take)]

    def lowest_price(self, exchange: Exchange) -> int | None:
        """The lowest round price that may be named for the exchange, or None if it may not be offered.

        A lot that came by trade is neither offered back nor put up for sale.
        """
        p, give, take = self._p, exchange.give, exchange.take
        if not (self._from_them if take else self._traded).isdisjoint(give):
            return None
        lowest = max(-p.players[exchange.to].cash, list_value(p, take) - DEAREST * printed_price(give))
        alike = self.declined(exchange)
        for terms in alike:
            beyond_par = price_of(terms) - list_value(p, terms.take) + list_value(p, terms.give)
            same = (terms.give, terms.take) == (give, take)
            lowest = max(lowest, (price_of(terms) if same else exchange.par + beyond_par) + RAISE)
        return round_up(lowest) if len(alike) < TRIES else None


def _overlap(some: Lots, others: Lots) -> bool:
    return some == others or not set(some).isdisjoint(others)
