"""A message that stays until it has been read."""

from typing import Final, Literal

from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.panels import BODY, back_button, panel

Tone = Literal["bad", "good", "plain"]
_SIGNS: Final = {
    "bad": ("alert", theme.RED),
    "good": ("check-circle", theme.BUTTON),
    "plain": ("information", theme.BUTTON),
}
_SIGN: Final = 84


class Message(Sheet):
    """For what takes longer to read than a notice stays."""

    def __init__(self, app: App, title: str, text: str, tone: Tone = "bad") -> None:
        super().__init__(app)
        self._title, self._text, self._tone = title, text, tone

    def draw(self, c: Canvas) -> None:
        panel(c, self._title)
        c.box(BODY, theme.CREAM, Radius.CARD)
        room = BODY.inset(Space.WIDE, Space.PAD)
        needed = _SIGN + Space.WIDE + c.text_height(self._text, TextSize.BODY, room.w)
        spot, rest = room.middle(room.w, min(room.h, needed)).cut_top(_SIGN, Space.PAD)
        icon, colour = _SIGNS[self._tone]
        c.icon(icon, spot.middle(_SIGN), colour)
        c.text(rest, self._text, TextSize.BODY, theme.INK, "centre", hyphens=True)
        back_button(c, self, key="file.seen")
