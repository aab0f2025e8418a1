"""Which parts of the screen must be painted again when one picture follows another."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from operator import itemgetter
from typing import Final

from game.draw.geometry import Rect
from game.draw.marks import Mark

_NEAR: Final = 8
"""Areas within this many pixels of each other are painted as one."""
_THIN: Final = 50
"""A strip so many times as long as it is wide is painted by itself: joined to anything, it would take in far more."""
_WIDTH: Final = itemgetter(2)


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
    """Each frame runs this, so it works on edges and calls little. The widest go first, and swallow the most."""
    areas: list[tuple[int, int, int, int]] = []
    strips: list[Rect] = []
    width, height = size
    for x, y, w, h in sorted(set(rects), key=_WIDTH, reverse=True):
        left, top, right, bottom = x, y, x + w, y + h
        if left < 0 or top < 0 or right > width or bottom > height:
            left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        if left >= right or top >= bottom:
            continue
        if w > _THIN * h or h > _THIN * w:
            strips.append((left, top, right - left, bottom - top))
        else:
            _join(areas, left, top, right, bottom)
    return strips + [(left, top, right - left, bottom - top) for left, top, right, bottom in areas]


def _join(areas: list[tuple[int, int, int, int]], left: int, top: int, right: int, bottom: int) -> None:
    before, above, after, below = left - _NEAR, top - _NEAR, right + _NEAR, bottom + _NEAR
    for area in areas:
        x0, y0, x1, y1 = area
        if x0 < after and before < x1 and y0 < below and above < y1:
            if left < x0 or top < y0 or right > x1 or bottom > y1:
                areas.remove(area)
                _join(areas, min(left, x0), min(top, y0), max(right, x1), max(bottom, y1))
            return
    areas.append((left, top, right, bottom))
