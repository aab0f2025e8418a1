"""Tokens, badges, houses and dice."""

from functools import cache
from typing import Final

from game.draw import svg
from game.draw.canvas import Canvas
from game.draw.colour import Colour, hex_code
from game.draw.geometry import Box
from game.rules.board import HOTEL, SQUARES
from game.text.words import square_kind
from game.ui import theme
from game.ui.theme import Look


@cache
def _badge(look: Look, rim: Colour) -> str:
    discs = f'<circle cx="18" cy="18" r="18" fill="{hex_code(rim)}"/>'
    discs += f'<circle cx="18" cy="18" r="16" fill="{hex_code(look.colour)}"/>'
    symbol = f'<g transform="translate(6.6 6.4) scale(0.95)" fill="{hex_code(look.ink)}">'
    symbol += f"{svg.icon_path(look.icon)}</g>"
    return svg.square(discs + symbol, 36)


def badge(c: Canvas, box: Box, look: Look, rim: Colour = theme.WHITE) -> None:
    c.svg(_badge(look, rim), box)


def token(c: Canvas, box: Box, number: int, rim: Colour = theme.WHITE) -> None:
    badge(c, box, theme.TOKENS[number], rim)


@cache
def _figure(number: int, leftwards: bool) -> str:
    markup = svg.art(f"figures/{theme.TOKENS[number].icon}")
    opening, content = markup.removesuffix("</svg>\n").split("\n", 1)
    return f'{opening}<g transform="translate(96 0) scale(-1 1)">{content}</g></svg>' if leftwards else markup


def figure(c: Canvas, box: Box, number: int, *, leftwards: bool = False, zoom: float = 1) -> None:
    """A token's toy. It is four wide to five high."""
    c.svg(_figure(number, leftwards), box, zoom)


@cache
def look_of(square: int) -> Look:
    group = SQUARES[square].group
    return theme.KINDS[square_kind(square)] if group is None else theme.GROUPS[group]


def houses(c: Canvas, box: Box, count: int, colour: Colour = theme.GREEN) -> None:
    """A row of houses, or the hotel, from the left of the box."""
    if count == HOTEL:
        c.icon("domain", box.cut_left(box.h * 1.1)[0].middle(box.h), theme.RED if colour == theme.GREEN else colour)
        return
    side = min(box.h, box.w / 3.3)
    step = min(side * 0.9, (box.w - side) / 3)
    for index in range(count):
        c.icon("home", Box(box.x + index * step, box.y + (box.h - side) / 2, side, side), colour)


_PIPS: Final = {1: "e", 2: "cg", 3: "ceg", 4: "acgi", 5: "acegi", 6: "acdfgi"}


@cache
def _die(pips: int, angle: int) -> str:
    body = '<rect x="15" y="15" width="70" height="70" rx="14" fill="#ffffff" stroke="#c9d4d8" stroke-width="2"/>'
    for letter in _PIPS[pips]:
        row, column = divmod(ord(letter) - ord("a"), 3)
        body += f'<circle cx="{32 + 18 * column}" cy="{32 + 18 * row}" r="6.6" fill="{hex_code(theme.INK)}"/>'
    side = f'<rect x="14" y="14" width="72" height="72" rx="15" fill="{hex_code(theme.MIST)}"/>'
    turn = f"rotate({angle} 50 50)"
    return svg.square(f'<g transform="translate(0 5) {turn}">{side}</g><g transform="{turn}">{body}</g>', 100)


def die(c: Canvas, box: Box, pips: int, angle: float = 0) -> None:
    # Few distinct angles, so that a tumble reuses its sprites.
    c.svg(_die(pips, round(angle / 15) * 15 % 180), box.middle(box.w / 0.7))
