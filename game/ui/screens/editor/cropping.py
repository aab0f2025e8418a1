"""Choosing, by drag and pinch, which part of its photo a square shows."""

from collections.abc import Set
from functools import partial
from typing import Final

from game.boards.crops import MAX_ZOOM, WHOLE, Crop
from game.draw.canvas import Canvas
from game.draw.geometry import Box, Point
from game.draw.picture import Target
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.editor.work import attempt
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.panels import BODY, footer, panel

_ZOOM_STEP: Final = 1.2
_MIDDLE: Final = 0.5, 0.5


class Cropping(Sheet):
    """The square on the board follows the fingers. Nothing is saved until the gold button."""

    def __init__(self, app: App, board_id: str, square: int, name: str, shape: tuple[int, int]) -> None:
        super().__init__(app)
        self._id, self._square, self._name, self._shape = board_id, square, name, shape

    @property
    def marked(self) -> Set[int]:
        return {self._square}

    @property
    def _crop(self) -> Crop:
        return self.app.gallery.crops(self._id).get(self._square, WHOLE)

    def tap_square(self, square: int) -> bool:
        return True  # A finger that slips off the photo opens nothing.

    def back(self) -> None:
        super().back()
        self.app.gallery.refresh()

    def _move(self, frame: Box, start: Point, end: Point, factor: float) -> None:
        self.app.gallery.crops(self._id)[self._square] = self._crop.moved(self._shape, frame[2:], start, end, factor)

    def _save(self) -> None:
        attempt(self.app, partial(self.app.catalogue.set_crop, self._id, self._square, self._crop))
        self.back()

    def draw(self, c: Canvas) -> None:
        say, zoom = self.say, self._crop.zoom
        panel(c, self._name, "crop")
        buttons, frame = BODY.cut_bottom(BUTTON, Space.PAD)
        c.box(frame, theme.NIGHT, Radius.CARD)
        if framed := self.app.gallery.of_square(self._id, self._square, "large"):
            framed.draw(c, frame, Radius.CARD)
        move = partial(self._move, frame)
        c.picture.targets.append(Target("picture", c.rect(frame), widgets.nothing, button=False, drag=move))
        less = partial(move, _MIDDLE, _MIDDLE, 1 / _ZOOM_STEP) if zoom > 1 else None
        more = partial(move, _MIDDLE, _MIDDLE, _ZOOM_STEP) if zoom < MAX_ZOOM else None
        how = widgets.stepper(c, "zoom", buttons, less, more, say("common.limit"))
        c.text(how.inset(Space.GAP, 0), say("editor.crop-how"), TextSize.BODY, align="centre")
        button(c, "done", footer(c, self), say("common.done"), self._save, "gold")
