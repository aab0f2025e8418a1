"""The figures that tell the story of a game: worth, rent, the dice, the lead and feats. They come from its events."""

from copy import deepcopy
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.awards import FEATS, Feat
from game.match import Entry, Match, worths
from game.rules import events as e
from game.rules.board import SIZE
from game.rules.moves import GiveUp
from game.rules.rounds import standings

Point = tuple[int, tuple[int, ...]]

MAX_POINTS: Final = 120
ODDS: Final = (0.0, 0.0, *((6 - abs(total - 7)) / 36 for total in range(2, 13)))
"""The chance of each sum, by index."""
ENOUGH_THROWS: Final = 90
"""From here, nine of the eleven sums are expected five times or more: Cochran's rule for the chi-square test."""
_CHI_SQUARE_LIMIT: Final = 23.209
"""Fair dice exceed this, with ten degrees of freedom, in one game of a hundred."""


class Blow(Struct, frozen=True):
    """A charge or a gain, and the number of the throw that it came with."""

    throw: int
    event: e.Paid | e.Owed


class Lead(Struct, frozen=True):
    """Who has been the richest alone after every throw since which, and the payment that did most to make it so."""

    player: int
    throw: int
    cause: Blow | None


_NO_STORY: Final = ("salary", "double-salary", "buy", "auction", "build", "mortgage", "redeem", "trade")
"""These payments come to everybody, or bring something of like worth in return."""


class _Tally(Struct):
    points: list[Point]
    rent: list[list[int]]
    earned: list[int]
    sums: list[int]
    cash: list[int]
    feats: dict[Feat, list[int]]
    behind: list[int]
    """The furthest that each player has been behind the leader since they last led."""
    throws: int = 0
    stride: int = 1
    """Throws from one point to the next."""
    owed: e.Owed | None = None
    """This round's rent, if it became a debt."""
    thrower: int | None = None
    lead: Lead | None = None
    richest: tuple[int, ...] = ()
    """When worth was last noted."""
    since_noted: list[Blow] = []
    largest_rent: Blow | None = None

    def copy(self) -> "_Tally":
        lists = {name: deepcopy(getattr(self, name)) for name in ("rent", "earned", "sums", "cash", "feats", "behind")}
        return replace(self, points=self.points[:], since_noted=self.since_noted[:], **lists)

    def add(self, entry: Entry) -> None:
        for event in entry.events:
            self._add_event(event)
        if entry.worth:
            self.note_lead(entry.worth)
        if entry.worth and self.throws >= self.points[-1][0] + self.stride:
            self.points.append((self.throws, entry.worth))
            if len(self.points) >= MAX_POINTS:
                self.points, self.stride = self.points[::2], 2 * self.stride

    def _add_event(self, event: e.Event) -> None:
        feats = self.feats
        if isinstance(event, e.Threw):
            self.throws += 1
            self.sums[sum(event.dice)] += 1
            self.owed, self.thrower = None, event.player
            feats["dice"][event.player] += event.dice[0] == event.dice[1]
        elif isinstance(event, e.Moved):
            feats["traveller"][event.player] += abs(event.steps)
        elif isinstance(event, e.Queued):
            feats["queue"][event.player] += 1
        elif isinstance(event, e.Bargained) and event.outcome == "accepted":
            feats["trader"][event.terms.by] += 1
            feats["trader"][event.terms.to] += 1
        elif isinstance(event, e.Owed) and event.why.startswith("rent"):
            self.owed = event
            self._note_rent(event)
        elif isinstance(event, e.Paid):
            self._add_payment(event)
            self._add_rent(event)

    def _note_rent(self, event: e.Paid | e.Owed) -> None:
        if self.largest_rent is None or event.amount > self.largest_rent.event.amount:
            self.largest_rent = Blow(self.throws, event)

    def _add_payment(self, paid: e.Paid) -> None:
        feats, payer, payee = self.feats, paid.payer, paid.payee
        if payer >= 0:
            self.cash[payer] -= paid.amount
            feats["builder"][payer] += paid.why == "build"
            feats["collector"][payer] += paid.why in ("buy", "auction")
        if payee >= 0:
            self.cash[payee] += paid.amount
            if payer >= 0 or paid.why != "estate":  # What the bank pays for an estate only passes through.
                feats["saver"][payee] = max(feats["saver"][payee], self.cash[payee])
            if paid.why == "card" and payee == self.thrower:
                feats["lucky"][payee] += paid.amount
        if paid.why not in _NO_STORY and (paid.why != "estate" or min(payer, payee) >= 0):
            # A debt that is paid is better told as the rent that it was.
            owed = self.owed
            told = owed if owed and (owed.payer, owed.payee) == (payer, payee) else paid
            self.since_noted.append(Blow(self.throws, told))

    def _add_rent(self, paid: e.Paid) -> None:
        owed = self.owed
        if paid.why.startswith("rent"):
            square, amount = paid.square, paid.amount
            self._note_rent(paid)
        elif owed and paid.why in ("debt", "estate") and (paid.payer, paid.payee) == (owed.payer, owed.payee):
            # Of a debtor who gives up, the cash that reaches the owner counts.
            square, amount, self.owed = owed.square, paid.amount, None
        else:
            return
        self.rent[paid.payer][paid.payee] += amount
        self.feats["generous"][paid.payer] += amount
        self.feats["landlord"][paid.payee] += amount
        if square is not None:
            self.earned[square] += amount

    def note_lead(self, worth: tuple[int, ...]) -> None:
        most = max(worth)
        richest = tuple(player for player, total in enumerate(worth) if total == most)
        if len(richest) > 1:
            self.lead = None
        elif richest != self.richest:
            leader = richest[0]
            helped = [
                blow
                for blow in self.since_noted
                if blow.event.payer != leader and (blow.event.payee == leader or blow.event.payer in self.richest)
            ]
            cause = max(helped, key=lambda blow: blow.event.amount, default=None)
            self.lead = Lead(leader, self.throws, cause)
            self.feats["comeback"][leader] = max(self.feats["comeback"][leader], self.behind[leader])
            self.behind[leader] = 0
        self.behind = [max(gap, most - total) for gap, total in zip(self.behind, worth, strict=True)]
        self.richest, self.since_noted = richest, []


