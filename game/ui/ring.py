"""The board: forty squares round the road and the sea."""

from collections.abc import Callable, Sequence, Set
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.rules import Position
from game.rules.board import SIZE, SQUARES, TAXES
from game.text.language import number
from game.text.words import Words
from game.ui import layout, theme, widgets
from game.ui.canvas import BOTTOM, TOP, Canvas
from game.ui.gallery import Gallery, photo
from game.ui.geometry import Box
from game.ui.picture import Target
from game.ui.scenery import fjord

HORIZON = 0.42
_RADIUS = 7
_NAME = 15.5


class Holding(NamedTuple):
    token: int
    houses: int
    mortgaged: bool


@lru_cache(maxsize=2)
def _fjord(size: tuple[int, int], horizon: float) -> Surface:
    return fjord(size, horizon)


def backdrop(c: Canvas, box: Box, horizon: float = HORIZON) -> None:
    rect = c.rect(box)
    c.picture.marks.append((_fjord((max(1, rect[2]), max(1, rect[3])), horizon), rect))


def holdings(p: Position, tokens: Sequence[int]) -> list[Holding | None]:
    return [
        None if owner is None else Holding(tokens[owner], houses, mortgaged)
        for owner, houses, mortgaged in zip(p.owner, p.houses, p.mortgaged, strict=True)
    ]


def draw_ring(
    c: Canvas,
    words: Words,
    gallery: Gallery,
    held: Sequence[Holding | None] = (None,) * SIZE,
    marked: Set[int] = frozenset(),
    tap: Callable[[int], None] | None = None,
) -> None:
    table = layout.table(c.area)
    c.kept("shore", partial(_shore, c, table))
    files = gallery.files(words.board.id)
    for square, cell in enumerate(table.cells):
        picture = gallery.ready(c, files[square]) if square in files else None
        name, holding = words.squares[square], held[square]
        c.kept((square, name, holding, picture), partial(_square, c, cell, square, words, holding, picture))
    for square in marked:
        c.outline(_face(square, table.cells[square]).inset(-3.5), theme.NIGHT, _RADIUS + 3.5, 5.5)
        c.outline(_face(square, table.cells[square]).inset(-3.5), theme.GOLD, _RADIUS + 3.5, 4.5)
    if tap:
        c.picture.targets += [
            Target(f"square-{n}", c.rect(cell.whole), partial(tap, n), button=False)
            for n, cell in enumerate(table.cells)
        ]
        if c.mood.focus or c.mood.pressed:
            for square, cell in enumerate(table.cells):
                if f"square-{square}" == c.mood.focus or f"square-{square}" in c.mood.pressed:
                    widgets.focus_ring(c, _face(square, cell).inset(2), _RADIUS)


def _face(square: int, cell: layout.Cell) -> Box:
    return cell.card if square % 10 else cell.whole.inset(1.5)


def _shore(c: Canvas, table: layout.Table) -> None:
    area, sea = c.area, table.sea
    c.box(area.cut_top(sea.y)[0], theme.NIGHT)
    c.box(Box(0, sea.bottom, area.w, area.h - sea.bottom), theme.NIGHT)
    c.box(Box(0, sea.y, sea.x, sea.h), theme.NIGHT)
    c.box(Box(sea.right, sea.y, area.w - sea.right, sea.h), theme.NIGHT)
    for _, road, (_, dy), _ in (cell for square, cell in enumerate(table.cells) if square % 10):
        c.box(road, theme.ROAD)
        dash = (road.w * 0.34, 2.5) if dy else (2.5, road.h * 0.34)
        c.box(road.middle(*dash), theme.mix(theme.ROAD, theme.CREAM, 0.4))
    c.outline(sea.inset(-2), theme.mix(theme.ROAD, theme.CREAM, 0.55), 0, 2)


