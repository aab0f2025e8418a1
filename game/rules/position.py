"""The state of a game. It is mutable for speed; `copy` takes a snapshot."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from msgspec import Struct

from game.rules.cards import Deck

Step = Literal["throw", "act", "over"]

BANK: Final = -1
POT: Final = -2
"""BANK and POT are accounts beside the players' 0 to 3."""
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """What a table may agree on at set-up. The defaults are the ordinary game."""

    laps: int | None = None
    """Kort spill: lots are dealt, and each player has this many turns."""
    minutes: int | None = None
    """Against the clock. The rules keep no time: whoever does makes the move `time-up`."""
    cash: tuple[int, ...] = ()
    """What each player started with, unless all had the ordinary sum."""
    pot: bool = False
    """Tax, toll and what cards charge go to a pot, which is won by landing on the free square."""
    double_start: bool = False
    """Landing on Start pays twice."""
    no_queue_rent: bool = False
    """An owner in the queue takes no rent."""


# What changes in play is a slotted dataclass, since assigning to one is five times as fast as to a Struct.
@dataclass(slots=True)
class Player:
    cash: int
    square: int = 0
    queue: int | None = None
    """None when free, else the failed tries so far."""
    saved: tuple[Deck, ...] = ()
    out: bool = False


class Debt(Struct, frozen=True):
    debtor: int
    creditor: int | None
    """None is the bank."""
    amount: int


class Terms(Struct, frozen=True):
    """A trade as seen by its maker, `by`."""

    by: int
    to: int
    give: tuple[int, ...] = ()
    take: tuple[int, ...] = ()
    give_cash: int = 0
    take_cash: int = 0


@dataclass(slots=True)
class Position:
    players: list[Player]
    owner: list[int | None]
    """By square, as are `houses` and `mortgaged`."""
    houses: list[int]
    mortgaged: list[bool]
    decks: dict[Deck, list[int]]
    """Top card first."""
    bank: int
    """The bank's account. It starts as minus all other money, so that the accounts always sum to 0."""
    turn: int = 0
    step: Step = "throw"
    dice: tuple[int, int] | None = None
    doubles: int = 0
    debts: tuple[Debt, ...] = ()
    offer: Terms | None = None
    rules: HouseRules = HouseRules()  # noqa: RUF009  It is frozen.
    pot: int = 0
    first: int = 0
    """The seat at which a lap of turns begins, in Kort spill and against the clock. Otherwise 0."""
    laps_left: int | None = None
    """The laps of turns still to play, this one included; None while there is no limit."""
    counted: bool = False
    """The game ended by counting up, so several players may still be in."""

    @property
    def actor(self) -> int:
        """The player who acts: the first debtor, else the player on turn."""
        return self.debts[0].debtor if self.debts else self.turn

    @property
    def decider(self) -> int:
        """The receiver of a standing offer, else the player who acts."""
        if self.offer is not None:
            return self.offer.to
        return self.actor

    def copy(self) -> "Position":
        return replace(
            self,
            players=[Player(p.cash, p.square, p.queue, p.saved, p.out) for p in self.players],
            owner=self.owner[:],
            houses=self.houses[:],
            mortgaged=self.mortgaged[:],
            decks={deck: cards[:] for deck, cards in self.decks.items()},
        )
