"""The fjord on a canvas."""

from functools import lru_cache

from pygame import Surface

from game.desktop import sprites
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scenery.fjord import fjord

HORIZON = 0.42


@lru_cache(maxsize=2)
def _fjord(size: tuple[int, int], horizon: float) -> Surface:
    return fjord(size, horizon)


def backdrop(c: Canvas, box: Box, horizon: float = HORIZON) -> None:
    rect = c.rect(box)
    c.picture.marks.append((_fjord((max(1, rect[2]), max(1, rect[3])), horizon), rect))


@lru_cache(maxsize=1)
def _view(size: tuple[int, int]) -> Surface:
    return fjord(size, 0.55)


def postcard(c: Canvas, top: float) -> Box:
    """A framed view of the fjord that turns with the stage. Returns the part of it that is water."""
    view = Box(15, top + 5, 530, 272)
    size = round(view.w * c.scale), round(view.h * c.scale)
    c.box(view.inset(-5), theme.CREAM, 10)
    c.place(sprites.cached((size, c.turn), lambda: sprites.turned(_view(size), c.turn)), view.centre)
    return view.cut_bottom(view.h * 0.45)[0]
