"""Pictures that are shown where the game itself is not running."""

from game import text
from game.draw.canvas import Canvas, FrameState
from game.draw.geometry import Box
from game.draw.marks import Mark
from game.draw.picture import Picture
from game.draw.text_layout import Fonts
from game.ui import theme
from game.ui.board_view.layout import scale_for
from game.ui.scenery.backdrop import backdrop
from game.ui.screens.common.page import PAGE_HORIZON
from game.ui.screens.home.title import draw_sign


def title_poster(size: tuple[int, int], fonts: Fonts) -> list[Mark]:
    """The start screen before its ferry and its buttons have come."""
    picture, scale = Picture(0), scale_for(size)
    c = Canvas(picture, FrameState(fonts, theme.CREAM), Box(0, 0, size[0] / scale, size[1] / scale), scale=scale)
    backdrop(c, c.area, PAGE_HORIZON)
    draw_sign(c, text.load(text.DEFAULT))
    return picture.marks
