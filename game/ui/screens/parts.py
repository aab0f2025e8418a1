"""The frame that every sheet and page has, and the sheets that only say or ask one thing."""

from collections.abc import Sequence
from typing import Final

from game.match import Seat
from game.text.news import Line
from game.ui import layout, theme, widgets
from game.ui.app import App, Scene, Screen, Sheet
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.ring import backdrop
from game.ui.widgets import Action, button

TITLE: Final = Box(10, 8, 540, 74)
BODY: Final = Box(10, 90, 540, 378)
FOOTER: Final = Box(10, 476, 540, 76)
"""Every confirmation lies here, and no button that opens one does."""
PAGE_HORIZON: Final = 0.55
_LINE: Final = 21


def panel(c: Canvas, title: str = "", icon: str | None = None, token: int | None = None) -> None:
    c.box(c.area, theme.DEEP, 20)
    if title:
        heading(c, TITLE.inset(8, 0), title, icon, token)


def heading(c: Canvas, box: Box, title: str, icon: str | None = None, token: int | None = None) -> None:
    if icon or token is not None:
        spot, box = box.cut_left(50, 10)
        if token is None:
            c.icon(icon or "", spot.middle(42), theme.MIST)
        else:
            widgets.token(c, spot.middle(50), token)
    c.text(box, title, 32, face="bold")


def pager(c: Canvas, screen: Screen, title: str, page: int, pages: int, *, counted: bool = True) -> None:
    """A title, between arrows that leaf round the screen's `page` if there are several."""
    if pages < 2:
        heading(c, TITLE.inset(8, 0), title)
        return

    def leaf(step: int) -> Action:
        return lambda: setattr(screen, "page", (page + step) % pages)

    name = widgets.stepper(c, "page", TITLE, leaf(-1), leaf(1), "", arrows=True)
    if counted:
        name, count = name.rows((2, 1), 0)
        c.text(count, screen.say("common.page", page=page + 1, pages=pages), 19, theme.MIST, "centre")
    c.text(name, title, 30, align="centre", face="bold", hyphens=True)


def back_button(c: Canvas, screen: Screen, box: Box = FOOTER, key: str = "common.back") -> None:
    """Alone in its footer, it is the way on: cream, and pressed by the space bar."""
    alone = box == FOOTER
    button(c, "back", box, screen.say(key), screen.back, "cream" if alone else "plain", free=alone)


def footer(c: Canvas, screen: Screen, key: str = "common.cancel") -> Box:
    """The way back on the left. Returns the place for the way on."""
    left, right = FOOTER.columns((1, 1.9))
    back_button(c, screen, left, key)
    return right


def line_height(c: Canvas, line: Line, width: float, size: float = _LINE) -> float:
    return max(30, c.text_height(line.text, size, width - 38) + 3)


def news_line(c: Canvas, box: Box, line: Line, seats: Sequence[Seat], size: float = _LINE) -> None:
    spot, rest = box.cut_left(28, 10)
    if line.player is None:
        c.icon("lightbulb-on" if line.kind == "hint" else "bell", spot.middle(26), theme.GAIN)
    else:
        widgets.token(c, spot.middle(26), seats[line.player].token)
    c.text(rest, line.text, size, {"throw": theme.MIST, "hint": theme.GAIN}.get(line.kind, theme.CREAM))


def trouble_sign(c: Canvas, box: Box, app: App) -> bool:
    """Say that saving is failing, for as long as it is."""
    if app.store.trouble:
        c.box(box, theme.RED, 14)
        c.text(box.inset(8, 4), app.say(f"trouble.{app.store.trouble}"), 21, theme.WHITE, "centre", "bold")
    return app.store.trouble is not None


class Page(Scene):
    """A scene on the open fjord. A sheet over it lies alone in the middle."""

    def draw(self, c: Canvas, sheet: Sheet | None) -> Canvas:
        backdrop(c, c.area, PAGE_HORIZON)
        if sheet is None:
            self.draw_page(c)
            return c
        square = c.facing(c.area.middle(min(c.area.w, c.area.h, 840) - 60), 0, layout.STAGE)
        sheet.draw(square)
        return square

    def draw_page(self, c: Canvas) -> None:
        raise NotImplementedError


def page_box(c: Canvas) -> Box:
    return c.area.middle(1240, 760) if c.area.w >= c.area.h else c.area.middle(776, 1240)


class Question(Sheet):
    """Asks before something that can't be taken back. The answer is a press and hold."""

    def __init__(
        self, app: App, title: str, text: str, label: str, action: Action, icon: str, hold: float = widgets.HOLD
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.label, self.action, self.icon, self.hold = title, text, label, action, icon, hold

    def draw(self, c: Canvas) -> None:
        panel(c, self.title)
        c.box(BODY, theme.CREAM, 14)
        spot, rest = BODY.inset(24).cut_top(150, 6)
        c.icon(self.icon, spot.middle(124), theme.BUTTON)
        c.text(rest, self.text, 28, theme.INK, "centre")
        note = self.say("common.hold")
        button(c, "hold", footer(c, self), self.label, self._answer, "danger", note=note, hold=self.hold)

    def _answer(self) -> None:
        self.back()
        self.action()
