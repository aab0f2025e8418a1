"""The button that sets the limit on a turn. It is in the settings and among the house rules."""

from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.ui.app import App
from game.ui.widgets.buttons import choice

_LIMITS: Final = (30, 60, 120)


def limit_button(c: Canvas, box: Box, app: App, *, explained: bool = False) -> None:
    """Each tap gives the next limit, and after the last, none."""
    say, seconds = app.say, app.settings.turn_seconds

    def change() -> None:
        app.settings.turn_seconds = next((limit for limit in _LIMITS if limit > seconds), 0)
        app.store.save_settings()

    label = say("limit.on", seconds=seconds) if seconds else say("limit.off")
    choice(c, "turn-limit", box, label, bool(seconds), change, say("limit.about") if explained else None)
