"""Which parts of the screen must be painted again when one picture follows another."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Final

from game.draw.geometry import Rect
from game.draw.marks import Mark

_NEAR: Final = 8
"""Areas within this many pixels of each other are painted as one."""
_THIN: Final = 50
"""A strip so many times as long as it is wide is painted by itself: joined to anything, it would take in far more."""


def damage(before: Sequence[Mark], after: Sequence[Mark], size: tuple[int, int]) -> list[Rect]:
    """Areas that hold every mark that has come, gone, or changed places with another.

    Only thin strips may overlap other areas.
    """
    if before == after:
        return []
    changed = set(before).symmetric_difference(after)
    kept_before = [mark for mark in before if mark not in changed]
    kept_after = [mark for mark in after if mark not in changed]
    if kept_before != kept_after:
        changed.update(mark for old, new in zip_longest(kept_before, kept_after) if old != new for mark in (old, new))
    return merged((mark[1] for mark in changed if mark), size)


def merged(rects: Iterable[Rect], size: tuple[int, int]) -> list[Rect]:
    """Each frame runs this, so it works on edges and calls little."""
    areas: list[tuple[int, int, int, int]] = []
    strips: list[Rect] = []
    for x, y, w, h in set(rects):
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + w, size[0]), min(y + h, size[1])
        if left >= right or top >= bottom:
            continue
        if w > _THIN * h or h > _THIN * w:
            strips.append((left, top, right - left, bottom - top))
            continue
        while near := [
            area
            for area in areas
            if area[0] - _NEAR < right and left < area[2] + _NEAR and area[1] - _NEAR < bottom and top < area[3] + _NEAR
        ]:
            for area in near:
                areas.remove(area)
                left, top, right, bottom = (
                    min(left, area[0]),
                    min(top, area[1]),
                    max(right, area[2]),
                    max(bottom, area[3]),
                )
        areas.append((left, top, right, bottom))
    return strips + [(left, top, right - left, bottom - top) for left, top, right, bottom in areas]
