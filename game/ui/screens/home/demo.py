"""Computers playing to an empty room. Nothing of it is saved."""

from typing import Final

from game.match import Match, Seat
from game.players import Level
from game.rules import HouseRules
from game.text.words import token_name
from game.ui.app import App
from game.ui.screens.table.scene import TableScene, new_match

_LEVELS: Final[tuple[Level, ...]] = ("normal", "hard", "normal", "hard")
_APPLAUSE: Final = 8
_LONGEST: Final = 1000
"""Throws, after which a game that will not end gives way to a new one."""


def _match(app: App) -> Match:
    seats = [Seat(token_name(app.say, token), token, 0, level) for token, level in enumerate(_LEVELS)]
    return new_match(app, app.board, seats, HouseRules())


class Demo(TableScene):
    def __init__(self, app: App, *, endless: bool) -> None:
        """An endless one is never dimmed."""
        super().__init__(app, _match(app), demo=True)
        self.endless = endless

    def due_in(self) -> float | None:
        return super().due_in() if self.in_play or self.game.busy else self.game.changed_at + _APPLAUSE - self.app.now

    def update(self, seconds: float) -> None:
        super().update(seconds)
        game = self.game
        if game.match.throws > _LONGEST or (game.over and self.app.now >= game.changed_at + _APPLAUSE):
            self.app.close(self)
            self.app.open(Demo(self.app, endless=self.endless))
