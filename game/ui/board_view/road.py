"""The road round the fjord: its kerbs in the groups' colours, and the numbers that a throw can land on."""

from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour
from game.draw.geometry import Box
from game.rules.board import MISSED, SQUARES
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.board_view.holdings import Ahead
from game.ui.board_view.layout import KERB, Cell
from game.ui.board_view.plots import RADIUS
from game.ui.board_view.standing import spot
from game.ui.sizes import TextSize

_SYMBOL: Final = 19
_DASH: Final = 24
_NUMBER: Final = 32


def kerb(cell: Cell) -> Box:
    road, (dx, dy) = cell.road, cell.inward
    if dx:
        return (road.cut_left if dx > 0 else road.cut_right)(KERB)[0].inset(0, 1.5)
    return (road.cut_top if dy > 0 else road.cut_bottom)(KERB)[0].inset(1.5, 0)


def _around(outer: Box, inner: Box) -> list[Box]:
    return [
        Box(outer.x, outer.y, outer.w, inner.y - outer.y),
        Box(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Box(outer.x, inner.y, inner.x - outer.x, inner.h),
        Box(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]


def draw_road(c: Canvas) -> None:
    table = layout.table(c.area)
    for strip in _around(c.area, table.road):
        c.box(strip, theme.HEDGE)
    for strip in _around(table.road, table.sea):
        c.box(strip, theme.ROAD)
    for square, cell in enumerate(table.cells):
        if square % 10:
            c.box(cell.road.middle(*((2.5, _DASH) if cell.inward[0] else (_DASH, 2.5))), theme.ROAD_LINE)
            _draw_kerb(c, square, cell)


def _draw_kerb(c: Canvas, square: int, cell: Cell) -> None:
    (dx, dy), edge = cell.inward, kerb(cell)
    if SQUARES[square].group is None:
        c.box(edge, theme.PAVEMENT, 2)
        return
    look = widgets.look_of(square)
    tab = Box(edge.right - _SYMBOL if dx < 0 else edge.x, edge.bottom - _SYMBOL if dy < 0 else edge.y, _SYMBOL, _SYMBOL)
    c.box(edge, look.colour, 2)
    c.box(tab, look.colour, 5)
    c.icon(look.icon, tab.inset(2), look.ink)


def light_up(c: Canvas, square: int) -> None:
    """A gold frame round the square, and a light on the road in front of it."""
    cell = layout.table(c.area).cells[square]
    if square % 10:
        dx, dy = cell.inward
        c.box(cell.road.inset(3 * abs(dx) + 1, 3 * abs(dy) + 1).moved(-3 * dx, -3 * dy), theme.LAMPLIGHT, 8)
        _draw_kerb(c, square, cell)
    c.outline(cell.card.inset(-4.5), theme.NIGHT, RADIUS + 4.5, 6)
    c.outline(cell.card.inset(-4), theme.GOLD, RADIUS + 4, 4.5)


def draw_shore(c: Canvas, colour: Colour) -> None:
    """The rim round the fjord."""
    sea = layout.table(c.area).sea
    c.outline(sea.inset(-5.5), theme.CREAM, 4, 3)
    # In four strips, since a change to one outline would repaint the whole fjord.
    for strip in _around(sea.inset(-4), sea.inset(1.5)):
        c.box(strip, colour)


def draw_numbers(c: Canvas, squares: tuple[tuple[int, Ahead], ...]) -> None:
    """Round and white where nothing is owed; square and red where the throw would cost money, or the ferry."""
    cells = layout.table(c.area).cells
    for square, (steps, cost) in squares:
        cell = cells[square]
        at = cell.road.middle(_NUMBER).moved(cell.inward[0] * 5, 5 * abs(cell.inward[0]))
        at = at if square % 10 else spot(cell).cut_bottom(_NUMBER)[0].middle(_NUMBER)
        costly = bool(cost) or square == MISSED
        radius = 7 if costly else _NUMBER
        c.box(at, theme.WHITE if costly else theme.NIGHT, radius)
        c.box(at.inset(2), theme.RED if costly else theme.CREAM, radius - 2)
        c.text(at, str(steps), TextSize.SMALL, theme.WHITE if costly else theme.INK, "centre", "bold")
