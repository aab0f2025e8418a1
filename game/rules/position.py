"""The state of a game. It is mutable for speed; `copy` takes a snapshot."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from msgspec import Struct

from game.rules.cards import Deck

Step = Literal["throw", "act", "auction", "over"]

BANK: Final = -1
POT: Final = -2
"""BANK and POT are accounts beside the players' 0 to 3."""
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4
BID_STEP: Final = 100_000
"""The lowest first bid, and the least by which a bid must beat the one before it."""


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
    auction: bool = False
    """A free lot that the player leaves unbought goes to auction when the round ends."""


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


class Auction(Struct, frozen=True):
    square: int
    leader: int | None = None
    """Who has the highest bid, if anybody has bid."""
    bid: int = 0
    passed: tuple[int, ...] = ()

    @property
    def minimum(self) -> int:
        """The lowest bid that is allowed now."""
        return self.bid + BID_STEP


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
    auction: Auction | None = None

    @property
    def actor(self) -> int:
        """The player who acts: the first debtor, else the player on turn."""
        return self.debts[0].debtor if self.debts else self.turn

    @property
    def decider(self) -> int:
        """Whose move the game waits for: an offer's receiver, the first of the bidders, or the player who acts."""
        if self.offer is not None:
            return self.offer.to
        if self.auction is not None:
            return self.bidders[0]
        return self.actor if self.debts else self.turn

    @property
    def bidders(self) -> list[int]:
        """Who may bid or pass now, in seat order from the one after the leader, or after the player on turn."""
        auction, seats = self.auction, len(self.players)
        if auction is None:
            return []
        last = self.turn if auction.leader is None else auction.leader
        return [
            seat
            for seat in (*range(last + 1, seats), *range(last + 1))
            if seat != auction.leader and seat not in auction.passed and self.players[seat].cash >= auction.minimum
        ]

    def copy(self) -> "Position":
        return replace(
            self,
            players=[Player(p.cash, p.square, p.queue, p.saved, p.out) for p in self.players],
            owner=self.owner[:],
            houses=self.houses[:],
            mortgaged=self.mortgaged[:],
            decks={deck: cards[:] for deck, cards in self.decks.items()},
        )
