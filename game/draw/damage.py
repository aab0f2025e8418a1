"""Which parts of the screen must be painted again when one picture follows another."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Final

from game.draw.geometry import Rect, bounds, grown, overlap
from game.draw.marks import Mark

_NEAR: Final = 8
"""Areas within this many pixels of each other are painted as one."""


def damage(before: Sequence[Mark], after: Sequence[Mark], size: tuple[int, int]) -> list[Rect]:
    """Areas that do not overlap, and hold every mark that has come, gone, or changed places with another."""
    if before == after:
        return []
    changed = set(before).symmetric_difference(after)
    kept_before = [mark for mark in before if mark not in changed]
    kept_after = [mark for mark in after if mark not in changed]
    if kept_before != kept_after:
        changed.update(mark for old, new in zip_longest(kept_before, kept_after) if old != new for mark in (old, new))
    return merged((mark[1] for mark in changed if mark), size)


def merged(rects: Iterable[Rect], size: tuple[int, int]) -> list[Rect]:
    areas: list[Rect] = []
    left = top = right = bottom = 0
    # The widest first, since most of the others then lie inside the latest area.
    for rect in sorted(rects, key=lambda rect: -rect[2]):
        x, y, w, h = rect
        if left <= x and top <= y and x + w <= right and y + h <= bottom:
            continue
        if area := overlap(rect, (0, 0, *size)):
            while near := [other for other in areas if overlap(grown(area, _NEAR), other)]:
                areas = [other for other in areas if other not in near]
                area = bounds([area, *near])
            areas.append(area)
            left, top, right, bottom = area[0], area[1], area[0] + area[2], area[1] + area[3]
    return areas
