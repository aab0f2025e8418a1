"""Where the figures stand: all at full size, on the road, and none in front of another."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.draw.geometry import Box
from game.rules.position import MAX_PLAYERS
from game.ui.board_view import layout
from game.ui.board_view.layout import FIGURE, KERB, Cell

SIGN: Final = 28
"""The height of a corner's name."""
_LANE: Final = 74
"""The height of a place on a corner: a figure, and the hourglasses over it."""


class Place(NamedTuple):
    square: int
    waiting: bool = False


def bays(cell: Cell) -> list[Box]:
    """The four places on a corner, from the farthest from the road to the nearest."""
    card, (dx, dy) = cell.card, cell.inward
    rows = 1 if card.w >= MAX_PLAYERS * FIGURE[0] else 2
    ground = (card.cut_bottom if dy > 0 else card.cut_top)(rows * _LANE)[0]
    return [bay for row in ground.rows(rows, 0)[:: int(dy)] for bay in row.columns(MAX_PLAYERS // rows, 0)[:: int(dx)]]


def spot(cell: Cell) -> Box:
    """Where a figure stands that has the square to itself."""
    (dx, dy), road = cell.inward, cell.road
    if dx and dy:
        return _in_bay(bays(cell)[-1])
    if dx:
        return road.middle(*FIGURE).moved(dx * KERB / 2, 0)
    return road.inset(0, 1).cut_bottom(FIGURE[1])[0].middle(*FIGURE)


def _in_bay(bay: Box) -> Box:
    return bay.inset(0, 1).cut_bottom(FIGURE[1])[0].middle(*FIGURE)


@lru_cache(maxsize=8)
def standing(area: Box, places: tuple[Place | None, ...]) -> tuple[Box | None, ...]:
    """A spot for each player who has a place."""
    cells = layout.table(area).cells
    present = sorted((place, player) for player, place in enumerate(places) if place)
    spots: dict[int, Box] = {}
    for corner in range(0, len(cells), 10):
        free = bays(cells[corner])
        for place, player in present:
            if place.square == corner:
                spots[player] = _in_bay(free.pop(0 if place.waiting else -1))
        on_side = {player: spot(cells[place.square]) for place, player in present if 0 < place.square - corner < 10}
        spots |= _lined_up(on_side, cells[corner + 1], cells[corner + 9])
    return tuple(spots.get(player) for player in range(len(places)))


def _lined_up(wanted: dict[int, Box], first: Cell, last: Cell) -> dict[int, Box]:
    """Figures that want the same stretch of road queue up along it, each as near its own square as it can."""
    axis = 0 if first.inward[1] else 1
    length = FIGURE[axis]
    start, end = sorted((first.road[axis], last.road[axis]))
    end += first.road[axis + 2]
    players = sorted(wanted, key=lambda player: wanted[player][axis])
    # With the room of those before it taken off, no figure may be behind the one before: pool those that would be.
    pools: list[list[float]] = []
    for index, player in enumerate(players):
        pools.append([wanted[player][axis] - index * length])
        while len(pools) > 1 and sum(pools[-2]) / len(pools[-2]) > sum(pools[-1]) / len(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    fronts = (min(max(sum(pool) / len(pool), start), end - len(players) * length) for pool in pools for _ in pool)
    spots = {}
    for index, (player, front) in enumerate(zip(players, fronts, strict=True)):
        shift = front + index * length - wanted[player][axis]
        spots[player] = wanted[player].moved(*((0, shift) if axis else (shift, 0)))
    return spots
