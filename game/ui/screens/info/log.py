"""The whole game, a page at a time. Only the page in view is put into words."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.text.language import number
from game.text.news import Line, lines
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.news import line_height, news_line
from game.ui.widgets.panels import BODY, FOOTER, TITLE, heading, panel

Bookmark = tuple[int, int]
"""An entry, and a line of it."""
_PAGE: Final = BODY.inset(Space.SNUG, 0)


class LogSheet(Sheet):
    glance = True

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game = game
        self._go((len(game.match.entries), 0), -1)

    def _go(self, place: Bookmark, way: int) -> None:
        """Show the page that begins at the place (way 1), or that ends just before it (way -1)."""
        self._place, self._way = place, way

    def _walk(self, start: Bookmark, way: int) -> Iterator[tuple[Bookmark, Line]]:
        entries = self.game.match.entries
        for index in range(start[0], len(entries)) if way > 0 else range(min(start[0], len(entries) - 1), -1, -1):
            told = [((index, n), line) for n, line in enumerate(lines(self.game.words, entries[index].events))]
            yield from ((place, line) for place, line in told[::way] if (place >= start) == (way > 0))

    def _page(self, c: Canvas, start: Bookmark, way: int) -> list[tuple[Bookmark, Line, float]]:
        page: list[tuple[Bookmark, Line, float]] = []
        room = _PAGE.h
        for place, line in self._walk(start, way):
            height = min(_PAGE.h, line_height(c, line, _PAGE.w) + 2)
            if (room := room - height) < 0:
                return page[::way]
            page.append((place, line, height))
        # The history ran out before the page was full, so fill it from that end instead.
        edge = ((0, 0), 1) if way < 0 else ((len(self.game.match.entries), 0), -1)
        if next(self._walk(start, -way), None) is None:
            return page[::way]
        return self._page(c, *edge)

    def draw(self, c: Canvas) -> None:
        say, count = self.say, len(self.game.match.entries)
        panel(c)
        page = self._page(c, self._place, self._way)
        first, last = (page[0][0], (page[-1][0][0], page[-1][0][1] + 1)) if page else ((0, 0), (count, 0))
        at_start = None if next(self._walk(first, -1), None) else say("log.start")
        at_end = None if next(self._walk(last, 1), None) else say("log.end")
        where, title = TITLE.inset(Space.GAP, 0).cut_right(250)
        heading(c, title, say("wing.log"), "text-long")
        if not page:
            c.text(BODY, say("log.empty"), TextSize.LABEL, theme.MIST, "centre")
        else:
            c.text(
                where,
                say("log.place", move=number(count if at_end else last[0] + 1), moves=number(count)),
                TextSize.SMALL,
                theme.MIST,
                "right",
            )
        rest = _PAGE
        for _, line, height in page:
            row, rest = rest.cut_top(height)
            if line.kind == "throw":
                c.box(row.inset(-6, 0.5), theme.PANEL, Radius.CHIP)
            news_line(c, row, line, self.game.seats)

        leap = max(40, count // 10)
        cells = FOOTER.columns((BUTTON, BUTTON, 212, BUTTON, BUTTON))
        for name, cell, icon, place, way, why in (
            ("much-older", cells[0], "chevron-double-up", (max(0, first[0] - leap), 0), 1, at_start),
            ("older", cells[1], "chevron-up", first, -1, at_start),
            ("newer", cells[3], "chevron-down", last, 1, at_end),
            ("much-newer", cells[4], "chevron-double-down", (min(count, last[0] + leap), 0), -1, at_end),
        ):
            button(c, name, cell, "", partial(self._go, place, way), icon=icon, why=why, risk="repeats")
        button(c, "back", cells[2], say("common.close"), self.back, "cream", default=True)
