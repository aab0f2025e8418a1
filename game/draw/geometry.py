"""Boxes in logical units, and rectangles in pixels."""

from collections.abc import Iterable
from typing import NamedTuple

Rect = tuple[int, int, int, int]
"""In pixels: x, y, width, height."""
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def middle(self, w: float, h: float | None = None) -> "Box":
        return Box.around(self.centre, w, h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, and the rest; likewise for the other three sides."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, shares: int | tuple[float, ...], gap: float = 8) -> list["Box"]:
        return [Box(x, self.y, w, self.h) for x, w in _split(self.x, self.w, shares, gap)]

    def rows(self, shares: int | tuple[float, ...], gap: float = 8) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _split(self.y, self.h, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = 8) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _split(start: float, length: float, shares: int | tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    weights = (1.0,) * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    parts = []
    for weight in weights:
        parts.append((start, weight * unit))
        start += weight * unit + gap
    return parts


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def centre_of(rect: Rect) -> Point:
    return rect[0] + rect[2] / 2, rect[1] + rect[3] / 2


def holds(rect: Rect, point: Point) -> bool:
    return rect[0] <= point[0] < rect[0] + rect[2] and rect[1] <= point[1] < rect[1] + rect[3]


def grown(rect: Rect, margin: int) -> Rect:
    return rect[0] - margin, rect[1] - margin, rect[2] + 2 * margin, rect[3] + 2 * margin


def overlap(a: Rect, b: Rect) -> Rect | None:
    left, top = max(a[0], b[0]), max(a[1], b[1])
    right, bottom = min(a[0] + a[2], b[0] + b[2]), min(a[1] + a[3], b[1] + b[3])
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None


def bounds(rects: Iterable[Rect]) -> Rect:
    """The least rectangle that holds them all."""
    edges = [(x, y, x + w, y + h) for x, y, w, h in rects] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    left, top = min(lefts), min(tops)
    return left, top, max(rights) - left, max(bottoms) - top
