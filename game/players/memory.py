"""What the table has seen, beyond the position."""

from collections.abc import Iterable
from typing import Final

from game.players.ownership import Lots, Ownership, printed_price
from game.rules.board import SIZE
from game.rules.events import Bargained, Event, Paid, Threw
from game.rules.moves import Accept, Decline, Mortgage, Offer
from game.rules.position import Position, Terms

NOTABLE: Final = frozenset((Offer, Accept, Decline, Mortgage))
"""The moves whose events tell a memory something. A throw's tell it only to add 1 to `round`."""


class Memory:
    """Give `observe` every event of a game, in order. One memory serves all the players at the table."""

    __slots__ = ("_ownership", "asked", "declined", "mortgaged", "obliging", "people", "rebuffs", "round")

    def __init__(self) -> None:
        self.round = 0
        """The throws so far."""
        self.people: frozenset[int] = frozenset()
        """The seats of people. They tire of offers and take offence at prices, as programs do not."""
        self.asked: dict[tuple[int, int], int] = {}
        """By (maker, receiver), the round of the latest offer."""
        self.rebuffs: dict[tuple[int, int], int] = {}
        """By (maker, receiver), how many offers were declined since one was last accepted."""
        self.obliging: dict[tuple[int, int], bool] = {}
        """By (maker, receiver), whether the latest offer to buy at about the printed price was accepted."""
        self.declined: dict[tuple[int, int, Lots, Lots], tuple[int, ...]] = {}
        """By (maker, receiver, lots given, lots taken), the net sums that the maker offered in vain."""
        self.mortgaged = -1
        """The round of the latest mortgage."""
        self._ownership = Ownership([None] * SIZE)

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Paid:
                if event.why == "mortgage":
                    self.mortgaged = self.round
            elif type(event) is Threw:
                self.round += 1
            elif type(event) is Bargained:
                self._bargained(event)

    def _bargained(self, event: Bargained) -> None:
        terms = event.terms
        pair = terms.by, terms.to
        if event.outcome == "offered":
            self.asked[pair] = self.round
        elif event.outcome == "accepted":
            self.rebuffs.pop(pair, None)
        elif event.outcome == "declined":
            self.rebuffs[pair] = self.rebuffs.get(pair, 0) + 1
            lots = *pair, terms.give, terms.take
            self.declined[lots] = (*self.declined.get(lots, ())[-15:], terms.give_cash - terms.take_cash)
        if event.outcome in ("accepted", "declined") and _is_bargain(terms):
            self.obliging[pair] = event.outcome == "accepted"

    def ownership(self, p: Position) -> Ownership:
        """The survey of the position's owners. It is kept for as long as they compare equal, so it is never stale."""
        if self._ownership.owner != p.owner:
            self._ownership = Ownership(p.owner[:])
        return self._ownership


def _is_bargain(terms: Terms) -> bool:
    return not terms.give and 0 < terms.give_cash < 1.25 * printed_price(terms.take)
