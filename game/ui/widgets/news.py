"""A line of news."""

from collections.abc import Sequence
from typing import Final

from game.match import Seat
from game.text.news import Line
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets.symbols import token

_LINE: Final = 21


def line_height(c: Canvas, line: Line, width: float, size: float = _LINE) -> float:
    return max(30, c.text_height(line.text, size, width - 38) + 3)


def news_line(c: Canvas, box: Box, line: Line, seats: Sequence[Seat], size: float = _LINE) -> None:
    spot, rest = box.cut_left(28, 10)
    if line.player is None:
        c.icon("lightbulb-on" if line.kind == "hint" else "bell", spot.middle(26), theme.GAIN)
    else:
        token(c, spot.middle(26), seats[line.player].token)
    c.text(rest, line.text, size, {"throw": theme.MIST, "hint": theme.GAIN}.get(line.kind, theme.CREAM))
