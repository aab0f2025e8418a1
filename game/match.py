"""One game in play: who sits where, the dice, the clock, the history and undo."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Annotated, Final, Literal, assert_never

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boards import Board
from game.players import Level
from game.rules import Position, Refusal, check, mover, play
from game.rules import moves as m
from game.rules.board import STARTING_CASH
from game.rules.events import Bargained, Event, GaveUp, Log
from game.rules.money import worth
from game.rules.moves import Move
from game.rules.position import Terms

MAX_NAME: Final = 14
TOKENS: Final = 6
MIN_THROWS: Final = 5
"""Throws for each seat, about a lap of the board, before a game is a real one."""
ROUND_SECONDS: Final = 30
"""The most that the clock counts from one throw to the next, so that a leader cannot sit the game out."""

_Undoing = Literal["final", "agreed", "step", "passed-over"]


def _undoing(move: Move) -> _Undoing:
    """What undo makes of a move."""
    match move:
        case m.Throw() | m.Bid() | m.Pass() | m.CountUp() | m.TimeUp():
            return "final"
        case m.Accept() | m.GiveUp():
            return "agreed"  # Undone only if those concerned agree.
        case m.UseCard() | m.Buy() | m.Pay() | m.End() | m.Build() | m.Sell() | m.Mortgage() | m.Redeem():
            return "step"
        case m.Offer() | m.Decline() | m.Withdraw():
            return "passed-over"  # It goes with the move before it.
        case _:
            assert_never(move)


class Seat(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    token: Annotated[int, Meta(ge=0, lt=TOKENS)]
    side: Annotated[int, Meta(ge=0, le=3)] = 0
    """The edge of the screen that the player sits at, clockwise: 0 bottom, 1 left, 2 top, 3 right."""
    computer: Level | None = None


class Entry(Struct, frozen=True, gc=False, omit_defaults=True):
    """One decision: a move, or several that were planned and confirmed together."""

    player: int
    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    worth: tuple[int, ...] = ()
    """Each player's worth afterwards; noted after a throw and at the end."""

    @property
    def deal(self) -> Bargained | GaveUp | None:
        """The accepted trade or the giving-up in it, if there is one."""
        for event in self.events:
            if isinstance(event, GaveUp) or (isinstance(event, Bargained) and event.outcome == "accepted"):
                return event
        return None


class UndoPoint(Struct, frozen=True):
    position: Position
    entries: int
    """How many entries the history had in that position."""


def name_key(name: str) -> str:
    """Names with the same key are the same person's."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def distinct(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats, with a number after any name that an earlier seat has: Ola, Ola 2."""
    result: list[Seat] = []
    for seat in seats:
        if any(name_key(seat.name) == name_key(earlier.name) for earlier in result):
            taken = {name_key(other.name) for other in (*seats, *result)}
            names = (f"{seat.name[: MAX_NAME - 2].rstrip()} {number}" for number in count(2))
            seat = replace(seat, name=next(name for name in names if name_key(name) not in taken))
        result.append(seat)
    return tuple(result)


def dice_of(seed: int, throw: int) -> tuple[int, int]:
    """The dice follow from the seed and the number of the throw, so not even an older save gives a second try.

    Saved games depend on these very dice, so they are made with `random()` and seeding version 2, which Python
    promises to keep. Each `random()` is made of two 32-bit words, and a die is the top three bits of one.
    """
    rng, dice = Random(), list[int]()
    rng.seed(f"{seed}:{throw}", version=2)
    while len(dice) < 2:
        bits = int(rng.random() * 2**53)
        dice += [face + 1 for face in (bits >> 50, (bits >> 23) & 7) if face < 6]
    return dice[0], dice[1]


def _is_opening(position: Position) -> bool:
    """Whether nobody has a head start but what the table agreed on."""
    agreed = position.rules.cash or (STARTING_CASH,) * len(position.players)
    gains = {total - cash for total, cash in zip(worths(position), agreed, strict=True)}
    return len(gains) == 1 and not any(position.houses) and not any(player.square for player in position.players)


def worths(position: Position) -> tuple[int, ...]:
    return tuple(worth(position, player).total for player in range(len(position.players)))


