"""Composing a picture in logical units. A canvas can be scaled and turned, and what it draws is still pixel-crisp."""

from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Final, Literal, TypeVarTuple

from msgspec import Struct

from game.draw import svg
from game.draw.colour import Colour
from game.draw.geometry import Box, Point, Rect, bounds
from game.draw.marks import (
    ALL_CORNERS,
    Drawing,
    Face,
    Faded,
    Fill,
    Group,
    Layer,
    Outline,
    Painting,
    Photo,
    Shape,
    Text,
    ascent,
    descent,
)
from game.draw.picture import Picture, Run
from game.draw.text_layout import CAP_HEIGHT, LEADING, Fonts, Lines, fit, width_of

Align = Literal["left", "centre", "right"]
_Shown = TypeVarTuple("_Shown")

TOP: Final = 0b0011
BOTTOM: Final = 0b1100
LEFT: Final = 0b1001
"""The corners of a box to round."""
_LARGER: Final = 1.22
_LEAST_PIXELS: Final = 12
_LEAST_UNITS: Final = 20
"""The same at 800×480. In a window that is smaller still, text shrinks with all else."""
_TURNS: Final = ((1, 0), (0, 1), (-1, 0), (0, -1))
_ALIGN: Final = {"left": 0.0, "centre": 0.5, "right": 1.0}


class FrameState(Struct, frozen=True):
    """What every widget must know of the platform, the settings and the fingers."""

    fonts: Fonts
    ink: Colour
    """The colour of text and icons that are given none."""
    large_text: bool = False
    less_motion: bool = False
    pressed: Mapping[str, float] = {}
    """The targets that a finger is on, and since when."""


