"""The fjord on a canvas."""

from functools import lru_cache, partial
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.ui import theme
from game.ui.scenery.fjord import fjord

HORIZON: Final = 0.42
_backdrops: Final = lru_cache(maxsize=2)(fjord)
_postcards: Final = lru_cache(maxsize=1)(partial(fjord, horizon=0.55))


def backdrop(c: Canvas, box: Box, horizon: float = HORIZON) -> None:
    c.layer(lambda size: _backdrops(size, horizon), box)


def postcard(c: Canvas, top: float) -> Box:
    """A framed view of the fjord that turns with the stage. Returns the part of it that is water."""
    # In whole pixels, so that it is the same painting wherever it lies.
    view = Box(15, top + 5, *(round(side * c.scale) / c.scale for side in (530, 272)))
    c.box(view.inset(-5), theme.CREAM, 10)
    c.layer(_postcards, view)
    return view.cut_bottom(view.h * 0.45)[0]
