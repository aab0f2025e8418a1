"""What a move made happen, in order. Animation, sound, the log and statistics read these and know no rules.

Saved games hold events, so their tags and fields are part of the save format.
"""

from typing import Literal

from msgspec import Struct

from game.rules.cards import Deck
from game.rules.position import Terms

Why = Literal[
    "salary",
    "double-salary",
    "pot",
    "tax",
    "card",
    "rent",
    "rent-group",  # doubled for a whole, bare group
    "rent-houses",  # count is the houses
    "rent-torg",  # count is the torgs owned
    "rent-newspaper",  # count is the throw
    "debt",
    "buy",
    "auction",
    "build",  # count is the houses afterwards, as for "sell"
    "sell",
    "mortgage",
    "redeem",
    "trade",
    "estate",  # the winding up after somebody gives up
]


class _Event(Struct, frozen=True, gc=False, array_like=True, tag=True):
    pass


class Threw(_Event, frozen=True):
    player: int
    dice: tuple[int, int]


class Moved(_Event, frozen=True):
    player: int
    square: int
    steps: int
    """How far it was to `square`; negative when backwards."""


class Queued(_Event, frozen=True):
    player: int
    why: Literal["square", "card", "doubles"]


class Waited(_Event, frozen=True):
    player: int
    tries: int


class Freed(_Event, frozen=True):
    player: int
    why: Literal["doubles", "card", "waited"]


class Drew(_Event, frozen=True):
    player: int
    deck: Deck
    card: int


class Paid(_Event, frozen=True):
    """Money moved between two accounts: players, BANK or POT."""

    payer: int
    payee: int
    amount: int
    why: Why
    square: int | None = None
    count: int = 0


class Owed(_Event, frozen=True):
    """A charge that cash did not cover became a debt."""

    payer: int
    payee: int
    amount: int
    why: Why
    square: int | None = None
    count: int = 0


class Spared(_Event, frozen=True):
    """Somebody else's lot took no rent."""

    player: int
    square: int
    why: Literal["mortgaged", "queue"]


class Deeded(_Event, frozen=True):
    """A lot's owner, houses or mortgage changed to this."""

    square: int
    owner: int | None
    houses: int
    mortgaged: bool


class Completed(_Event, frozen=True):
    player: int
    group: int


class Bargained(_Event, frozen=True):
    terms: Terms
    outcome: Literal["offered", "accepted", "declined", "withdrawn", "lapsed"]
    counter: bool = False
    """Part of a counter-offer that the maker accepted. Only a table knows this, so the rules never set it."""


class Auctioned(_Event, frozen=True):
    """A lot was put up for auction. It ends with `Unsold`, or with the winner's `Paid`."""

    square: int


class BidMade(_Event, frozen=True):
    player: int
    square: int
    amount: int


class Passed(_Event, frozen=True):
    player: int
    square: int


class Unsold(_Event, frozen=True):
    square: int


class GaveUp(_Event, frozen=True):
    player: int
    heir: int | None
    """The creditor who takes all; None when the bank takes over."""


class NextThrow(_Event, frozen=True):
    player: int
    again: bool


class LastLap(_Event, frozen=True):
    pass


class Won(_Event, frozen=True):
    player: int
    counted: bool


Event = (
    Threw
    | Moved
    | Queued
    | Waited
    | Freed
    | Drew
    | Paid
    | Owed
    | Spared
    | Deeded
    | Completed
    | Bargained
    | Auctioned
    | BidMade
    | Passed
    | Unsold
    | GaveUp
    | NextThrow
    | LastLap
    | Won
)
Log = list[Event]
