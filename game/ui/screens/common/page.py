"""A scene on the open fjord."""

from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.ui.board_view import layout
from game.ui.scenery.backdrop import backdrop
from game.ui.screen import Scene, Sheet

PAGE_HORIZON: Final = 0.55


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
