"""The computer players at the table: what they remember, and when they move."""

from typing import TYPE_CHECKING, Final, assert_never

from game.players import Advice, Level, Memory, advise
from game.rules import Position, play
from game.rules import moves as m
from game.rules.events import Log
from game.rules.moves import Move
from game.ui.input.presses import ECHO
from game.ui.live_game.playback import PACE

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

_UNDO_PAUSE: Final = 1.6
"""A computer waits this long before its throw puts a person's round beyond undoing."""
_LONGEST_RUN: Final = 8
_SLICE: Final = 300
"""The entries of a saved game that are read in one step."""


def _pause_before(move: Move) -> float:
    """Seconds, so that the eye can follow."""
    match move:
        case m.Accept():
            return 1.2
        case m.End():
            return 0.9
        case m.Decline():
            return 0.6
        case m.Throw():
            return 0.5
        case m.UseCard() | m.Buy() | m.Pay() | m.Build() | m.Sell() | m.Mortgage() | m.Redeem():
            return 0.35
        case m.Offer() | m.Withdraw() | m.GiveUp() | m.TimeUp() | m.CountUp() | m.Bid() | m.Pass():
            return 0.35
        case _:
            assert_never(move)


class ComputerDriver:
    def __init__(self, game: "LiveGame") -> None:
        self._game, self._match = game, game.match
        self._memory = Memory()
        self._remembered = 0
        """The entries that the memory has seen."""
        self._thought: Advice | None = None
        """The next move, once it has been worked out."""
        self._rushed = False
        """A tap has asked for the rest of this computer's round at once."""

    @property
    def behind(self) -> bool:
        return self._remembered < len(self._match.entries)

    def read_slice(self) -> int:
        """Remember some more of the game. Returns how many entries have been read."""
        self._remember(self._remembered + _SLICE)
        return self._remembered

    def _remember(self, until: int) -> None:
        entries = self._match.entries[self._remembered : until]
        self._memory.observe(event for entry in entries for event in entry.events)
        self._remembered += len(entries)

    def changed(self) -> None:
        self._thought, self._remembered = None, min(self._remembered, len(self._match.entries))

    def advice(self, level: Level, position: Position) -> Advice:
        self._remember(len(self._match.entries))
        self._memory.people = frozenset(n for n, seat in enumerate(self._match.seats) if not seat.computer)
        return advise(position, level, self._memory)

    def rush(self) -> None:
        # The second half of a double tap must not make the throw that ends a person's chance to undo.
        game = self._game
        self._rushed = game.computer is not None and (
            not self._match.undoable or game.app.now - game.changed_at >= ECHO
        )

    def due_in(self) -> float | None:
        game = self._game
        if not game.computer:
            return None
        if self._rushed or self._thought is None:
            return 0
        pause = _pause_before(self._thought.move) * PACE[game.app.settings.speed]
        return game.changed_at + (max(pause, _UNDO_PAUSE) if self._match.undoable else pause) - game.app.now

    def update(self) -> None:
        if level := self._game.computer:
            self._thought = self._thought or self.advice(level, self._match.position)
            if (self.due_in() or 0) <= 0:
                self._move(level, self._thought)

    def _move(self, level: Level, thought: Advice) -> None:
        game = self._game
        player, terms = game.position.decider, game.position.offer
        game.play(*self._run_from(level, thought.move), player=player)
        if terms and isinstance(thought.move, m.Decline):
            game.news.remark("news.remark", player, thought)
        if self._rushed:
            game.playback.hurry()
        self._rushed = self._rushed and game.computer is not None and not isinstance(thought.move, m.End | m.GiveUp)

    def _run_from(self, level: Level, first: Move) -> list[Move]:
        """That move; or, as a person would plan them, a run of houses or mortgages."""
        moves, scratch = [first], self._match.position.copy()
        while isinstance(first, m.LotMove) and len(moves) < _LONGEST_RUN:
            log: Log = []
            play(scratch, moves[-1], log)
            self._memory.observe(log)
            following = self.advice(level, scratch).move
            if type(following) is not type(first):
                break
            moves.append(following)
        return moves
