"""What the table has seen, beyond the position."""

from collections.abc import Iterable

from game.players.holdings import Holdings, survey
from game.rules.board import SIZE
from game.rules.events import Bargained, Deeded, Event, Threw
from game.rules.position import Position, Terms

Lots = tuple[int, ...]


class Memory:
    """Give `observe` every event of a game, in order. One memory serves all the players at the table."""

    __slots__ = ("_holdings", "asked", "declined", "mortgaged", "rebuffs", "round", "traded")

    def __init__(self) -> None:
        self.round = 0
        """The throws so far."""
        self.asked: dict[tuple[int, int], int] = {}
        """By (maker, receiver), the round of the latest offer."""
        self.rebuffs: dict[tuple[int, int], tuple[Terms, ...]] = {}
        """By (maker, receiver), the offers declined since one was last accepted."""
        self.declined: dict[tuple[int, int, Lots, Lots], tuple[int, ...]] = {}
        """By (maker, receiver, lots given, lots taken), the net sums that the maker offered in vain."""
        self.traded = 0
        """The round of the latest trade."""
        self.mortgaged = -1
        """The round of the latest mortgage."""
        self._holdings = survey([None] * SIZE)

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Deeded:
                if event.mortgaged:
                    self.mortgaged = self.round
            elif type(event) is Threw:
                self.round += 1
            elif type(event) is Bargained:
                self._bargained(event)

    def _bargained(self, event: Bargained) -> None:
        terms = event.terms
        pair = terms.by, terms.to
        self.asked[pair] = self.round
        if event.outcome == "accepted":
            self.traded = self.round
            self.rebuffs.pop(pair, None)
        elif event.outcome == "declined":
            self.rebuffs[pair] = (*self.rebuffs.get(pair, ())[-15:], terms)
            lots = *pair, terms.give, terms.take
            self.declined[lots] = (*self.declined.get(lots, ())[-15:], terms.give_cash - terms.take_cash)

    def holdings(self, p: Position) -> Holdings:
        """The survey of the position's owners. It is kept for as long as they compare equal, so it is never stale."""
        if self._holdings.owner != p.owner:
            self._holdings = survey(p.owner[:])
        return self._holdings