class Match:
    def __init__(self, board: Board, seats: Sequence[Seat], start: Position, seed: int) -> None:
        self.board = board
        self.seats = distinct(seats)
        self.start = start
        self.seed = seed
        self.position = start.copy()
        self.entries: list[Entry] = []
        self.undo_points: list[UndoPoint] = []
        self.throws = 0
        self.thrown: list[tuple[int, int]] = [(0, 0)] * len(self.seats)
        """For each seat, the throws that a person made and those that a computer made."""
        self.composed = not _is_opening(start)
        """The game began from a position that somebody set up."""
        self.seconds = 0.0
        """Time spent at the table; against the clock, the time that the clock has counted."""
        self._since_throw = 0.0
        self.on_change: Callable[[], None] = lambda: None
        """Called after every change, before the caller can show it. This is where saving hooks in."""

    def play(self, *moves: Move, player: int | None = None) -> Log | Refusal:
        """Make all of the moves or none. A throw without dice gets the match's."""
        before, after = self.position, self.position.copy()
        made: list[Move] = []
        log: Log = []
        throws = self.throws
        for move in moves:
            if isinstance(move, m.Throw):
                move = move if move.dice else m.Throw(dice_of(self.seed, throws))
                throws += 1
            if refusal := play(after, move, log):
                return refusal
            made.append(move)
        if {m.Offer, m.Accept} <= set(map(type, made)):
            # An offer that needs no answer has the receiver's own terms.
            log = [replace(event, counter=True) if isinstance(event, Bargained) else event for event in log]
        if player is None:
            player = mover(before, made[0])
        over = after.step == "over"
        self.entries.append(
            Entry(player, tuple(made), tuple(log), worths(after) if over or throws > self.throws else ())
        )
        self._note_undo(before, over)
        self.note_throws(player, throws - self.throws)
        if throws > self.throws:
            self._since_throw = 0
        self.position, self.throws = after, throws
        self.on_change()
        return log

    def _note_undo(self, before: Position, over: bool) -> None:
        """Bring the undo points up to date with the latest entry."""
        entry, points = self.entries[-1], self.undo_points
        kinds = {_undoing(move) for move in entry.moves}
        point = UndoPoint(before, len(self.entries) - 1)
        by_a_person = not self.seats[entry.player].computer
        deal = entry.deal
        if isinstance(deal, Bargained):
            by_a_person = not (self.seats[deal.terms.by].computer and self.seats[deal.terms.to].computer)
        if deal and by_a_person and "final" not in kinds:
            points.append(point)
        elif over or "final" in kinds:
            points.clear()
        elif kinds == {"passed-over"}:
            pass
        elif by_a_person:
            points.append(point)
        else:
            # A computer's move is undone only along with a person's trade or giving-up that came before it.
            while points and not self.entries[points[-1].entries].deal:
                points.pop()

    def note_throws(self, player: int, throws: int) -> None:
        """Credit throws to whoever has the seat now."""
        person, computer = self.thrown[player]
        self.thrown[player] = (
            (person, computer + throws) if self.seats[player].computer else (person + throws, computer)
        )

    def played_by_computer(self, player: int) -> bool:
        """Whether a computer made most of the seat's throws."""
        person, computer = self.thrown[player]
        return computer > person if person or computer else self.seats[player].computer is not None

    @property
    def real(self) -> bool:
        """The game was played from its opening, and long enough for its result to mean something."""
        return not self.composed and self.throws >= MIN_THROWS * len(self.seats)

    @property
    def undoable(self) -> Entry | None:
        """What `undo` would take back."""
        return self.entries[self.undo_points[-1].entries] if self.undo_points else None

    @property
    def concerned(self) -> list[int]:
        """Who must agree to `undo`: both sides of a trade, all who were in before a giving-up, else nobody."""
        deal = self.undoable.deal if self.undoable else None
        if isinstance(deal, GaveUp):
            return [seat for seat, player in enumerate(self.undo_points[-1].position.players) if not player.out]
        return [deal.terms.by, deal.terms.to] if deal else []

    def undo(self) -> None:
        point = self.undo_points.pop()
        undone, self.position = self.entries[point.entries :], point.position
        del self.entries[point.entries :]
        if (offer := self.position.offer) and (ending := self._ending_of(offer, undone)):
            before, self.position = self.position, self.position.copy()
            log: Log = []
            play(self.position, ending, log)
            self.entries.append(Entry(mover(before, ending), (ending,), tuple(log)))
        self.on_change()

    def _ending_of(self, offer: Terms, undone: list[Entry]) -> Move | None:
        """An offer that has been answered or taken back since is not revived: this is the move that ends it."""
        ending = next((entry for entry in undone if any(isinstance(e, Bargained) for e in entry.events)), None)
        if ending is None or not isinstance(ending.moves[0], m.TradeMove):
            return None
        if ending.deal:
            return m.Withdraw() if self.seats[offer.to].computer else m.Decline()
        return ending.moves[0]

    def reseat(self, player: int, seat: Seat) -> None:
        """For a computer to take over or hand back, or a person to move to another side."""
        self.seats = distinct((*self.seats[:player], seat, *self.seats[player + 1 :]))
        self.on_change()

    def pass_time(self, seconds: float) -> None:
        if self.position.rules.minutes:
            seconds = min(seconds, ROUND_SECONDS - self._since_throw)
            self._since_throw += seconds
        self.seconds += seconds

    @property
    def clock_stopped(self) -> bool:
        """The clock waits for the next throw."""
        return self._since_throw >= ROUND_SECONDS

    @property
    def seconds_left(self) -> float | None:
        minutes = self.position.rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.seconds)

    @property
    def time_is_up(self) -> bool:
        """The clock has run out, and the rules have not yet been told."""
        return self.seconds_left == 0 and check(self.position, m.TimeUp()) is None