def places(match: Match) -> list[int]:
    """Everybody, from the first place to the last. Those who gave up come after the others, the earliest last."""
    ranking = standings(match.position)
    for entry in reversed(match.entries):
        if len(ranking) == len(match.seats):
            break
        if isinstance(entry.moves[0], GiveUp):
            ranking += [event.player for event in reversed(entry.events) if isinstance(event, e.GaveUp)]
    return ranking + [player for player in range(len(match.seats)) if player not in ranking]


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
    feats: dict[Feat, list[int]]
    """Each player's figure for each award."""
    lead: Lead | None
    largest_rent: Blow | None
    """As it was charged, whether it could be paid or not."""

    def __init__(self, match: Match) -> None:
        self._match = match
        rent = [[0] * len(match.seats) for _ in match.seats]
        start, cash = worths(match.start), [player.cash for player in match.start.players]
        feats = {feat: cash[:] if feat == "saver" else [0] * len(cash) for feat in FEATS}
        self._settled = _Tally([(0, start)], rent, [0] * SIZE, [0] * len(ODDS), cash, feats, [0] * len(cash))
        self._settled.note_lead(start)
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
        self.feats, self.lead, self.largest_rent = tally.feats, tally.lead, tally.largest_rent
        return self

    @property
    def dice_are_ordinary(self) -> bool | None:
        """Whether the sums pass a chi-square test at the 1 % level; None while there are too few throws to say."""
        if self.throws < ENOUGH_THROWS:
            return None
        pairs = [(seen, odds * self.throws) for seen, odds in zip(self.sums, ODDS, strict=True) if odds]
        return sum((seen - expected) ** 2 / expected for seen, expected in pairs) <= _CHI_SQUARE_LIMIT