class Canvas:
    __slots__ = ("_cos", "_sin", "_x", "_y", "area", "picture", "scale", "state", "turn")

    def __init__(
        self, picture: Picture, state: FrameState, area: Box, origin: Point = (0, 0), scale: float = 1, turn: int = 0
    ) -> None:
        self.picture, self.state, self.area, self.scale, self.turn = picture, state, area, scale, turn
        self._x, self._y = origin
        self._cos, self._sin = _TURNS[turn][0] * scale, _TURNS[turn][1] * scale

    def facing(self, box: Box, side: int, width: float | None = None) -> "Canvas":
        """A canvas over `box` for somebody who sits at that side, `width` units wide as they see it."""
        w, h = (box.h, box.w) if side % 2 else (box.w, box.h)
        zoom = w / width if width else 1
        corner = (box.right if side in (1, 2) else box.x), (box.bottom if side in (2, 3) else box.y)
        area = Box(0, 0, w / zoom, h / zoom)
        return Canvas(self.picture, self.state, area, self.point(*corner), self.scale * zoom, (self.turn + side) % 4)

    def point(self, x: float, y: float) -> Point:
        return self._x + x * self._cos - y * self._sin, self._y + x * self._sin + y * self._cos

    def rect(self, box: Box) -> Rect:
        x, y, w, h = box
        cos, sin = self._cos, self._sin
        left, top = self._x + x * cos - y * sin, self._y + x * sin + y * cos
        x0, x1, y0, y1 = round(left), round(left + w * cos - h * sin), round(top), round(top + w * sin + h * cos)
        if x1 < x0:
            x0, x1 = x1, x0
        if y1 < y0:
            y0, y1 = y1, y0
        return x0, y0, x1 - x0, y1 - y0

    def elapsed(self, since: float, seconds: float) -> float:
        """From 0 to 1 over `seconds`. Until then, the picture is composed anew for every frame."""
        share = (self.picture.time - since) / seconds
        if share >= 1:
            return 1.0
        self.picture.moving = True
        return max(0.0, share)

    def motion(self, since: float, seconds: float) -> float:
        """As `elapsed`, for what is only for show: with less motion, it is over at once."""
        return 1.0 if self.state.less_motion else self.elapsed(since, seconds)

    def box(self, box: Box, colour: Colour, radius: float = 0, corners: int = ALL_CORNERS, opacity: float = 1) -> None:
        corners = (corners << self.turn | corners >> 4 - self.turn) & ALL_CORNERS
        fill = Fill(colour, round(radius * self.scale), corners)
        self.picture.marks.append((fill if opacity == 1 else Faded(fill, opacity), self.rect(box)))

    def outline(self, box: Box, colour: Colour, radius: float, width: float) -> None:
        shape = Outline(colour, round(radius * self.scale), max(1, round(width * self.scale)))
        self.picture.marks.append((shape, self.rect(box)))

    def _place(self, shape: Shape, centre: Point, w: int, h: int) -> None:
        """`w` and `h` are in pixels, before the turn. They stay the same wherever the shape lies."""
        x, y = self.point(*centre)
        if self.turn % 2:
            w, h = h, w
        self.picture.marks.append((shape, (round(x - w / 2), round(y - h / 2), w, h)))

    def svg(self, markup: str, box: Box, zoom: float = 1, opacity: float = 1) -> None:
        """`zoom` is for a moment's growing: it scales what is already made, which is far cheaper than drawing anew."""
        w, h = max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))
        drawing = Drawing(markup, (w, h), self.turn)
        shape = drawing if opacity == 1 else Faded(drawing, opacity)
        self._place(shape, box.centre, max(1, round(w * zoom)), max(1, round(h * zoom)))

    def icon(self, name: str, box: Box, colour: Colour | None = None) -> None:
        self.svg(svg.icon(name, colour or self.state.ink), box)

    def art(self, name: str, box: Box, zoom: float = 1, opacity: float = 1) -> None:
        self.svg(svg.art(name), box, zoom, opacity)

    def photo(
        self, thumbnail: Path, box: Box, radius: float = 0, part: tuple[float, float, float, float] | None = None
    ) -> None:
        """Fill the box, cropping and never squeezing."""
        self.picture.marks.append((Photo(thumbnail, round(radius * self.scale), self.turn, part), self.rect(box)))

    def layer(self, paint: Callable[[tuple[int, int]], Painting], box: Box) -> None:
        """Fill the box with a painting. `paint` is given its size in pixels, and should keep what it returns."""
        x, y, w, h = self.rect(box)
        w, h = max(1, w), max(1, h)
        self.picture.marks.append((Layer(paint((h, w) if self.turn % 2 else (w, h)), self.turn), (x, y, w, h)))

    def _pixels(self, size: float) -> int:
        return round(max(self.least_size, size) * self.scale * (_LARGER if self.state.large_text else 1))

    def _fit(self, box: Box, text: str, size: float, face: Face, hyphens: bool) -> Lines:
        width, height = int(box.w * self.scale), int(box.h * self.scale)
        return fit(
            self.state.fonts,
            text,
            face,
            self._pixels(size),
            width,
            height,
            hyphens,
            round(self.least_size * self.scale),
        )

    @property
    def least_size(self) -> float:
        """The smallest size that is easy to read. Text is smaller only where it cannot fit in any other way."""
        return min(_LEAST_PIXELS / self.scale, _LEAST_UNITS)

    def text_size(self, size: float) -> float:
        """The size that text asked for at `size` has where there is room for it."""
        return self._pixels(size) / self.scale

    def fits(self, box: Box, text: str, size: float, face: Face = "body", *, hyphens: bool = False) -> bool:
        """Whether the text is whole and easy to read in the box."""
        lines = self._fit(box, text, size, face, hyphens)
        return lines.whole and lines.size >= round(self.least_size * self.scale)

    def text_width(self, text: str, size: float, face: Face = "body") -> float:
        return (width_of(self.state.fonts, text, face, self._pixels(size)) + 2) / self.scale

    def text_height(self, text: str, size: float, width: float, face: Face = "body") -> float:
        fitted = fit(self.state.fonts, text, face, self._pixels(size), int(width * self.scale), 10_000)
        return (len(fitted.lines) * fitted.size * LEADING[face] + 1) / self.scale

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        colour: Colour | None = None,
        align: Align = "left",
        face: Face = "body",
        *,
        top: bool = False,
        hyphens: bool = False,
    ) -> None:
        """Set text in the box, on as many lines as it has room for, and smaller than `size` only if it must."""
        scale, fonts = self.scale, self.state.fonts
        pixels, lines, whole = self._fit(box, text, size, face, hyphens)
        leading, height = pixels * LEADING[face] / scale, ascent(pixels) + descent(pixels)
        # The middle of the capitals goes on the middle of the line.
        middle = box.y + leading / 2 + (0 if top else (box.h - leading * len(lines)) / 2)
        middle += (height / 2 - ascent(pixels) + pixels * CAP_HEIGHT / 2) / scale
        for line in lines:
            if width := width_of(fonts, line, face, pixels):
                x = box.x + (box.w - width / scale) * _ALIGN[align] + width / scale / 2
                shape = Text(line, face, pixels, colour or self.state.ink, self.turn, not whole)
                self._place(shape, (x, middle), width, height)
            middle += leading

    def cached(self, draw: Callable[["Canvas", *_Shown], object], *shown: *_Shown) -> None:
        """Call `draw(canvas, *shown)`, or reuse what it drew for a recent picture from the same values.

        So `draw` must look at nothing but those values, which must be frozen; and it must add no targets.
        """
        picture = self.picture
        key = draw, shown, self.area, self._x, self._y, self._cos, self._sin, self.state.large_text
        mark = picture.kept.get(key)
        if mark is None:
            outer, picture.marks = picture.marks, []
            draw(self, *shown)
            group, picture.marks = Group(picture.marks), outer
            mark = group, bounds(group.rects)
        picture.groups[key] = mark
        picture.marks.append(mark)

    def cached_run(self, draw: Callable[[], object], *all_it_shows: Hashable) -> None:
        """Call `draw`, or repeat the marks and targets that it added to the last picture for the same values.

        Unlike `cached`, it leaves the marks apart, so that a change to one of many groups repaints only that one.
        """
        picture = self.picture
        key = all_it_shows, self.area, self._x, self._y, self._cos, self._sin, self.state.large_text
        run = picture.reusable_runs.get(key)
        if run is None:
            outer, run = Run(picture.marks, picture.targets, picture.groups), Run([], [], {})
            picture.marks, picture.targets, picture.groups = run
            draw()
            picture.marks, picture.targets, picture.groups = outer
        picture.runs[key] = run
        picture.marks += run.marks
        picture.targets += run.targets
        picture.groups.update(run.groups)
