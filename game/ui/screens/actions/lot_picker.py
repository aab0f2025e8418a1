"""Lots as tiles to pick from."""

from collections.abc import Callable, Sequence, Set
from functools import partial
from math import ceil
from typing import Final, NamedTuple

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.sizes import Space, TextSize
from game.ui.widgets.lots import by_family
from game.ui.widgets.panels import BODY, pager, panel

_PAGE: Final = 8


class Tile(NamedTuple):
    lot: int
    note: str
    chosen: bool
    why: str | None


class LotPicker(Sheet):
    """A sheet of lots to switch on and off, here or on the board."""

    def __init__(self, game: LiveGame, lots: Sequence[int]) -> None:
        super().__init__(game.app)
        self.game, self.lots, self.page = game, by_family(lots), 0

    def tile(self, lot: int) -> Tile:
        raise NotImplementedError

    def toggle(self, lot: int) -> None:
        raise NotImplementedError

    @property
    def marked(self) -> Set[int]:
        return {lot for lot in self.lots if self.tile(lot).chosen}

    def tap_square(self, square: int) -> bool:
        if square not in self.lots:
            return False
        self.page = self.lots.index(square) // _PAGE
        if why := self.tile(square).why:
            self.app.tell(why)
        else:
            self.toggle(square)
        return True

    def draw_tiles(self, c: Canvas, title: str) -> Box:
        """Returns the space left under them."""
        panel(c)
        pager(c, self, title, self.page, ceil(len(self.lots) / _PAGE))
        area, below = BODY.cut_top(4 * 74 + 3 * 6, Space.TIGHT)
        cells = area.grid(2, _PAGE // 2, Space.SNUG)
        for lot, cell in zip(self.lots[self.page * _PAGE :], cells, strict=False):
            _tile(c, cell, self.game.words, self.tile(lot), self.toggle)
        return below


def _tile(c: Canvas, box: Box, words: Words, tile: Tile, toggle: Callable[[int], None]) -> None:
    target = Target(f"lot-{tile.lot}", c.rect(box), partial(toggle, tile.lot), tile.why)
    colour, ink = widgets.colours("cream" if tile.chosen else "plain", tile.why)
    face = widgets.press_area(c, target, box, colour, 10)
    tab = face.cut_left(32)[0]
    name, note = widgets.lot_tab(c, face, tile.lot, 10, 32).cut_right(4)[1].inset(0, Space.TIGHT).rows((1.6, 1), 0)
    if tile.chosen:
        widgets.badge(c, tab.middle(30), theme.Look("check-bold", theme.GREEN))
    c.text(name, words.squares[tile.lot], TextSize.BODY, ink, face="narrow", hyphens=True)
    c.text(note, tile.note, TextSize.NOTE, ink, face="narrow")
