"""What is wrong with a stored file. It stays up until it has been read, as the file may be replaced afterwards."""

from collections.abc import Hashable
from typing import Final

from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.panels import BODY, back_button, panel

_FILE_HEIGHT: Final = 60


class FileNotices(Sheet):
    """Shows the first of `App.file_notices`."""

    pauses = True

    @property
    def key(self) -> Hashable:
        return len(self.app.file_notices)

    def back(self) -> None:
        del self.app.file_notices[0]
        if not self.app.file_notices:
            super().back()

    def draw(self, c: Canvas) -> None:
        file, message = self.app.file_notices[0]
        panel(c, self.say("file.title"), "alert")
        c.box(BODY, theme.CREAM, Radius.CARD)
        name, rest = BODY.inset(Space.WIDE).cut_top(_FILE_HEIGHT, Space.PAD)
        c.box(name, theme.DEEP, Radius.ROW)
        c.text(name.inset(Space.PAD, Space.TIGHT), file, TextSize.LABEL, theme.CREAM, "centre", "bold", hyphens=True)
        c.text(rest, message, TextSize.LABEL, theme.INK, "centre", hyphens=True)
        back_button(c, self, key="file.seen")
