"""The statistics in four pictures: worth, rent, the best lots and the dice."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import hex_code, mix
from game.draw.geometry import Box
from game.match import Seat
from game.rules.board import LOTS
from game.statistics import ODDS, Point
from game.text import Language, money
from game.text.language import number
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.lots import chip
from game.ui.widgets.panels import BODY, back_button, pager, panel

PAGES: Final = ("worth", "rent", "lots", "dice")
_DASHES: Final = ("none", "11 5", "2.5 5", "14 4 3 4")
"""So that the lines differ by more than colour."""
_MILLION: Final = 1_000_000


def _too_early(c: Canvas, box: Box, say: Language) -> None:
    c.text(box, say("story.too-early"), TextSize.LABEL, theme.SLATE, "centre")


def worth_chart(
    c: Canvas,
    box: Box,
    say: Language,
    seats: Sequence[Seat],
    points: Sequence[Point],
    flags: Sequence[tuple[str, int]] = (),
) -> None:
    """Each flag is a picture, and the throw that it marks."""
    if points[-1][0] == 0:
        _too_early(c, box, say)
        return
    plot = Box(box.x + 46, box.y + 32, box.w - 88, box.h - 62)
    most = max(max(worths) for _, worths in points)
    step = next(n * 10**power for power in range(6, 20) for n in (1, 2, 5) if most <= 5 * n * 10**power)
    top = step * max(1, ceil(most / step))
    c.text(box.cut_top(24)[0], say("story.millions"), TextSize.NOTE, theme.SLATE)
    for level in range(0, top + 1, step):
        y = plot.bottom - plot.h * level / top
        c.box(Box(plot.x, y - 0.8, plot.w, 1.7), theme.STONE)
        c.text(Box(box.x - 4, y - 12, 44, 24), number(level // _MILLION), TextSize.NOTE, theme.SLATE, "right")
    axis = Box(plot.x, plot.bottom + 6, plot.w, 24)
    c.text(axis, say("story.throws", count=number(points[-1][0])), TextSize.NOTE, theme.SLATE, "right")
    right = plot.right + 28
    for name, throw in sorted(flags, key=lambda flag: -flag[1]):
        x = plot.x + plot.w * throw / points[-1][0]
        c.box(Box(x - 2, plot.y, 4, plot.h), theme.GOLD)
        right = min(x, right - 36)
        c.art(name, Box.around((right, plot.y + 6), 40))
    curves = ""
    for player, seat in enumerate(seats):
        path = " ".join(
            f"{4 + plot.w * throw / points[-1][0]:.1f},{4 + plot.h * (1 - worths[player] / top):.1f}"
            for throw, worths in points
        )
        stroke = f'stroke="{hex_code(theme.TOKENS[seat.token].colour)}" stroke-dasharray="{_DASHES[player]}"'
        curves += f'<polyline points="{path}" fill="none" {stroke} stroke-width="3.4" stroke-linejoin="bevel"/>'
    frame = plot.inset(-4)
    c.svg(f'<svg width="{frame.w}" height="{frame.h}" viewBox="0 0 {frame.w} {frame.h}">{curves}</svg>', frame)
    # Each line ends in its token; they stack upwards where they would overlap.
    floor = plot.bottom + 26
    for player in sorted(range(len(seats)), key=points[-1][1].__getitem__):
        floor = min(floor - 30, plot.bottom - plot.h * points[-1][1][player] / top)
        ceiling = (
            box.y
            + 8
            + 30 * sum((worth, other) > (points[-1][1][player], player) for other, worth in enumerate(points[-1][1]))
        )
        widgets.token(c, Box.around((plot.right + 22, max(floor, ceiling)), 32), seats[player].token)


class StatisticsSheet(Sheet):
    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game, self.figures, self.page = game, game.statistics.refresh(), 0

    def draw(self, c: Canvas) -> None:
        panel(c)
        pager(c, self, self.say(f"story.{PAGES[self.page]}"), self.page, len(PAGES))
        c.box(BODY, theme.CREAM, Radius.CARD)
        draw = (self._worth, self._rent, self._lots, self._dice)[self.page]
        c.cached(draw, BODY.inset(12))  # The figures were taken when the sheet opened, and no move is made under it.
        back_button(c, self)

    def _worth(self, c: Canvas, box: Box) -> None:
        worth_chart(c, box, self.say, self.game.seats, self.figures.worth)

    def _rent(self, c: Canvas, box: Box) -> None:
        seats, paid = self.game.seats, self.figures.rent
        note, table = box.cut_top(30, Space.TIGHT)
        c.text(note, self.say("story.rent-key"), TextSize.SMALL, theme.SLATE, "centre")
        shares = (0.5, *(1,) * len(seats))
        rows = [row.columns(shares, Space.TIGHT) for row in table.rows((0.8, *(1,) * len(seats), 0.7), Space.TIGHT)]
        c.text(rows[-1][0], self.say("story.sum"), TextSize.NOTE, theme.SLATE, "centre")
        most = max(1, max(map(max, paid)))
        for player, seat in enumerate(seats):
            widgets.token(c, rows[0][player + 1].middle(42), seat.token)
            widgets.token(c, rows[player + 1][0].middle(42), seat.token)
            total = number(sum(row[player] for row in paid))
            c.text(rows[-1][player + 1], total, TextSize.SMALL, theme.INK, "centre", "bold")
            for owner, amount in enumerate(paid[player]):
                if owner != player:
                    cell = rows[player + 1][owner + 1]
                    c.box(cell, mix(theme.SAND, theme.GROUPS[1].colour, amount / most), Radius.CHIP)
                    c.text(cell.inset(3), number(amount), TextSize.SMALL, theme.INK, "centre", "narrow")

    def _lots(self, c: Canvas, box: Box) -> None:
        earned = self.figures.earned
        best = sorted((lot for lot in LOTS if earned[lot]), key=earned.__getitem__, reverse=True)[:7]
        if not best:
            _too_early(c, box, self.say)
        for lot, row in zip(best, box.rows(7, Space.SNUG), strict=False):
            name, rest = row.cut_left(230, Space.LOOSE)
            chip(c, name, self.game.words, self.game.position, lot, self.game.words.squares[lot])
            amount, bar = rest.rows((2.2, 1), 1)
            c.text(amount, money(earned[lot]), TextSize.SMALL, theme.INK, face="bold")
            c.box(bar._replace(w=max(8, bar.w * earned[lot] / earned[best[0]])), theme.BUTTON, 4)

    def _dice(self, c: Canvas, box: Box) -> None:
        figures = self.figures
        verdict, rest = box.cut_bottom(54, Space.HAIR)
        legend, chart = rest.cut_top(26, Space.HAIR)
        key = {None: "story.dice-few", True: "story.dice-fair", False: "story.dice-odd"}[figures.dice_are_ordinary]
        c.text(verdict, self.say(key, count=number(figures.throws)), TextSize.SMALL, theme.INK, "centre", "bold")
        c.text(legend, self.say("story.dice-key"), TextSize.NOTE, theme.SLATE, "centre")
        expected = {total: figures.throws * ODDS[total] for total in range(2, 13)}
        most = max(1, *figures.sums, expected[7])
        for (total, odds), column in zip(expected.items(), chart.columns(11, Space.TIGHT), strict=True):
            count, shaft = column.cut_bottom(22)
            label, shaft = shaft.cut_bottom(26, Space.HAIR)
            room = shaft.h - 6
            c.text(label, str(total), TextSize.SMALL, theme.INK, "centre", "bold")
            c.box(
                shaft.inset(Space.TIGHT, 0).cut_bottom(max(2, room * figures.sums[total] / most))[0],
                theme.GROUPS[1].colour,
                3,
            )
            c.box(Box(shaft.x, shaft.bottom - room * odds / most - 2, shaft.w, 4), theme.INK, 2)
            c.text(count, f"{figures.sums[total]}×", TextSize.NOTE, theme.SLATE, "centre", "narrow")
