"""Lots as chips and as tiles to pick from, and a player's holdings."""

from collections.abc import Callable, Sequence, Set
from functools import partial
from typing import Final, NamedTuple

from game.boards import Board
from game.rules import Position
from game.rules.board import GROUPS, NEWSPAPERS, SQUARES, TORGS
from game.rules.money import lots_of, worth
from game.text import money
from game.text.language import number
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.app import Sheet
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.picture import Target
from game.ui.screens.parts import BODY, back_button, pager, panel
from game.ui.sitting import Sitting

FAMILIES: Final = (*GROUPS, TORGS, NEWSPAPERS)
_PAGE: Final = 12


def by_family(lots: Sequence[int]) -> list[int]:
    return [lot for family in FAMILIES for lot in family if lot in lots]


def chip(
    c: Canvas, box: Box, words: Words, p: Position, lot: int, label: str | None = None, *, priced: bool = False
) -> None:
    """A lot in one line, with its houses or its mortgage."""
    mortgaged = p.mortgaged[lot] and not label
    c.box(box, theme.STONE if mortgaged else theme.WHITE, 7)
    rest = widgets.lot_tab(c, box, lot, 7, min(28, box.h)).cut_right(3)[1]
    if (mortgaged or priced) and box.w > 200:
        tag, rest = rest.cut_right(70, 2)
        notes = [number(SQUARES[lot].price)] * priced + [words.say("deed.mortgaged-short")] * mortgaged
        c.text(tag, "\n".join(notes if box.h > 34 else notes[-1:]), 17, theme.INK, "right", "narrow")
    elif mortgaged:
        tag, rest = rest.cut_right(18, 1)
        c.icon("bank", tag.middle(18), theme.INK)
    elif p.houses[lot]:
        tag, rest = rest.cut_right(46, 2)
        widgets.houses(c, tag.middle(46, min(24, box.h)), p.houses[lot])
    c.text(rest, label or words.squares[lot], 22, theme.INK, face="narrow", hyphens=True)


class Tile(NamedTuple):
    lot: int
    note: str
    chosen: bool
    why: str | None


class LotPicker(Sheet):
    """A sheet of lots to switch on and off, here or on the board."""

    def __init__(self, game: Sitting, lots: Sequence[int]) -> None:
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
        pager(c, self, title, self.page, -(-len(self.lots) // _PAGE))
        area, below = BODY.cut_top(4 * 74 + 3 * 6, 4)
        cells = area.grid(2 if len(self.lots) <= 8 else 3, 4, 6)
        for lot, cell in zip(self.lots[self.page * _PAGE :], cells, strict=False):
            _tile(c, cell, self.game.words, self.tile(lot), self.toggle)
        return below


def _tile(c: Canvas, box: Box, words: Words, tile: Tile, toggle: Callable[[int], None]) -> None:
    target = Target(f"lot-{tile.lot}", c.rect(box), partial(toggle, tile.lot), tile.why)
    colour, ink = widgets.colours("cream" if tile.chosen else "plain", tile.why)
    face = widgets.press_area(c, target, box, colour, 10)
    tab = face.cut_left(32)[0]
    name, note = widgets.lot_tab(c, face, tile.lot, 10, 32).cut_right(4)[1].inset(0, 4).rows((1.6, 1), 0)
    if tile.chosen:
        widgets.badge(c, tab.middle(30), theme.Look("check-bold", theme.GREEN))
    c.text(name, words.squares[tile.lot], 24, ink, face="narrow", hyphens=True)
    c.text(note, tile.note, 19, ink, face="narrow")


class Holdings(Sheet):
    glance = True

    def __init__(self, game: Sitting, player: int) -> None:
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
        sums, rest = BODY.moved(0, -8).cut_top(62, 6)
        facts = [
            (say("holdings.cash"), money(player.cash)),
            (say("holdings.worth"), money(worth(p, self.player).total)),
        ]
        facts += [(say("holdings.cards"), str(len(player.saved)))] * bool(player.saved)
        for (label, value), cell in zip(facts, sums.columns((1, 1, 0.6)[: len(facts)]), strict=True):
            above, below = cell.inset(8, 0).rows((1, 1.4), 0)
            c.text(above, label, 20, theme.MIST)
            c.text(below, value, 29, face="bold")
        rows = [[lot for lot in family if p.owner[lot] == self.player] for family in FAMILIES]
        rows = [row for row in rows if row]
        rest = rest._replace(h=rest.h + 8)
        if not rows:
            c.text(rest, say("holdings.out" if player.out else "holdings.none"), 26, theme.MIST, "centre")
        else:
            boxes = rest.cut_top(min(rest.h, 62 * len(rows)))[0].rows(len(rows), 4 if len(rows) < 8 else 2)
            for row, box in zip(rows, boxes, strict=True):
                for lot, cell in zip(
                    row, box.columns(max(len(row), min(3, len(SQUARES[row[0]].family))), 4), strict=False
                ):
                    chip(c, cell, game.words, p, lot)
        back_button(c, self, key="common.close")


def group_key(c: Canvas, box: Box, board: Board, group: int) -> None:
    """A group's name, on its colour and with its symbol."""
    look = theme.GROUPS[group]
    c.box(box, look.colour, 8)
    spot, rest = box.inset(8, 1).cut_left(26, 8)
    c.icon(look.icon, spot.middle(min(26, spot.h)), look.ink)
    c.text(rest, board.groups[group], 21, look.ink, face="bold", hyphens=True)
