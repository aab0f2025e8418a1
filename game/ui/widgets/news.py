"""A line of news."""

from collections.abc import Sequence
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.match import Seat
from game.text.news import Line
from game.ui import theme
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.symbols import token

_LINE: Final = TextSize.SMALL


def line_height(c: Canvas, line: Line, width: float, size: float = _LINE) -> float:
    return max(30, c.text_height(line.text, size, width - 38) + 3)


def news_line(c: Canvas, box: Box, line: Line, seats: Sequence[Seat], size: float = _LINE) -> None:
    spot, rest = box.cut_left(28, Space.LOOSE)
    if line.player is None:
        c.icon("lightbulb-on" if line.kind == "hint" else "bell", spot.middle(26), theme.GAIN)
    else:
        token(c, spot.middle(26), seats[line.player].token)
    c.text(rest, line.text, size, {"throw": theme.MIST, "hint": theme.GAIN}.get(line.kind, theme.CREAM))


def news_plate(c: Canvas, box: Box, lines: Sequence[Line], seats: Sequence[Seat]) -> None:
    """At the bottom of the box: as many of the latest lines as there is room for, a little smaller if that helps."""
    inner = box.inset(12, Space.SNUG)
    for size in _LINE, TextSize.NOTE:
        heights = [line_height(c, line, inner.w, size) for line in lines]
        if sum(heights) <= inner.h:
            break
    while len(lines) > 1 and sum(heights) > inner.h:
        lines, heights = lines[1:], heights[1:]
    height = min(inner.h, sum(heights)) + 12
    width = min(box.w, max(c.text_width(line.text, size) for line in lines) + 66)
    plate = box.cut_bottom(height)[0].middle(width, height)
    c.box(plate, theme.DEEP, Radius.CARD)
    for line, row in zip(lines, plate.inset(12, Space.SNUG).rows(tuple(heights), 0), strict=True):
        news_line(c, row, line, seats, size)
