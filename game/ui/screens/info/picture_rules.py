"""The rules in six pictures: enough to start."""

from collections.abc import Callable
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.text import Language
from game.ui import theme, widgets
from game.ui.sizes import Radius, Space, TextSize

_PICTURE: Final = 162, 118
"""Each is drawn on a canvas of this size."""


def _throw(c: Canvas) -> None:
    widgets.die(c, Box(8, 50, 44, 44), 4, -15)
    widgets.die(c, Box(52, 26, 44, 44), 2, 15)
    c.art("figures/tractor", Box(90, 14, 70, 92))


def _buy(c: Canvas) -> None:
    c.art("town/orchard", Box(8, 14, 146, 70))
    c.box(Box(26, 78, 110, 34), theme.GOLD, Radius.CHIP)
    c.icon("cash-multiple", Box(66, 80, 30, 30), theme.INK)


def _rent(c: Canvas) -> None:
    c.art("figures/fish", Box(0, 30, 62, 80))
    c.art("figures/tractor", Box(100, 30, 62, 80))
    for x, y in (44, 22), (68, 8), (92, 16):
        c.art("coin", Box(x, y, 26, 26))
    c.icon("chevron-right", Box(63, 56, 36, 36), theme.SLATE)


def _build(c: Canvas) -> None:
    for lot in Box(4, 84, 154, 22).columns(3, Space.TIGHT):
        c.box(lot, theme.GROUPS[3].colour, Space.TIGHT)
        c.art("town/house-tractor", Box(lot.x, lot.y - 54, lot.w, 56))


def _miss(c: Canvas) -> None:
    c.art("ferry", Box(30, 8, 128, 50))
    c.box(Box(4, 56, 154, 10), theme.GROUPS[1].colour, Space.TIGHT)
    c.art("figures/sheep", Box(4, 40, 60, 74))
    c.art("town/barrier", Box(66, 70, 88, 44))


def _win(c: Canvas) -> None:
    c.art("trophy", Box(66, 8, 96, 100))
    c.art("figures/tractor", Box(6, 22, 68, 88))


_STEPS: Final[dict[str, Callable[[Canvas], None]]] = {
    "throw": _throw,
    "buy": _buy,
    "rent": _rent,
    "build": _build,
    "miss": _miss,
    "win": _win,
}


def draw_picture_rules(c: Canvas, box: Box, say: Language) -> None:
    for (name, draw), cell in zip(_STEPS.items(), box.grid(3, 2, Space.SNUG), strict=True):
        c.box(cell, theme.CREAM, Radius.CARD)
        picture, words = cell.inset(Space.SNUG, Space.TIGHT).cut_top(_PICTURE[1])
        draw(c.facing(picture.middle(*_PICTURE), 0))
        c.text(words, say(f"picture-rules.{name}"), TextSize.SMALL, theme.INK, "centre", "bold")