def _square(
    c: Canvas, cell: layout.Cell, square: int, words: Words, holding: Holding | None, picture: Path | None
) -> None:
    look, name, price = widgets.look_of(square), words.squares[square], SQUARES[square].price
    card = _face(square, cell) if picture else cell.card
    size = _NAME * min(1.3, max(1, min(card.w / 105, card.h / 62)))
    tall, corners = card.h > card.w * 1.15, TOP
    if picture:
        c.box(card, look.colour, _RADIUS)
        photo(c, card, picture, _RADIUS)
        lines = 1 if c.text_width(name, size * 0.94, "narrow") < card.w - 2 else 3 if tall else 2
        head, rest = card.cut_top(size * (lines + 0.4))
        foot = rest.cut_bottom(size * (3.1 if tall and holding else 1.55))[0]
        if square % 10 == 0 and cell.inward[1] < 0:
            # The tokens stand along the top of this corner.
            head, corners = card.cut_bottom(head.h)[0], BOTTOM
    elif price:
        c.box(card, theme.STONE if holding and holding.mortgaged else theme.CREAM, _RADIUS)
        head, foot = card.cut_top(card.h * (0.52 if tall else 0.56))
    else:
        c.box(_face(square, cell), look.colour, _RADIUS)
        _plain_square(c, card, square, name, size)
        return
    c.box(head, look.colour, _RADIUS, corners)
    c.text(head.inset(2, 1), name, size, look.ink, "centre", "narrow", hyphens=True)
    if price or square in TAXES:
        _foot(c, foot.inset(2), square, words, holding, size, tall, plated=picture is not None)


def _plain_square(c: Canvas, card: Box, square: int, name: str, size: float) -> None:
    look = widgets.look_of(square)
    inner = card.inset(2, 3)
    if square % 10 == 0 and card.w > card.h * 1.6:
        spot, rest = inner.inset(6, 0).cut_left(min(48, inner.h), 4)
        c.icon(look.icon, spot.middle(spot.w), look.ink)
        c.text(rest, name, size * 1.25, look.ink, "centre", "narrow", hyphens=True)
        return
    if square in TAXES:
        foot, inner = inner.cut_bottom(size * 1.15)
        c.text(foot, number(TAXES[square]), size, theme.RED, "centre", "narrow")
    spot, rest = inner.rows((1.1, 1) if c.text_width(name, size * 0.94, "narrow") < inner.w + 2 else (0.62, 1), 0)
    c.icon(look.icon, spot.middle(min(spot.h, spot.w * 0.6)), look.ink)
    c.text(rest, name, size, look.ink, "centre", "narrow", hyphens=True)


def _foot(
    c: Canvas, foot: Box, square: int, words: Words, holding: Holding | None, size: float, tall: bool, *, plated: bool
) -> None:
    """The group's symbol and the price; or the owner, with the houses or the mortgage."""
    look, row = widgets.look_of(square), min(foot.h, size * 1.6)
    if not holding:
        price = number(SQUARES[square].price or TAXES[square])
        if plated:
            foot = foot.middle(min(foot.w, size * 6.2), foot.h)
            c.box(foot, theme.CREAM, 5)
        spot, rest = foot.rows(2, 0) if tall and not plated else foot.cut_left(size * (0.9 if tall else 1.35), 1)
        c.icon(look.icon, spot.middle(min(spot.w, size * 1.1)), theme.SLATE)
        c.text(rest, price, size, theme.INK, "centre", "narrow")
        return
    owner = theme.TOKENS[holding.token]
    if tall:
        upper, lower = foot.rows(2, 1)
        (spot, pill), extra = upper.cut_left(size * 1.35, 1), lower
    else:
        spot, rest = foot.middle(foot.w, row).cut_left(size * 1.35, 1)
        pill, extra = (
            rest.cut_right(size * 1.7, 1)
            if holding.houses or holding.mortgaged
            else (rest.cut_right(size * 3)[0], rest)
        )
    if plated:
        c.box(spot, theme.CREAM, 5)
        if holding.houses or holding.mortgaged:
            c.box(extra, theme.STONE if holding.mortgaged else theme.CREAM, 5)
    c.icon(look.icon, spot.middle(size * 1.1), theme.SLATE)
    c.box(pill, owner.colour, 6)
    c.icon(owner.icon, pill.middle(min(pill.h, pill.w) * 0.9), owner.ink)
    if holding.mortgaged:
        c.text(extra, words.say("deed.mortgaged-short"), size * 0.95, theme.INK, "centre", "narrow")
    else:
        widgets.houses(c, extra, holding.houses)
