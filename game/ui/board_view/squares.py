"""The board: forty squares round the road and the sea."""

from collections.abc import Callable, Sequence, Set
from functools import lru_cache, partial
from typing import NamedTuple

from game.draw.canvas import BOTTOM, TOP, Canvas, FrameState
from game.draw.colour import mix
from game.draw.geometry import Box
from game.draw.picture import Picture, Target
from game.draw.text_layout import Fonts
from game.rules import Position
from game.rules.board import HOTEL, SIZE, SQUARES, TAXES
from game.text import Language
from game.text.language import number
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.gallery import Framed, Gallery
from game.ui.sizes import Space

_RADIUS = 7
_NAME = 15.5


class Holding(NamedTuple):
    token: int
    houses: int
    mortgaged: bool


def holdings(p: Position, tokens: Sequence[int]) -> list[Holding | None]:
    return [
        None if owner is None else Holding(tokens[owner], houses, mortgaged)
        for owner, houses, mortgaged in zip(p.owner, p.houses, p.mortgaged, strict=True)
    ]


def draw_board(
    c: Canvas,
    words: Words,
    gallery: Gallery,
    held: Sequence[Holding | None] = (None,) * SIZE,
    marked: Set[int] = frozenset(),
    tap: Callable[[int], None] | None = None,
) -> None:
    table = layout.table(c.area)
    c.cached(_shore)
    for square, name in enumerate(words.squares):
        c.cached(draw_square, square, name, words.say, held[square], gallery.of_square(words.board.id, square))
    for square in marked:
        c.outline(table.cells[square].whole.inset(-1.5), theme.NIGHT, _RADIUS + 3.5, 5.5)
        c.outline(table.cells[square].whole.inset(-1.5), theme.GOLD, _RADIUS + 3.5, 4.5)
    if tap:
        c.picture.targets += _targets(c.area, c.scale, c.state.fonts, tap)
        for square, cell in enumerate(table.cells if c.state.pressed else ()):
            if f"square-{square}" in c.state.pressed:
                c.outline(cell.whole, theme.WHITE, _RADIUS, 4)


@lru_cache(maxsize=1)
def _targets(area: Box, scale: float, fonts: Fonts, tap: Callable[[int], None]) -> list[Target]:
    c = Canvas(Picture(0), FrameState(fonts, theme.INK), area, scale=scale)
    cells = layout.table(area).cells
    return [Target(f"square-{n}", c.rect(cell.whole), partial(tap, n), button=False) for n, cell in enumerate(cells)]


def _shore(c: Canvas) -> None:
    table = layout.table(c.area)
    area, sea = c.area, table.sea
    c.box(area.cut_top(sea.y)[0], theme.NIGHT)
    c.box(Box(0, sea.bottom, area.w, area.h - sea.bottom), theme.NIGHT)
    c.box(Box(0, sea.y, sea.x, sea.h), theme.NIGHT)
    c.box(Box(sea.right, sea.y, area.w - sea.right, sea.h), theme.NIGHT)
    for _, road, (_, dy), _ in (cell for square, cell in enumerate(table.cells) if square % 10):
        c.box(road, theme.ROAD)
        dash = (road.w * 0.34, 2.5) if dy else (2.5, road.h * 0.34)
        c.box(road.middle(*dash), mix(theme.ROAD, theme.CREAM, 0.4))
    c.outline(sea.inset(-2), mix(theme.ROAD, theme.CREAM, 0.55), 0, 2)


