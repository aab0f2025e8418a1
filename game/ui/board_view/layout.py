"""Where the squares, the road, the stage and the players' cards lie, for a window of any shape."""

from functools import lru_cache
from itertools import permutations
from typing import Final

from msgspec import Struct

from game.draw.geometry import Box, Point

LONG: Final = 1280
SHORT: Final = 800
"""The window is at least this many units one way and LONG the other."""
STAGE: Final = 560
"""The side of the stage, in its own units."""
CLEAR: Final = Box(34, 34, 492, 492)
"""The part of the stage that no figure stands in front of, whichever way it is turned."""
FIGURE: Final = 48, 60
KERB: Final = 6
_STRIP: Final = 160
"""Room on each side of the stage for cards and buttons."""
_GAP: Final = 4
_PARKED: Final = 28
"""How deep the road is where it passes outside the stage."""


def scale_for(size: tuple[int, int]) -> float:
    return min(max(size) / LONG, min(size) / SHORT)


class Cell(Struct, frozen=True):
    card: Box
    """Where its name, picture and price are."""
    road: Box
    """The stretch of road in front of it. A corner has the road on its own card."""
    inward: Point
    whole: Box


class SidePanel(Struct, frozen=True):
    """The space between two players' cards."""

    buttons: tuple[Box, Box]
    sign: Box


class TableLayout(Struct, frozen=True):
    cells: tuple[Cell, ...]
    road: Box
    """Its outer edge."""
    sea: Box
    stage: Box
    cards: tuple[Box, ...]
    """Squares with room for a card that faces any side, clockwise from the bottom left."""
    side_panels: tuple[SidePanel, SidePanel]


@lru_cache(maxsize=2)
def table(area: Box) -> TableLayout:
    wide = area.w >= area.h
    thin = 120 + min(44, (min(area.w, area.h) - SHORT) * 0.2)
    thick = 200 + min(70, (max(area.w, area.h) - LONG) * 0.14)
    dx, dy = FIGURE[0] + KERB, FIGURE[1] + 2
    # The squares between the corners are as long as the sides of `ring`.
    ring = area.inset(thick, thin) if wide else area.inset(thin, thick)
    road = ring.inset(-dx, -_PARKED) if wide else ring.inset(-_PARKED, -dy)
    clear = road.inset(dx, dy)
    across, along = (clear.w, clear.h) if wide else (clear.h, clear.w)
    stage = ring.middle(min(ring.w, ring.h, across - 2 * _STRIP))

    # Beside the stage, lay out as if the window were wide, then mirror in the diagonal if it is tall.
    def placed(x: float, y: float, w: float, h: float) -> Box:
        return Box(clear.x + x, clear.y + y, w, h) if wide else Box(clear.x + y, clear.y + x, h, w)

    card = min((across - stage.w) / 2 - 2 * _GAP, (along - 100) / 2.5, 200)
    near, far, low = _GAP, across - _GAP - card, along - _GAP - card
    corners = (
        [(near, low), (near, near), (far, near), (far, low)]
        if wide
        else [(far, near), (near, near), (near, low), (far, low)]
    )
    half = (card - _GAP) / 2
    between = card + 2 * _GAP

    def side_panel(x: float, outer: float, inner: float) -> SidePanel:
        """The two buttons are level with each other in either shape. Upright, they are in the `outer` half."""
        if wide:
            y = low - 2 * _GAP - half
            buttons = placed(x, y, half, half), placed(x + half + _GAP, y, half, half)
            return SidePanel(buttons, placed(x, between, card, y - _GAP - between))
        buttons = placed(outer, (along - card) / 2, half, half), placed(outer, (along + _GAP) / 2, half, half)
        return SidePanel(buttons, placed(inner, between, half, along - 2 * between))

    left, right = side_panel(near, near, near + half + _GAP), side_panel(far, far + half + _GAP, far)
    # The figures at the bottom are taller than their road, and stand in front of the water.
    sea = Box(clear.x, clear.y, clear.w, clear.h + 14)
    cards = tuple(placed(x, y, card, card) for x, y in corners)
    return TableLayout(_cells(area, ring, road, sea), road, sea, stage, cards, (left, right))


def _cells(area: Box, ring: Box, road: Box, sea: Box) -> tuple[Cell, ...]:
    """Clockwise from Start at the bottom right."""
    xs = [0, *(ring.x + ring.w * step / 9 for step in range(10)), area.w]
    ys = [0, *(ring.y + ring.h * step / 9 for step in range(10)), area.h]
    spots = [(10 - n, 10) for n in range(10)] + [(0, 10 - n) for n in range(10)]
    spots += [(n, 0) for n in range(10)] + [(10, n) for n in range(10)]
    cells = []
    for column, row in spots:
        box = Box(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])
        if row in (0, 10) and column in (0, 10):
            card, lane, inward = box, box, (-1 if column else 1, -1 if row else 1)
        elif row in (0, 10):
            card = (box.cut_bottom if row else box.cut_top)(road.y)[0]
            top, bottom = (sea.bottom, road.bottom) if row else (road.y, sea.y)
            lane, inward = Box(box.x, top, box.w, bottom - top), (0, -1 if row else 1)
        else:
            card = (box.cut_right if column else box.cut_left)(road.x)[0]
            lane = Box(sea.right if column else road.x, box.y, sea.x - road.x, box.h)
            inward = -1 if column else 1, 0
        cells.append(Cell(card.inset(1.5), lane, inward, box))
    return tuple(cells)


@lru_cache(maxsize=8)
def card_corners(sides: tuple[int, ...]) -> tuple[int, ...]:
    """A corner for each player's card, along their own edge as far as there is room."""
    cost = (0, 3, 3, 1)
    return min(
        permutations(range(4), len(sides)),
        key=lambda corners: sum(cost[(corner - side) % 4] for corner, side in zip(corners, sides, strict=True)),
    )
