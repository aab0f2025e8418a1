"""The computer players at the table: what they remember, when they move, and what they say."""

from typing import Final

from game.match import Match
from game.players import Advice, Level, Memory, advise
from game.rules import Position, play
from game.rules import moves as m
from game.rules.events import Log
from game.rules.moves import Move

_PAUSES: Final[dict[type, float]] = {m.Throw: 0.5, m.End: 0.9, m.Accept: 1.2, m.Decline: 0.6}
"""Seconds before a move, so that the eye can follow."""
_PAUSE: Final = 0.35
_UNDO_PAUSE: Final = 1.6
"""A computer waits this long before its throw puts a person's round beyond undoing."""
_LONGEST_PLAN: Final = 8


class ComputerDriver:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._memory = Memory()
        self.remembered = 0
        """The entries that the memory has seen."""
        self.thought: Advice | None = None
        """The next move, once it has been worked out."""

    def remember(self, until: int) -> None:
        entries = self._match.entries[self.remembered : until]
        self._memory.observe(event for entry in entries for event in entry.events)
        self.remembered += len(entries)

    def changed(self) -> None:
        self.thought, self.remembered = None, min(self.remembered, len(self._match.entries))

    def advice(self, level: Level, position: Position) -> Advice:
        self.remember(len(self._match.entries))
        self._memory.people = frozenset(n for n, seat in enumerate(self._match.seats) if not seat.computer)
        return advise(position, level, self._memory)

    def think(self, level: Level) -> Advice:
        self.thought = self.thought or self.advice(level, self._match.position)
        return self.thought

    def pause(self, level: Level, pace: float) -> float:
        seconds = _PAUSES.get(type(self.think(level).move), _PAUSE) * pace
        return max(seconds, _UNDO_PAUSE) if self._match.undoable else seconds

    def moves(self, level: Level) -> list[Move]:
        """The next move; or, as a person would plan them, a run of houses or mortgages."""
        moves, scratch = [self.think(level).move], self._match.position.copy()
        while isinstance(moves[-1], m.LotMove) and len(moves) < _LONGEST_PLAN:
            log: Log = []
            play(scratch, moves[-1], log)
            self._memory.observe(log)
            following = self.advice(level, scratch).move
            if type(following) is not type(moves[0]):
                break
            moves.append(following)
        return moves