def draw_square(
    c: Canvas, square: int, name: str, say: Language, holding: Holding | None, picture: Framed | None
) -> None:
    cell = layout.table(c.area).cells[square]
    look, card = widgets.look_of(square), cell.card
    size = _NAME * min(1.3, max(1, min(card.w / 105, card.h / 62)))
    priced, tall = bool(SQUARES[square].price) or square in TAXES, card.h > card.w * 1.15
    ground = theme.STONE if holding and holding.mortgaged else theme.CREAM
    if picture:
        # The label shrinks against the outer edge, and the photo takes the rest, road and all.
        whole, (dx, dy) = cell.whole.inset(1.5), cell.inward
        if dx and not tall:
            card, frame = (whole.cut_left if dx > 0 else whole.cut_right)(min(card.w, size * 5.9), 1)
            head, foot = card.cut_top(card.h * (0.58 if priced else 1))
        else:
            lines = 1 if c.text_width(name, size * 0.94, "narrow") < card.w - 2 else 3 if tall else 2
            heights = size * (lines + 0.35), size * (2.9 if tall else 1.5) * priced
            height = min(card.h, sum(heights))
            card = (card.cut_top if dy > 0 else card.cut_bottom)(height)[0]
            head, foot = card.cut_top(height - heights[1])
            frame = whole if dx else (whole.cut_top if dy > 0 else whole.cut_bottom)(height, 1)[1]
        picture.draw(c, frame, _RADIUS)
    elif SQUARES[square].price:
        head, foot = card.cut_top(card.h * (0.52 if tall else 0.56))
    else:
        c.box(card if square % 10 else cell.whole.inset(1.5), look.colour, _RADIUS)
        if square % 10 == 0:
            c.box(cell.road.inset(Space.TIGHT, 0), mix(look.colour, theme.ROAD, 0.16), 18)
        _plain_square(c, card, square, name, size)
        return
    c.box(head, look.colour, _RADIUS, TOP if priced else TOP | BOTTOM)
    c.text(
        head.inset(Space.TIGHT if " " in name else Space.HAIR, 1),
        name,
        size,
        look.ink,
        "centre",
        "narrow",
        hyphens=True,
    )
    if priced:
        c.box(foot, ground, _RADIUS, BOTTOM)
        _foot(c, foot.inset(Space.HAIR), square, say, holding, size, tall)


def _plain_square(c: Canvas, card: Box, square: int, name: str, size: float) -> None:
    look = widgets.look_of(square)
    inner = card.inset(Space.HAIR, 3)
    if square % 10 == 0 and card.w > card.h * 1.6:
        spot, rest = inner.inset(Space.SNUG, 0).cut_left(min(50, inner.h), Space.TIGHT)
        c.icon(look.icon, spot.middle(spot.w), look.ink)
        c.text(rest, name, size * 1.25, look.ink, "centre", "narrow", hyphens=True)
        return
    if square in TAXES:
        foot, inner = inner.cut_bottom(size * 1.15)
        c.text(foot, number(TAXES[square]), size, theme.RED, "centre", "narrow")
    spot, rest = inner.rows((1.1, 1) if c.text_width(name, size * 0.94, "narrow") < inner.w + 2 else (0.62, 1), 0)
    c.icon(look.icon, spot.middle(min(spot.h, spot.w * 0.6)), look.ink)
    c.text(rest, name, size, look.ink, "centre", "narrow", hyphens=True)


def _foot(c: Canvas, foot: Box, square: int, say: Language, holding: Holding | None, size: float, tall: bool) -> None:
    """The group's symbol and the price; or the owner, with the houses or the mortgage."""
    row, extra = foot.rows(2, 1) if tall else (foot.middle(foot.w, min(foot.h, size * 1.6)), foot)
    spot, rest = row.cut_left(size * 1.35, 1) if holding or not tall else (row, extra)
    c.icon(widgets.look_of(square).icon, spot.middle(size * 1.15), theme.SLATE)
    if not holding:
        c.text(rest, number(SQUARES[square].price or TAXES[square]), size, theme.INK, "centre", "narrow")
        return
    pill = rest
    if not tall:
        pill, extra = rest.cut_right(size * (1.7 if holding.houses or holding.mortgaged else 3), Space.HAIR)
    owner = theme.TOKENS[holding.token]
    c.box(pill, owner.colour, 6)
    c.icon(owner.icon, pill.middle(min(pill.h, pill.w) * 0.92), owner.ink)
    if holding.mortgaged and extra.w < size * 3:
        c.icon("bank", extra.middle(size * 1.2), theme.INK)
    elif holding.mortgaged:
        c.text(extra, say("deed.mortgaged-short"), size * 0.95, theme.INK, "centre", "narrow")
    elif holding.houses:
        hotel, badge = holding.houses == HOTEL, extra.middle(min(extra.w, size * 3), pill.h)
        c.box(badge, theme.RED if hotel else theme.NIGHT, 6)
        symbol, count = (badge, badge) if hotel else badge.inset(Space.HAIR, 0).columns((1.4, 1), 0)
        c.icon(
            "domain" if hotel else "home",
            symbol.middle(min(symbol.w, symbol.h * 0.9)),
            theme.WHITE if hotel else theme.GAIN,
        )
        if not hotel:
            c.text(count.inset(0, -3), str(holding.houses), size * 1.3, theme.WHITE, "centre", "bold")
