"""The figures that tell the story of a game: worth over time, rent, and the dice. They come from its events."""

from typing import Final

from msgspec import Struct

from game.match import Entry, Match, worths
from game.rules.board import SIZE
from game.rules.events import Owed, Paid, Threw

Point = tuple[int, tuple[int, ...]]

MAX_POINTS: Final = 120
ODDS: Final = (0.0, 0.0, *((6 - abs(total - 7)) / 36 for total in range(2, 13)))
"""The chance of each sum, by index."""
ENOUGH_THROWS: Final = 90
"""From here, nine of the eleven sums are expected five times or more: Cochran's rule for the chi-square test."""
_CHI_SQUARE_LIMIT: Final = 23.209
"""Fair dice exceed this, with ten degrees of freedom, in one game of a hundred."""


class _Tally(Struct):
    points: list[Point]
    rent: list[list[int]]
    earned: list[int]
    sums: list[int]
    throws: int = 0
    stride: int = 1
    """Throws from one point to the next."""
    owed: Owed | None = None
    """This round's rent, if it became a debt."""

    def copy(self) -> "_Tally":
        rent = [row[:] for row in self.rent]
        return _Tally(self.points[:], rent, self.earned[:], self.sums[:], self.throws, self.stride, self.owed)

    def add(self, entry: Entry) -> None:
        for event in entry.events:
            if isinstance(event, Threw):
                self.throws += 1
                self.sums[sum(event.dice)] += 1
                self.owed = None
            elif isinstance(event, Owed) and event.why.startswith("rent"):
                self.owed = event
            elif isinstance(event, Paid):
                self._add_payment(event)
        if entry.worth and self.throws >= self.points[-1][0] + self.stride:
            self.points.append((self.throws, entry.worth))
            if len(self.points) >= MAX_POINTS:
                self.points, self.stride = self.points[::2], 2 * self.stride

    def _add_payment(self, paid: Paid) -> None:
        owed = self.owed
        if paid.why.startswith("rent"):
            square, amount = paid.square, paid.amount
        elif owed and paid.why in ("debt", "estate") and (paid.payer, paid.payee) == (owed.payer, owed.payee):
            # Of a debtor who gives up, the cash that reaches the owner counts.
            square, amount, self.owed = owed.square, paid.amount, None
        else:
            return
        self.rent[paid.payer][paid.payee] += amount
        if square is not None:
            self.earned[square] += amount


class Statistics:
    worth: list[Point]
    """The throw's number and each player's worth, from the start to now, in at most MAX_POINTS points."""
    rent: list[list[int]]
    """The rent really paid, by payer and then owner."""
    earned: list[int]
    """The same rent, by square."""
    sums: list[int]
    """How often each sum was thrown, at the indexes 2 to 12."""
    throws: int

    def __init__(self, match: Match) -> None:
        self._match = match
        rent = [[0] * len(match.seats) for _ in match.seats]
        self._settled = _Tally([(0, worths(match.start))], rent, [0] * SIZE, [0] * len(ODDS))
        self._entries = 0
        """How many entries the settled tally covers. Undo can reach none of them."""

    def read(self, until: int) -> None:
        """Take in the entries up to there, so that `refresh` has less to do."""
        match = self._match
        final = min(until, match.undo_points[0].entries if match.undo_points else len(match.entries))
        for entry in match.entries[self._entries : final]:
            self._settled.add(entry)
            self._entries += 1

    def refresh(self) -> "Statistics":
        """Catch up with the match, and set the figures."""
        match = self._match
        self.read(len(match.entries))
        tally = self._settled.copy()
        for entry in match.entries[self._entries :]:
            tally.add(entry)
        if tally.points[-1][0] == tally.throws:
            tally.points.pop()
        self.worth = [*tally.points, (tally.throws, worths(match.position))]
        self.rent, self.earned, self.sums, self.throws = tally.rent, tally.earned, tally.sums, tally.throws
        return self

    @property
    def dice_are_ordinary(self) -> bool | None:
        """Whether the sums pass a chi-square test at the 1 % level; None while there are too few throws to say."""
        if self.throws < ENOUGH_THROWS:
            return None
        pairs = [(seen, odds * self.throws) for seen, odds in zip(self.sums, ODDS, strict=True) if odds]
        return sum((seen - expected) ** 2 / expected for seen, expected in pairs) <= _CHI_SQUARE_LIMIT
