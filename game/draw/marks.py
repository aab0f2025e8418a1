"""What a front end paints. A mark is a shape and the rectangle, in pixels, that it lies in and never leaves.

Marks are painted in order. They hold no pixels, and equal marks look the same, so a front end may keep whatever it
has made for one. A `turn` is the number of quarters that a shape is turned clockwise; its rectangle is as it lies
on the screen.
"""

from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path
from typing import Final, Literal

from msgspec import Struct

from game.draw.colour import Colour
from game.draw.geometry import Rect

Face = Literal["body", "bold", "narrow", "logo"]
FONT_FILES: Final[dict[Face, str]] = {
    "body": "FerjeSans-SemiBold.ttf",
    "bold": "FerjeSans-Bold.ttf",
    "narrow": "FerjeNarrow-SemiBold.ttf",
    "logo": "FerjeNarrow-ExtraBoldItalic.ttf",
}
"""In `static/fonts`."""
ALL_CORNERS: Final = 0b1111


class Fill(Struct, frozen=True, gc=False):
    """A filled box. A radius of half its side or more makes a square one a disc."""

    colour: Colour
    radius: int = 0
    corners: int = ALL_CORNERS
    """Which are rounded: the bits go clockwise from the top left."""


class Outline(Struct, frozen=True, gc=False):
    """A line along the inside of a box's edge."""

    colour: Colour
    radius: int
    width: int


class Text(Struct, frozen=True, gc=False):
    """One line, as wide as its rectangle, with its baseline `ascent(size)` below the top."""

    text: str
    face: Face
    size: int
    """Pixels to the em."""
    colour: Colour
    turn: int = 0
    cut: bool = False
    """Its paragraph did not fit, and was cut off."""


def ascent(size: int) -> int:
    return size


def descent(size: int) -> int:
    return ceil(size * 0.27)


class Drawing(Struct, frozen=True, gc=False):
    """SVG, as large as fits in the middle of its rectangle."""

    markup: str
    size: tuple[int, int]
    """The size, before it is turned, to make it at. The rectangle differs only for a moment's growing or shrinking."""
    turn: int = 0


class Photo(Struct, frozen=True, gc=False):
    """A thumbnail that fills its rectangle, cropped about the middle. It may be filled in some frames later."""

    thumbnail: Path
    radius: int = 0
    turn: int = 0
    part: tuple[float, float, float, float] | None = None
    """What to show instead of the middle: left, top, width and height, as fractions of the upright thumbnail."""


class Polygon(Struct, frozen=True, gc=False):
    colour: Colour
    corners: tuple[tuple[int, int], ...]
    """In the same pixels as the rectangle, not from its corner."""


class Gradient(Struct, frozen=True, gc=False):
    """From the top of its rectangle to the bottom."""

    stops: tuple[tuple[float, Colour, float], ...]
    """The place from 0 to 1, the colour there, and its opacity."""


class Reflection(Struct, frozen=True, gc=False):
    """Only in a painting: what has been painted above its rectangle, upside down."""

    rows: tuple[tuple[int, float], ...]
    """For each row of pixels, how far to the right it is moved, and its opacity."""


class Faded(Struct, frozen=True, gc=False):
    shape: Fill | Outline | Text | Drawing | Polygon
    opacity: float


class Painting:
    """Marks that cover a surface of their own, and are too slow to paint often. It is compared by identity."""

    __slots__ = ("__weakref__", "marks", "size")

    def __init__(self, size: tuple[int, int], marks: "list[Mark]") -> None:
        self.size, self.marks = size, marks


class Layer(Struct, frozen=True):
    """A painting, pixel for pixel. A front end paints it once, and keeps it for as long as the painting lives."""

    painting: Painting
    turn: int = 0


class Group:
    """Marks that are composed once, and reused from picture to picture. It is compared by identity."""

    __slots__ = ("__weakref__", "marks", "rects")

    def __init__(self, marks: "list[Mark]") -> None:
        self.marks, self.rects = marks, [rect for _, rect in marks]


Shape = Fill | Outline | Text | Drawing | Photo | Polygon | Gradient | Reflection | Faded | Layer | Group
Mark = tuple[Shape, Rect]


def flatten(marks: Iterable[Mark]) -> Iterator[Mark]:
    """With each group's marks in its place."""
    for mark in marks:
        if isinstance(mark[0], Group):
            yield from flatten(mark[0].marks)
        else:
            yield mark
