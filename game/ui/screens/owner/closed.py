"""What a touch meets outside the opening hours."""

from datetime import datetime

from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.app import App
from game.ui.screens.common.page import Page, page_box
from game.ui.screens.owner.pin import owners_button
from game.ui.sizes import Radius, Space, TextSize


class Closed(Page):
    def __init__(self, app: App, opens: datetime | None) -> None:
        super().__init__(app)
        self.opens = opens

    def back(self) -> None:
        """There is no way past it."""

    def draw_page(self, c: Canvas) -> None:
        app, say = self.app, self.say
        c.box(c.area, theme.NIGHT, opacity=0.6)
        sign = c.area.middle(680, 380)
        c.box(sign, theme.DEEP, 34)
        c.outline(sign.inset(9), theme.CREAM, Radius.PANEL + 6, 4)
        moon, title, when = sign.inset(40).rows((1.3, 1.1, 0.7), Space.GAP)
        c.icon("weather-night", moon.middle(moon.h), theme.GOLD)
        c.text(title, say("closed.title"), 1.3 * TextSize.DISPLAY, theme.CREAM, "centre", "logo")
        text = say("hours.closed")
        if self.opens:
            day = say("closed.days").split()[self.opens.weekday()]
            text = say("closed.opens", day=day, time=f"{self.opens:%H:%M}")
        c.text(when, text, TextSize.HEADING, theme.MIST, "centre")
        owners_button(c, page_box(c).cut_bottom(90)[0].cut_right(150)[0], app)
