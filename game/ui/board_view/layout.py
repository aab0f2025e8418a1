"""Where the squares, the road, the stage and the players' cards lie, for a window of any shape."""

from functools import lru_cache
from itertools import permutations
from typing import Final, NamedTuple

from game.draw.geometry import Box, Point

LONG: Final = 1280
SHORT: Final = 800
"""The window is at least this many units one way and LONG the other."""
STAGE: Final = 560
"""The side of the stage, in its own units."""
ROAD: Final = 36
_STRIP: Final = 196
"""Room on each side of the stage for cards and buttons."""
_GAP: Final = 8


def scale_for(size: tuple[int, int]) -> float:
    return min(max(size) / LONG, min(size) / SHORT)


class Cell(NamedTuple):
    card: Box
    """Where its name and price are."""
    road: Box
    """The stretch of road where its tokens stand."""
    inward: Point
    whole: Box


class SidePanel(NamedTuple):
    """The space between two players' cards."""

    buttons: tuple[Box, Box]
    sign: Box


class TableLayout(NamedTuple):
    cells: tuple[Cell, ...]
    sea: Box
    stage: Box
    cards: tuple[Box, ...]
    """Clockwise from the bottom left."""
    side_panels: tuple[SidePanel, SidePanel]


@lru_cache(maxsize=2)
def table(area: Box) -> TableLayout:
    wide = area.w >= area.h
    thin = 106 + min(40, (min(area.w, area.h) - SHORT) * 0.14)
    thick = 154 + min(70, (max(area.w, area.h) - LONG) * 0.12)
    sea = area.inset(thick, thin) if wide else area.inset(thin, thick)
    across, along = max(sea.w, sea.h), min(sea.w, sea.h)
    stage = sea.middle(min(along - _GAP, across - 2 * _STRIP))

    # Beside the stage, lay out as if the window were wide, then mirror in the diagonal if it is tall.
    def placed(x: float, y: float, w: float, h: float) -> Box:
        return Box(sea.x + x, sea.y + y, w, h) if wide else Box(sea.x + y, sea.y + x, h, w)

    card = min((across - stage.w) / 2 - 2 * _GAP, (along - 228) / 2, 220)
    near, far, low = _GAP, across - _GAP - card, along - _GAP - card
    corners = (
        [(near, low), (near, near), (far, near), (far, low)]
        if wide
        else [(far, near), (near, near), (near, low), (far, low)]
    )
    half = (card - _GAP) / 2
    side_panels = [
        SidePanel(
            (placed(x, low - _GAP - half, half, half), placed(x + half + _GAP, low - _GAP - half, half, half)),
            placed(x, low - 2 * _GAP - half - 102, card, 102),
        )
        for x in (near, far)
    ]
    return TableLayout(
        _cells(area, sea),
        sea,
        stage,
        tuple(placed(x, y, card, card) for x, y in corners),
        (side_panels[0], side_panels[1]),
    )


def _cells(area: Box, sea: Box) -> tuple[Cell, ...]:
    """Clockwise from Start at the bottom right."""
    xs = [0, *(sea.x + sea.w * step / 9 for step in range(10)), area.w]
    ys = [0, *(sea.y + sea.h * step / 9 for step in range(10)), area.h]
    spots = [(10 - n, 10) for n in range(10)] + [(0, 10 - n) for n in range(10)]
    spots += [(n, 0) for n in range(10)] + [(10, n) for n in range(10)]
    cells = []
    for column, row in spots:
        box = Box(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])
        if row in (0, 10):
            (road, card), inward = (box.cut_top(ROAD), (0, -1)) if row else (box.cut_bottom(ROAD), (0, 1))
        else:
            (road, card), inward = (box.cut_left(ROAD), (-1, 0)) if column else (box.cut_right(ROAD), (1, 0))
        if row in (0, 10) and column in (0, 10):
            # A corner is all card, and its tokens stand on it, clear of its neighbours.
            road = road.inset(3, 0).moved(0, -6 * inward[1])
            card = (card.cut_bottom if row else card.cut_top)(card.h - 6)[0]
        cells.append(Cell(card.inset(1.5), road, inward, box))
    return tuple(cells)


def standing(cell: Cell, count: int) -> list[Box]:
    """Where `count` tokens stand on a square: all in sight, and none on its card."""
    (x, y), (dx, dy) = cell.road.centre, cell.inward
    length = cell.road.w if dy else cell.road.h
    abreast = count if length >= 100 else min(count, 2)
    size = min(42, length / abreast * (1.2 if abreast > 2 else 1))
    step = min(size, (length - size) / max(1, abreast - 1))
    spots = []
    for index in range(count):
        row, place = divmod(index, abreast)
        along = (place - (min(abreast, count - row * abreast) - 1) / 2) * step
        out = max(0, size - ROAD) / 2 + row * size * 0.85
        spots.append(Box.around((x + along * abs(dy) + out * dx, y + along * abs(dx) + out * dy), size))
    return spots


@lru_cache(maxsize=8)
def card_corners(sides: tuple[int, ...]) -> tuple[int, ...]:
    """A corner for each player's card, along their own edge as far as there is room."""
    cost = (0, 3, 3, 1)
    return min(
        permutations(range(4), len(sides)),
        key=lambda corners: sum(cost[(corner - side) % 4] for corner, side in zip(corners, sides, strict=True)),
    )
