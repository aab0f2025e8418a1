"""The limit on how long a person may take. It throws, ends the round or passes, and never spends."""

from collections.abc import Hashable
from math import ceil
from typing import TYPE_CHECKING, assert_never

from game.rules import moves as m
from game.rules.moves import Move
from game.ui.screen import Sheet

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame


class TurnLimit:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self._timed: Hashable = None
        self._used = 0.0

    @property
    def _stretch(self) -> Hashable:
        """The time starts anew when this changes: before a throw, after it, and at each bid."""
        game, p = self._game, self._game.position
        return game.match.throws, p.step, p.auction and p.auction.bid, game.app.settings.turn_seconds

    def _moves(self) -> list[Move]:
        """What it would do now. It waits while a debt stands, and while an offer is with its receiver."""
        game, p = self._game, self._game.position
        if not game.app.settings.turn_seconds or game.phase not in ("round", "auction") or game.computer:
            return []
        match p.step:
            case "throw":
                return [m.Throw()]
            case "act":
                return [] if p.debts else [m.End()]
            case "auction":
                return [m.Pass(seat) for seat in p.bidders if not game.seats[seat].computer]
            case "over":
                return []
            case _:
                assert_never(p.step)

    @property
    def _left(self) -> float:
        return self._game.app.settings.turn_seconds - (self._used if self._timed == self._stretch else 0)

    @property
    def _running(self) -> bool:
        paused = any(isinstance(screen, Sheet) and screen.pauses for screen in self._game.app.stack)
        return not paused and bool(self._moves())

    @property
    def seconds_left(self) -> int | None:
        """None while nobody is being timed."""
        return ceil(self._left - 1e-6) if self._moves() else None

    def due_in(self) -> float | None:
        return (self._left % 1 or 1) if self._running else None

    def update(self, seconds: float) -> None:
        if not self._running:
            return
        game, left = self._game, self._left - seconds
        self._timed, self._used = self._stretch, game.app.settings.turn_seconds - left
        if left <= 1e-6:
            self._timed = None
            game.play(*self._moves())
            game.app.tell(game.app.say("limit.reached"), 2.5)
