"""Changing boards on the disk: at once, or in steps behind a progress bar. Either way, a failure is told."""

from collections.abc import Callable, Generator
from typing import Final, TypeVar

from game.boards import BoardError
from game.draw.canvas import Canvas
from game.text.words import board_problem
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, back_button, panel

_SIGN: Final = 84
_Result = TypeVar("_Result")
Steps = Generator[float, None, Callable[[], object]]
"""Yields how far it has come, from 0 to 1, and returns what is to happen once its sheet has gone."""


def attempt(app: App, change: Callable[[], _Result]) -> _Result | None:
    try:
        return change()
    except (OSError, BoardError) as error:
        app.tell(_cause(app, error), 6)
    finally:
        app.gallery.refresh()
    return None


def _cause(app: App, error: OSError | BoardError) -> str:
    return board_problem(app.say, error.problem) if isinstance(error, BoardError) else app.say("editor.not-saved")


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
        except (OSError, BoardError) as error:
            self.back()
            self.app.open(Message(self.app, self.say("transfer.failed"), _cause(self.app, error)))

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


class Message(Sheet):
    """For what takes longer to read than a notice stays."""

    def __init__(self, app: App, title: str, text: str, *, bad: bool = True) -> None:
        super().__init__(app)
        self._title, self._text, self._bad = title, text, bad

    def draw(self, c: Canvas) -> None:
        panel(c, self._title)
        c.box(BODY, theme.CREAM, Radius.CARD)
        room = BODY.inset(Space.WIDE, Space.PAD)
        needed = _SIGN + Space.WIDE + c.text_height(self._text, TextSize.BODY, room.w)
        spot, rest = room.middle(room.w, min(room.h, needed)).cut_top(_SIGN, Space.PAD)
        icon, colour = ("alert", theme.RED) if self._bad else ("information", theme.BUTTON)
        c.icon(icon, spot.middle(_SIGN), colour)
        c.text(rest, self._text, TextSize.BODY, theme.INK, "centre", hyphens=True)
        back_button(c, self, key="transfer.understood")


def few(names: list[str]) -> str:
    return ", ".join(names[:4]) + " …" * (len(names) > 4)
