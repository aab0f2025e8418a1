"""What the table has seen, beyond the position."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final, assert_never

from msgspec import Struct

from game.players.ownership import Ownership
from game.rules.board import SIZE
from game.rules.events import Bargained, Event, Paid, Threw
from game.rules.moves import Accept, Decline, Mortgage, Offer, Redeem
from game.rules.position import Position, Terms

NOTABLE: Final = frozenset((Offer, Accept, Decline, Mortgage, Redeem))
"""The moves whose events tell a memory something. A throw's tell it only to add 1 to `round`."""


class Answer(Struct, frozen=True):
    round: int
    terms: Terms
    accepted: bool


class Memory:
    """Give `observe` every event of a game, in order. One memory serves all the players at the table."""

    __slots__ = (
        "_cash_traders",
        "_former",
        "_ownership",
        "answers",
        "asked",
        "computers",
        "mortgaged",
        "people",
        "rebuffs",
        "round",
    )

    def __init__(self) -> None:
        self.round = 0
        """The throws so far."""
        self.people: frozenset[int] = frozenset()
        """The seats of people, who tire of offers. If there are any, all other seats are taken for our computers."""
        self.computers: frozenset[int] = frozenset()
        """The seats that are known to be our computers, whose way of trading need not be guessed."""
        self.asked: dict[tuple[int, int], int] = {}
        """By (maker, receiver), the round of the latest offer."""
        self.rebuffs: dict[tuple[int, int], int] = {}
        """By (maker, receiver), the offers declined since the receiver last accepted one, or made one back."""
        self.answers: list[Answer] = []
        """The offers that were accepted or declined, oldest first."""
        self.mortgaged = -1
        """The round of the latest mortgage."""
        self._former: dict[int, dict[int, bool]] = {}
        """By the index of an answer, the lots that were mortgaged or redeemed before the next, and how they were."""
        self._cash_traders: dict[int, int] = {}
        self._ownership = Ownership([None] * SIZE)

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Paid:
                if event.why == "mortgage":
                    self.mortgaged = self.round
                if self.answers and event.why in ("mortgage", "redeem") and event.square is not None:
                    self._former.setdefault(len(self.answers) - 1, {}).setdefault(event.square, event.why == "redeem")
            elif type(event) is Threw:
                self.round += 1
            elif type(event) is Bargained:
                self._bargained(event)

    def _bargained(self, event: Bargained) -> None:
        terms = event.terms
        pair = terms.by, terms.to
        match event.outcome:
            case "offered":
                self.asked[pair] = self.round
                self.rebuffs.pop((terms.to, terms.by), None)
                if bool(terms.give) != bool(terms.take):
                    self._cash_traders.setdefault(terms.by, self.round)
            case "accepted":
                self.rebuffs.pop(pair, None)
                self.answers.append(Answer(self.round, terms, True))
            case "declined":
                self.rebuffs[pair] = self.rebuffs.get(pair, 0) + 1
                self.answers.append(Answer(self.round, terms, False))
            case "withdrawn" | "lapsed":
                pass
            case _:
                assert_never(event.outcome)

    def looking_back(self, p: Position) -> Iterator[tuple[Answer, Position]]:
        """Each answer from the latest, with the position as it was before the trades and mortgages since then.

        Cash, purchases and estates are as they are now. It is one position, changed in place.
        """
        then = replace(p, owner=p.owner[:], mortgaged=p.mortgaged[:])
        for index, answer in reversed(list(enumerate(self.answers))):
            for lot, mortgaged in self._former.get(index, {}).items():
                then.mortgaged[lot] = mortgaged
            if answer.accepted:
                for lots, seat in (answer.terms.give, answer.terms.by), (answer.terms.take, answer.terms.to):
                    for lot in lots:
                        then.owner[lot] = seat
            yield answer, then

    @property
    def has_market(self) -> bool:
        """Whether two players have offered to buy or sell lots for cash. It does not change within a round."""
        return sum([first < self.round for first in self._cash_traders.values()]) > 1

    def ownership(self, p: Position) -> Ownership:
        """The survey of the position's owners. It is kept for as long as they compare equal, so it is never stale."""
        if self._ownership.owner != p.owner:
            self._ownership = self._ownership.renewed(p.owner, p.players[p.turn].square)
        return self._ownership
