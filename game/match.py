"""One game in play: who sits where, the dice, the clock, the history and undo."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boards import Board
from game.players import Level
from game.rules import Position, Refusal, check, mover, play
from game.rules import moves as m
from game.rules.board import STARTING_CASH
from game.rules.events import Bargained, Event, Log
from game.rules.money import worth
from game.rules.moves import Move

MAX_NAME: Final = 14
TOKENS: Final = 6
MIN_THROWS: Final = 5
"""Throws for each seat, about a lap of the board, before a game is a real one."""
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
                move = move if move.dice else m.Throw(dice_of(self.seed, throws))
                throws += 1
            if refusal := play(after, move, log):
                return refusal
            made.append(move)
        if player is None:
            player = mover(before, made[0])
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
        self.note_throws(player, throws - self.throws)
        self.position, self.throws = after, throws
        self.on_change()
        return log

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
        self.seats = distinct((*self.seats[:player], seat, *self.seats[player + 1 :]))
        self.on_change()

    @property
    def seconds_left(self) -> float | None:
        minutes = self.position.rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.seconds)

    @property
    def time_is_up(self) -> bool:
        """The clock has run out, and the rules have not yet been told."""
        return self.seconds_left == 0 and check(self.position, m.TimeUp()) is None
