"""One game in play: who sits where, the dice, the clock, the history and undo."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct

from game.boards import Board
from game.players import Level
from game.rules import Position, Refusal, check, play
from game.rules import moves as m
from game.rules.events import Bargained, Event, Log
from game.rules.money import worth
from game.rules.moves import Move

MAX_NAME: Final = 14
TOKENS: Final = 6
_FINAL: Final = (m.Throw, m.Accept, m.GiveUp, m.CountUp, m.TimeUp)
"""Undo never passes these."""
_PASSED_OVER: Final = (m.Offer, m.Decline, m.Withdraw)
"""These are no steps of their own to undo; they go with the move before them."""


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


class UndoPoint(Struct, frozen=True):
    position: Position
    entries: int
    """How many entries the history had in that position."""


def worths(position: Position) -> tuple[int, ...]:
    return tuple(worth(position, player).total for player in range(len(position.players)))


class Match:
    def __init__(self, board: Board, seats: Sequence[Seat], start: Position, seed: int) -> None:
        self.board = board
        self.seats = tuple(seats)
        self.start = start
        self.seed = seed
        self.position = start.copy()
        self.entries: list[Entry] = []
        self.undo_points: list[UndoPoint] = []
        self.throws = 0
        self.seconds = 0.0
        """Time spent at the table."""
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
                move = move if move.dice else m.Throw(self._dice(throws))
                throws += 1
            if refusal := play(after, move, log):
                return refusal
            made.append(move)
        if player is None:
            player = before.decider if isinstance(made[0], m.Accept | m.Decline) else before.actor
        over = after.step == "over"
        if over or any(isinstance(move, _FINAL) for move in made):
            self.undo_points.clear()
        elif not isinstance(made[0], _PASSED_OVER):
            if self.seats[player].computer:
                self.undo_points.clear()
            else:
                self.undo_points.append(UndoPoint(before, len(self.entries)))
        self.entries.append(
            Entry(player, tuple(made), tuple(log), worths(after) if over or throws > self.throws else ())
        )
        self.position, self.throws = after, throws
        self.on_change()
        return log

    def _dice(self, throws: int) -> tuple[int, int]:
        # The dice follow from the seed and the number of the throw, so not even an older save gives a second try.
        rng = Random(f"{self.seed}:{throws}")
        return rng.randint(1, 6), rng.randint(1, 6)

    @property
    def undoable(self) -> Entry | None:
        """What `undo` would take back."""
        return self.entries[self.undo_points[-1].entries] if self.undo_points else None

    def undo(self) -> None:
        point = self.undo_points.pop()
        undone, self.position = self.entries[point.entries :], point.position
        del self.entries[point.entries :]
        # An offer that was standing then, and has since been turned down or taken back, stays so.
        ending = next((entry for entry in undone if any(isinstance(e, Bargained) for e in entry.events)), None)
        if self.position.offer and ending and isinstance(ending.moves[0], m.Decline | m.Withdraw):
            self.position = self.position.copy()
            play(self.position, ending.moves[0], [])
            self.entries.append(ending)
        self.on_change()

    def reseat(self, player: int, seat: Seat) -> None:
        """For a computer to take over or hand back, or a person to move to another side."""
        self.seats = (*self.seats[:player], seat, *self.seats[player + 1 :])
        self.on_change()

    @property
    def seconds_left(self) -> float | None:
        minutes = self.position.rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.seconds)

    @property
    def time_is_up(self) -> bool:
        """The clock has run out, and the rules have not yet been told."""
        return self.seconds_left == 0 and check(self.position, m.TimeUp()) is None
