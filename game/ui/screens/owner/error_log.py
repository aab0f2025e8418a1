"""The latest unexpected exceptions."""

from math import ceil
from typing import Final

from game import VERSION
from game.draw.canvas import Canvas
from game.owner.error_log import latest_errors
from game.ui import theme
from game.ui.app import App
from game.ui.screens.owner.parts import OwnerSheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.panels import BODY, back_button, pager, panel

_ROWS: Final = 3


class ErrorLog(OwnerSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.errors, self.page = latest_errors(app.options.data), 0

    def draw(self, c: Canvas) -> None:
        say = self.say
        panel(c)
        pager(c, self, say("owner.log"), self.page, ceil(len(self.errors) / _ROWS))
        note, rows = BODY.cut_bottom(30, Space.TIGHT)
        c.text(note, say("owner.version", version=VERSION), TextSize.NOTE, theme.MIST, "centre")
        if not self.errors:
            tick, text = rows.inset(Space.WIDE, 50).rows((2, 1))
            c.icon("check-circle", tick.middle(110), theme.GAIN)
            c.text(text, say("owner.no-errors"), TextSize.LABEL, theme.MIST, "centre")
        for error, row in zip(self.errors[self.page * _ROWS :], rows.rows(_ROWS, Space.SNUG), strict=False):
            c.box(row, theme.CREAM, Radius.ROW)
            above, below = row.inset(Space.PAD, Space.SNUG).rows((1, 2.3), 0)
            c.text(above, " · ".join(filter(None, (error.when, error.where))), TextSize.NOTE, theme.SLATE)
            c.text(below, error.what, TextSize.SMALL, theme.INK, hyphens=True, top=True)
        back_button(c, self)
