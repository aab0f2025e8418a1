"""The start screen."""

import math
from collections.abc import Iterator

from game.draw.canvas import Canvas
from game.draw.easing import ease_out
from game.draw.geometry import Box
from game.text import Language
from game.text.words import Words
from game.ui import theme
from game.ui.app import App
from game.ui.board_view import squares
from game.ui.screens import common, editor, home, info
from game.ui.screens.common.page import PAGE_HORIZON, Page, page_box
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import trouble_sign

_ARRIVAL = 4.0
_LOGO = 124


def draw_sign(c: Canvas, say: Language) -> Box:
    page, x, water = page_box(c), c.area.centre[0], c.area.h * PAGE_HORIZON
    sign = Box.around((x, max(page.y + 120, water - 290)), 640, 204)
    c.box(sign, theme.DEEP, 34)
    c.outline(sign.inset(9), theme.CREAM, 26, 4)
    name, tagline = sign.inset(30, 18).rows((3.2, 1), 0)
    c.text(name, "Ferjekøen", _LOGO, theme.CREAM, "centre", "logo")
    c.text(tagline, say("title.tagline"), TextSize.LABEL, theme.MIST, "centre")
    return sign


class Title(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._since = app.now

    def rehearse(self, c: Canvas) -> Iterator[None]:
        home.setup.Setup(self.app).draw(c, None)
        yield
        yield from squares.rehearse(c, Words(self.say, self.app.board))

    def draw_page(self, c: Canvas) -> None:
        app, say, page = self.app, self.say, page_box(c)
        x, water = c.area.centre[0], c.area.h * PAGE_HORIZON
        way = 1 - ease_out(c.motion(self._since, _ARRIVAL))
        ferry = Box(x - 170 - 300 * way, water - 84, 340, 125)
        c.art("wake", Box(ferry.x - 130, ferry.bottom - 17, 180, 27))
        c.art("ferry", ferry)
        for dx, dy, size in (230, -100, 46), (290, -130, 34):
            c.art("gull", Box.around((x + dx - 200 * way, water + dy + 14 * math.sin(way * 7 + dx)), size, size / 2))

        sign = draw_sign(c, say)
        trouble_sign(c, Box.around((x, sign.bottom + 34), 640, 52), app)

        row, rest = page.middle(min(page.w, 860), page.h).cut_bottom(100, 20)
        new, resume = rest.cut_bottom(124)[0].columns((1.6, 1), Space.PAD)
        button(
            c,
            "new",
            new,
            say("title.new"),
            lambda: app.open(home.setup.Setup(app)),
            "gold",
            icon="dice-multiple",
            size=0.9 * TextSize.DISPLAY,
            default=True,
        )
        button(
            c,
            "continue",
            resume,
            say("title.continue"),
            lambda: app.open(home.saved_games.SavedGames(app)),
            icon="play",
            size=TextSize.TITLE,
        )
        items = (
            ("rules", "book-open-variant", lambda: app.open(info.rule_book.RuleBook(app, app.board))),
            ("boards", "map-marker-radius", lambda: app.open(editor.board_list.BoardList(app))),
            ("fame", "trophy", lambda: app.open(home.hall_of_fame.HallOfFame(app))),
            ("settings", "cog", lambda: app.open(common.settings.SettingsSheet(app))),
            ("language", "translate", lambda: app.open(common.languages.Languages(app))),
        )
        for (item, icon, action), cell in zip(items, row.columns(len(items), Space.PAD), strict=True):
            button(c, item, cell, say(f"menu.{item}"), action, icon=icon)
