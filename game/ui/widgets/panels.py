"""The frame that every sheet has, and its parts."""

from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour
from game.draw.geometry import Box
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets import symbols
from game.ui.widgets.buttons import Action, button, stepper

TITLE: Final = Box(10, 8, 540, 74)
BODY: Final = Box(10, 90, 540, 378)
FOOTER: Final = Box(10, 476, 540, 76)
"""Every confirmation lies here, and no button that opens one does."""


def panel(c: Canvas, title: str = "", icon: str | None = None, token: int | None = None) -> None:
    c.box(c.area, theme.DEEP, Radius.PANEL)
    if title:
        heading(c, TITLE.inset(Space.GAP, 0), title, icon, token)


def heading(c: Canvas, box: Box, title: str, icon: str | None = None, token: int | None = None) -> None:
    if icon or token is not None:
        spot, box = box.cut_left(50, Space.LOOSE)
        if token is None:
            c.icon(icon or "", spot.middle(42), theme.MIST)
        else:
            symbols.token(c, spot.middle(50), token)
    c.text(box, title, TextSize.HEADING, face="bold")


def pager(c: Canvas, screen: Screen, title: str, page: int, pages: int, *, counted: bool = True) -> None:
    """A title, between arrows that leaf round the screen's `page` if there are several."""
    if pages < 2:
        heading(c, TITLE.inset(Space.GAP, 0), title)
        return

    def leaf(step: int) -> Action:
        return lambda: setattr(screen, "page", (page + step) % pages)

    name = stepper(c, "page", TITLE, leaf(-1), leaf(1), "", arrows=True)
    if counted:
        name, count = name.rows((2, 1), 0)
        c.text(count, screen.say("common.page", page=page + 1, pages=pages), TextSize.NOTE, theme.MIST, "centre")
    c.text(name, title, TextSize.HEADING, align="centre", face="bold", hyphens=True)


def back_button(c: Canvas, screen: Screen, box: Box = FOOTER, key: str = "common.back") -> None:
    """Alone in its footer, it is the way on: cream, and pressed by the space bar."""
    alone = box == FOOTER
    button(c, "back", box, screen.say(key), screen.back, "cream" if alone else "plain", default=alone)


def footer(c: Canvas, screen: Screen, key: str = "common.cancel") -> Box:
    """The way back on the left. Returns the place for the way on."""
    left, right = FOOTER.columns((1, 1.9))
    back_button(c, screen, left, key)
    return right


def trouble_sign(c: Canvas, box: Box, app: App) -> bool:
    """Say that saving is failing, for as long as it is."""
    if app.store.trouble:
        c.box(box, theme.RED, Radius.CARD)
        c.text(
            box.inset(Space.GAP, Space.TIGHT),
            app.say(f"trouble.{app.store.trouble}"),
            TextSize.SMALL,
            theme.WHITE,
            "centre",
            "bold",
        )
    return app.store.trouble is not None


def table_row(
    c: Canvas, box: Box, label: str, value: str, size: float, colour: Colour, strong: Colour | None = None
) -> None:
    """A line of a table: a label on the left, its value on the right."""
    right, left = box.cut_right(min(box.w * 0.62, c.text_width(value, size, "bold")), Space.GAP)
    c.text(left, label, size, colour)
    c.text(right, value, size, strong or colour, "right", "bold")
