"""Work on files that may take seconds, behind a progress bar."""

from collections.abc import Callable, Generator
from pathlib import Path

from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, panel

Steps = Generator[float, None, Callable[[], object]]
"""Yields how far it has come, from 0 to 1, and returns what is to happen once its sheet has gone."""


class Working(Sheet):
    """One step for each picture, so that the screen keeps answering."""

    def __init__(self, app: App, title: str, icon: str, steps: Steps) -> None:
        super().__init__(app)
        self._title, self._icon, self._steps = title, icon, steps
        self._done: float | None = None

    def catch_up(self) -> None:
        if self._done is None:  # The tap is answered first.
            self._done = 0
            return
        try:
            self._done = next(self._steps)
        except StopIteration as end:
            self.back()
            end.value()

    def tap_square(self, square: int) -> bool:
        return True  # A stray tap does not stop the work.

    def back(self) -> None:
        super().back()
        self.app.gallery.refresh()

    def draw(self, c: Canvas) -> None:
        c.picture.moving = True
        panel(c, self._title)
        c.box(BODY, theme.CREAM, Radius.CARD)
        spot, rest = BODY.inset(Space.WIDE).rows((2, 1))
        c.icon(self._icon, spot.middle(140), theme.BUTTON)
        bar = rest.middle(rest.w, 28)
        c.box(bar, theme.SAND, 14)
        c.box(bar._replace(w=bar.h + (bar.w - bar.h) * (self._done or 0)), theme.GREEN, 14)
        button(c, "back", FOOTER, self.say("common.cancel"), self.back)


def require_folder(folder: Path) -> None:
    """Raises FileNotFoundError if a stick has been pulled out, so that its folder is not made on the disk."""
    if not folder.is_dir():
        raise FileNotFoundError(folder)
