"""Lots and groups in small: tabs, bands and chips."""

from collections.abc import Sequence

from game.boards import Board
from game.draw.canvas import LEFT, TOP, Canvas
from game.draw.geometry import Box
from game.rules import Position
from game.rules.board import FAMILIES, SQUARES
from game.text.sums import short_sums
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.labels import shortened
from game.ui.widgets.symbols import badge, houses, look_of, token


def lot_tab(c: Canvas, box: Box, square: int, radius: float, width: float = 34) -> Box:
    """The group's colour and symbol down the left edge of a box. Returns the rest."""
    look = look_of(square)
    tab, rest = box.cut_left(width, Space.SNUG)
    c.box(tab, look.colour, radius, LEFT)
    c.icon(look.icon, tab.middle(min(width * 0.7, box.h * 0.8)), look.ink)
    return rest


def band(c: Canvas, box: Box, words: Words, square: int, size: float = TextSize.HEADING) -> None:
    look = look_of(square)
    c.box(box, look.colour, Radius.CARD, TOP)
    spot, rest = box.inset(Space.PAD, Space.HAIR).cut_left(size * 1.1, Space.LOOSE)
    c.icon(look.icon, spot.middle(size * 1.1), look.ink)
    if SQUARES[square].price:
        tag, rest = rest.cut_right(min(170, c.text_width(words.family(square), TextSize.SMALL)), Space.LOOSE)
        c.text(tag, words.family(square), TextSize.SMALL, look.ink, "right", hyphens=True)
    c.text(rest, words.squares[square], size, look.ink, face="bold")


def family_owners(c: Canvas, box: Box, p: Position, lot: int, tokens: Sequence[int]) -> None:
    """On the group's colour: each lot's owner, an empty spot for a free one, and a plus for this one."""
    family, side = SQUARES[lot].family, box.h - 2 * Space.HAIR
    strip = box.middle(len(family) * (side + Space.HAIR) + Space.HAIR, box.h)
    c.box(strip, look_of(lot).colour, Radius.CHIP)
    for other, spot in zip(family, strip.inset(Space.HAIR).columns(len(family), Space.HAIR), strict=True):
        if (owner := p.owner[other]) is not None:
            token(c, spot, tokens[owner])
        elif other == lot:
            badge(c, spot, theme.Look("plus", theme.WHITE, theme.INK), theme.INK)
        else:
            c.box(spot.inset(1), theme.CREAM, side)


def by_family(lots: Sequence[int]) -> list[int]:
    return [lot for family in FAMILIES for lot in family if lot in lots]


def chip(
    c: Canvas, box: Box, words: Words, p: Position, lot: int, label: str | None = None, *, priced: bool = False
) -> None:
    """A lot in one line, with its houses or its mortgage."""
    mortgaged = p.mortgaged[lot] and not label
    c.box(box, theme.STONE if mortgaged else theme.WHITE, Radius.CHIP)
    rest = widgets.lot_tab(c, box, lot, 7, min(28, box.h)).cut_right(3)[1]
    if (mortgaged or priced) and box.w > 200:
        notes = [short_sums(words.say, SQUARES[lot].price)[0]] * priced + [words.say("board.mortgaged")] * mortgaged
        notes = notes if box.h > 2.1 * c.least_size else notes[-1:]
        tag, rest = rest.cut_right(max(c.text_width(note, TextSize.NOTE, "narrow") for note in notes), Space.TIGHT)
        c.text(tag, "\n".join(notes), TextSize.NOTE, theme.INK, "right", "narrow")
    elif mortgaged:
        tag, rest = rest.cut_right(18, 1)
        c.icon("bank", tag.middle(18), theme.INK)
    elif p.houses[lot]:
        tag, rest = rest.cut_right(46, Space.HAIR)
        houses(c, tag.middle(46, min(24, box.h)), p.houses[lot])
    name = shortened(c, rest, label or words.squares[lot], TextSize.SMALL)
    c.text(rest, name, TextSize.SMALL, theme.INK, face="narrow", hyphens=True)


def group_key(c: Canvas, box: Box, board: Board, group: int) -> None:
    """A group's name, on its colour and with its symbol."""
    look = theme.GROUPS[group]
    c.box(box, look.colour, Radius.CHIP)
    spot, rest = box.inset(Space.GAP, 1).cut_left(26, Space.GAP)
    c.icon(look.icon, spot.middle(min(26, spot.h)), look.ink)
    c.text(rest, board.groups[group], TextSize.SMALL, look.ink, face="bold", hyphens=True)
