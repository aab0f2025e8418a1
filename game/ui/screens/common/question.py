"""Asking before something that can't be taken back."""

from game.draw.canvas import Canvas
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import Action, ButtonStyle, hold_button
from game.ui.widgets.panels import BODY, footer, panel


class Question(Sheet):
    """Asks before something that can't be taken back. The answer is a press and hold."""

    style: ButtonStyle = "danger"

    def __init__(
        self, app: App, title: str, text: str, label: str, action: Action, icon: str, hold: float = widgets.HOLD
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.label, self.action, self.icon, self.hold = title, text, label, action, icon, hold

    def draw(self, c: Canvas) -> None:
        panel(c, self.title)
        c.box(BODY, theme.CREAM, Radius.CARD)
        spot, rest = BODY.inset(Space.WIDE).cut_top(150, Space.SNUG)
        c.icon(self.icon, spot.middle(124), theme.BUTTON)
        c.text(rest, self.text, TextSize.LABEL, theme.INK, "centre")
        hold_button(
            c, "hold", footer(c, self), self.label, self.say("common.hold"), self._answer, self.hold, self.style
        )

    def _answer(self) -> None:
        self.back()
        self.action()
