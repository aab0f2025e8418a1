"""The rule book, with the names of the board in play."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from game.boards import Board
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.match import Match
from game.rules import HouseRules
from game.rules.board import NEWSPAPER_RATES, SALARY, STARTING_CASH, TAXES, TORG_RENTS
from game.rules.opening import DEALT_LOTS, SHORT_LAPS
from game.text import money
from game.text.words import Words
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, back_button, pager, panel

CHAPTERS: Final = (
    *("goal", "round", "rent", "torg", "houses", "mortgage"),
    *("queue", "squares", "trade", "offers", "debt", "give-up", "count", "house-rules", "this-game"),
)
FIGURES: Final = {
    "cash": money(STARTING_CASH),
    "salary": money(SALARY),
    "double": money(2 * SALARY),
    "tax": money(TAXES[4]),
    "toll": money(TAXES[38]),
    "dealt": str(DEALT_LOTS),
    **{f"torg{count}": money(rent) for count, rent in enumerate(TORG_RENTS, 1)},
    **{f"rate{count}": money(rate) for count, rate in enumerate(NEWSPAPER_RATES, 1)},
}


class RuleBook(Sheet):
    def __init__(self, app: App, board: Board, match: Match | None = None) -> None:
        super().__init__(app)
        self.board, self.match = board, match
        self.chapters = CHAPTERS if match else CHAPTERS[:-1]
        self.page: int | None = None
        """None is the table of contents."""

    @property
    def key(self) -> Hashable:
        return self.page is None

    def back(self) -> None:
        if self.page is None:
            super().back()
        self.page = None

    def _this_game(self, match: Match, values: dict[str, str]) -> str:
        say, rules = self.say, match.start.rules
        points = [say("rules.now-board", board=self.board.name)]
        points += [say("rules.now-ordinary")] * (rules == HouseRules())
        points += [say("rules.now-laps", laps=rules.laps)] * bool(rules.laps)
        points += [say("rules.now-minutes", minutes=rules.minutes)] * bool(rules.minutes)
        if rules.cash:
            sums = ", ".join(f"{seat.name} {money(cash)}" for seat, cash in zip(match.seats, rules.cash, strict=True))
            points.append(say("rules.now-cash", sums=sums))
        points += [
            say(f"rules.now-{name}", **values)
            for name in ("pot", "double_start", "no_queue_rent")
            if getattr(rules, name)
        ]
        return "\n".join(points)

    def draw(self, c: Canvas) -> None:
        say = self.say
        if self.page is None:
            c.box(c.area, theme.DEEP, Radius.PANEL)
            title, grid = BODY._replace(y=8, h=BODY.bottom - 8).cut_top(54, Space.TIGHT)
            c.text(title.inset(Space.GAP, 0), say("menu.rules"), TextSize.HEADING, face="bold")
            for page, (chapter, cell) in enumerate(zip(self.chapters, grid.grid(3, 5, Space.SNUG), strict=False)):
                button(
                    c,
                    f"chapter-{chapter}",
                    cell,
                    say(f"rules.{chapter}-title"),
                    partial(setattr, self, "page", page),
                    size=TextSize.SMALL,
                )
            back_button(c, self)
            return
        chapter = self.chapters[self.page]
        values = FIGURES | Words(say, self.board).places | {"laps": str(SHORT_LAPS)}
        text = (
            self._this_game(self.match, values)
            if self.match and chapter == "this-game"
            else say(f"rules.{chapter}", **values)
        )
        panel(c)
        pager(c, self, say(f"rules.{chapter}-title"), self.page, len(self.chapters))
        c.box(BODY, theme.CREAM, Radius.CARD)
        paper = BODY.inset(16, Space.LOOSE)
        if "†" in text:
            note, paper = paper.cut_bottom(22)
            c.text(note, say("rules.ours"), TextSize.NOTE, theme.SLATE, "right")
        self._points(c, paper, text.strip().split("\n"))
        contents, close = FOOTER.columns(2)
        button(c, "back", contents, say("rules.contents"), self.back)
        button(c, "close", close, say("common.close"), partial(self.app.close, self), "cream", default=True)

    @staticmethod
    def _points(c: Canvas, page: Box, points: list[str]) -> None:
        """As large as lets them all fit."""
        width = page.w - 18
        for size in 25, 23, 21.5, 20, 18.5, 17, 15.5, 14:
            heights = [c.text_height(point, size, width) for point in points]
            if sum(heights) + 6 * len(points) <= page.h:
                break
        gap = min(14, (page.h - sum(heights)) / len(points))
        for point, height in zip(points, heights, strict=True):
            row, page = page.cut_top(height, gap)
            dot, rest = row.cut_left(18)
            c.box(dot.cut_top(min(height, size * 1.25))[0].middle(8).moved(-4, 0), theme.BUTTON, 4)
            c.text(rest, point, size, theme.INK, top=True)
