"""The rule book, with the names of the board in play."""

from collections.abc import Hashable
from functools import partial
from typing import Final, Literal

from game.boards import Board
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.match import Match
from game.rules import HouseRules
from game.rules.board import NEWSPAPER_RATES, SALARY, STARTING_CASH, TAXES, TORG_RENTS
from game.rules.opening import DEALT_LOTS, SHORT_LAPS
from game.rules.position import BID_STEP
from game.text import money
from game.text.words import Words
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.home.house_rules import SWITCHES
from game.ui.screens.info.picture_rules import draw_picture_rules
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, TITLE, back_button, heading, pager, panel

CHAPTERS: Final = (
    *("goal", "round", "rent", "torg", "houses", "mortgage", "queue", "squares"),
    *("trade", "offers", "debt", "give-up", "count", "house-rules", "auction", "additions", "this-game"),
)
_UNLISTED: Final = "offers", "this-game"
"""The first goes on from the page before it, and the second has a button of its own."""
_SMALLEST: Final = 13
FIGURES: Final = {
    "cash": money(STARTING_CASH),
    "salary": money(SALARY),
    "double": money(2 * SALARY),
    "tax": money(TAXES[4]),
    "toll": money(TAXES[38]),
    "step": money(BID_STEP),
    "dealt": str(DEALT_LOTS),
    **{f"torg{count}": money(rent) for count, rent in enumerate(TORG_RENTS, 1)},
    **{f"rate{count}": money(rate) for count, rate in enumerate(NEWSPAPER_RATES, 1)},
}


class RuleBook(Sheet):
    def __init__(self, app: App, board: Board, match: Match | None = None) -> None:
        super().__init__(app)
        self.board, self.match = board, match
        self.chapters = CHAPTERS if match else CHAPTERS[:-1]
        self.view: Literal["pictures", "contents", "chapter"] = "pictures"
        self.page = 0

    @property
    def key(self) -> Hashable:
        return self.view

    def back(self) -> None:
        if self.view == "pictures":
            super().back()
        self.view = "contents" if self.view == "chapter" else "pictures"

    def _open(self, chapter: str) -> None:
        self.view, self.page = "chapter", self.chapters.index(chapter)

    def _this_game(self, match: Match, values: dict[str, str]) -> str:
        say, rules = self.say, match.start.rules
        points = [say("rules.now-board", board=self.board.name)]
        points += [say("rules.now-ordinary")] * (rules == HouseRules())
        points += [say("rules.now-laps", laps=rules.laps)] * bool(rules.laps)
        points += [say("rules.now-minutes", minutes=rules.minutes)] * bool(rules.minutes)
        if rules.cash:
            sums = ", ".join(f"{seat.name} {money(cash)}" for seat, cash in zip(match.seats, rules.cash, strict=True))
            points.append(say("rules.now-cash", sums=sums))
        points += [say(f"rules.now-{name}", **values) for name in SWITCHES if getattr(rules, name)]
        return "\n".join(points)

    def draw(self, c: Canvas) -> None:
        panel(c)
        left, close = FOOTER.columns(2)
        if self.view == "pictures":
            self._draw_pictures(c, left)
        elif self.view == "contents":
            self._draw_contents(c, left)
        else:
            self._draw_chapter(c, left)
        button(c, "close", close, self.say("common.close"), partial(self.app.close, self), "cream", default=True)

    def _heading(self, c: Canvas, key: str) -> Box:
        """A low one. Returns the room under it."""
        title, rest = BODY._replace(y=TITLE.y, h=BODY.bottom - TITLE.y).cut_top(54, Space.TIGHT)
        heading(c, title.inset(Space.GAP, 0), self.say(key))
        return rest

    def _draw_pictures(self, c: Canvas, spot: Box) -> None:
        c.cached(draw_picture_rules, self._heading(c, "picture-rules.title"), self.say)
        more = partial(setattr, self, "view", "contents")
        button(c, "contents", spot, self.say("picture-rules.more"), more, icon="book-open-variant")

    def _draw_contents(self, c: Canvas, spot: Box) -> None:
        listed = [chapter for chapter in self.chapters if chapter not in _UNLISTED]
        cells = self._heading(c, "menu.rules").grid(3, 5, Space.SNUG)
        for chapter, cell in zip(listed, cells, strict=False):
            self._chapter_button(c, cell, chapter)
        if self.match:
            self._chapter_button(c, spot, "this-game")
        else:
            back_button(c, self, spot)

    def _chapter_button(self, c: Canvas, box: Box, chapter: str) -> None:
        title = self.say(f"rules.{chapter}-title")
        button(c, f"chapter-{chapter}", box, title, partial(self._open, chapter), size=TextSize.SMALL)

    def _draw_chapter(self, c: Canvas, spot: Box) -> None:
        say, chapter = self.say, self.chapters[self.page]
        values = FIGURES | Words(say, self.board).places | {"laps": str(SHORT_LAPS)}
        if self.match and chapter == "this-game":
            text = self._this_game(self.match, values)
        else:
            text = say(f"rules.{chapter}", **values)
        pager(c, self, say(f"rules.{chapter}-title"), self.page, len(self.chapters))
        c.box(BODY, theme.CREAM, Radius.CARD)
        # Translations that were made from version 1 mark our additions with daggers.
        self._points(c, BODY.inset(Space.PAD, Space.LOOSE), text.replace("†", "").strip().split("\n"))
        back_button(c, self, spot, "rules.contents")

    @staticmethod
    def _points(c: Canvas, page: Box, points: list[str]) -> None:
        """As large as lets them all fit."""
        width = page.w - 18
        for size in range(TextSize.BODY + 1, _SMALLEST, -1):
            heights = [c.text_height(point, size, width) for point in points]
            if sum(heights) + 6 * len(points) <= page.h:
                break
        gap = min(14, (page.h - sum(heights)) / len(points))
        for point, height in zip(points, heights, strict=True):
            row, page = page.cut_top(height, gap)
            dot, rest = row.cut_left(18)
            c.box(dot.cut_top(min(height, size * 1.25))[0].middle(8).moved(-4, 0), theme.BUTTON, 4)
            c.text(rest, point, size, theme.INK, top=True)
