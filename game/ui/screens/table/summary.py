"""What the computers have done since a person last played: a row for each."""

from typing import Final

from game.draw.canvas import LEFT, Canvas
from game.draw.geometry import Box
from game.match import Seat
from game.text.language import number
from game.text.summary import Turn
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.sizes import Radius, Space, TextSize

_ROW: Final = 52


def draw_summary(c: Canvas, box: Box, game: LiveGame) -> bool:
    """From the top of the box. Returns whether there is one."""
    turns = game.news.summary
    for index, turn in enumerate(turns):
        c.cached(_row, Box(box.x, box.y + index * (_ROW + 3), box.w, _ROW), turn, game.seats[turn.player])
    return bool(turns)


def _row(c: Canvas, row: Box, turn: Turn, seat: Seat) -> None:
    look = theme.TOKENS[seat.token]
    c.box(row, theme.DEEP, Radius.ROW)
    tab, rest = row.cut_left(46, Space.GAP)
    c.box(tab, look.colour, Radius.ROW, LEFT)
    c.art(f"figures/{look.icon}", tab.middle(38, 48))
    rest = rest.cut_right(Space.GAP)[1]
    change = number(turn.cash, signed=True) if turn.cash else ""
    spot, rest = rest.cut_right(c.text_width(change, TextSize.BODY, "narrow"), Space.GAP)
    c.text(rest, f"{seat.name} {turn.deeds}", TextSize.BODY, face="narrow")
    c.text(spot, change, TextSize.BODY, theme.GAIN if turn.cash > 0 else theme.LOSS, "right", "narrow")
