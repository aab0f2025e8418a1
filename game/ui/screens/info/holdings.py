"""What a player has."""

from collections.abc import Set
from typing import Final

from game.draw.canvas import Canvas
from game.rules.board import GROUPS, NEWSPAPERS, SQUARES, TORGS
from game.rules.money import lots_of, worth
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.sizes import Space, TextSize
from game.ui.widgets.lots import chip
from game.ui.widgets.panels import BODY, back_button, panel

_ACROSS: Final = 3
"""More in a row would cut their names short on a small screen."""


def _rows(lots: list[int]) -> list[list[int]]:
    """One for each group, and then the torgs and the newspapers."""
    rows = [row for group in GROUPS if (row := [lot for lot in lots if lot in group])]
    others: list[int] = [lot for lot in TORGS + NEWSPAPERS if lot in lots]
    return rows + [others[start : start + _ACROSS] for start in range(0, len(others), _ACROSS)]


class HoldingsSheet(Sheet):
    glance = True

    def __init__(self, game: LiveGame, player: int) -> None:
        super().__init__(game.app)
        self.game, self.player = game, player
        self.side = None if game.seats[player].computer else game.seats[player].side

    @property
    def marked(self) -> Set[int]:
        return set(lots_of(self.game.position, self.player))

    def draw(self, c: Canvas) -> None:
        game, say, p = self.game, self.say, self.game.position
        seat, player = game.seats[self.player], p.players[self.player]
        panel(c, seat.name, token=seat.token)
        sums, rest = BODY.moved(0, -8).cut_top(62, Space.SNUG)
        facts = [
            (say("holdings.cash"), money(player.cash)),
            (say("holdings.worth"), money(worth(p, self.player).total)),
        ]
        facts += [(say("holdings.cards"), str(len(player.saved)))] * bool(player.saved)
        for (label, value), cell in zip(facts, sums.columns((1, 1, 0.6)[: len(facts)]), strict=True):
            above, below = cell.inset(Space.GAP, 0).rows((1, 1.4), 0)
            c.text(above, label, TextSize.SMALL, theme.MIST)
            c.text(below, value, TextSize.HEADING, face="bold")
        rows = _rows(lots_of(p, self.player))
        rest = rest._replace(h=rest.h + 8)
        if not rows:
            c.text(rest, say("holdings.out" if player.out else "holdings.none"), TextSize.LABEL, theme.MIST, "centre")
        else:
            boxes = rest.cut_top(min(rest.h, 62 * len(rows)))[0].rows(
                len(rows), Space.TIGHT if len(rows) < 8 else Space.HAIR
            )
            for row, box in zip(rows, boxes, strict=True):
                columns = max(len(row), min(_ACROSS, len(SQUARES[row[0]].family)))
                for lot, cell in zip(row, box.columns(columns, Space.TIGHT), strict=False):
                    chip(c, cell, game.words, p, lot)
        back_button(c, self, key="common.close")
