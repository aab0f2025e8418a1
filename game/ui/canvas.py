"""Composing a picture in logical units. A canvas can be scaled and turned, and what it draws is still pixel-crisp."""

from collections.abc import Callable, Hashable, Mapping
from typing import Final, Literal

import pygame
from msgspec import Struct
from pygame import Surface

from game.desktop import sprites
from game.desktop.fonts import CAP_HEIGHT, LEADING, Face, ascent, fit, width_of
from game.ui.board_view.layout import scale_for
from game.ui.geometry import Box, Point, Rect
from game.ui.picture import Group, Label, Picture, Shape
from game.ui.theme import CREAM, Colour

Align = Literal["left", "centre", "right"]

TOP: Final = 0b0011
BOTTOM: Final = 0b1100
LEFT: Final = 0b1001
_LARGER: Final = 1.22
_TURNS: Final = ((1, 0), (0, 1), (-1, 0), (0, -1))
_ALIGN: Final = {"left": 0.0, "centre": 0.5, "right": 1.0}


class FrameState(Struct, frozen=True):
    """What every widget must know of the settings and of the fingers."""

    large_text: bool
    less_motion: bool
    pressed: Mapping[str, float]
    """The targets that a finger is on, and since when."""


class Canvas:
    __slots__ = ("_cos", "_sin", "_x", "_y", "area", "state", "picture", "scale", "turn")

    def __init__(
        self, picture: Picture, state: FrameState, area: Box, origin: Point, scale: float, turn: int = 0
    ) -> None:
        self.picture, self.state, self.area, self.scale, self.turn = picture, state, area, scale, turn
        self._x, self._y = origin
        self._cos, self._sin = _TURNS[turn][0] * scale, _TURNS[turn][1] * scale

    @staticmethod
    def over(size: tuple[int, int], picture: Picture, state: FrameState) -> "Canvas":
        """A canvas over a whole window."""
        scale = scale_for(size)
        return Canvas(picture, state, Box(0, 0, size[0] / scale, size[1] / scale), (0, 0), scale)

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

    def box(self, box: Box, colour: Colour, radius: float = 0, corners: int = 0b1111) -> None:
        corners = (corners << self.turn | corners >> 4 - self.turn) & 0b1111
        self.picture.marks.append((Shape(colour, round(radius * self.scale), 0, corners), self.rect(box)))

    def outline(self, box: Box, colour: Colour, radius: float, width: float) -> None:
        shape = Shape(colour, round(radius * self.scale), max(1, round(width * self.scale)))
        self.picture.marks.append((shape, self.rect(box)))

    def place(self, sprite: Surface, centre: Point) -> None:
        x, y = self.point(*centre)
        w, h = sprite.size
        self.picture.marks.append((sprite, (round(x - w / 2), round(y - h / 2), w, h)))

    def svg(self, markup: str, box: Box) -> None:
        self.place(sprites.svg(markup, round(box.w * self.scale), round(box.h * self.scale), self.turn), box.centre)

    def icon(self, name: str, box: Box, colour: Colour = CREAM) -> None:
        self.svg(sprites.icon(name, colour), box)

    def art(self, name: str, box: Box, zoom: float = 1) -> None:
        """`zoom` is for a moment's growing: it scales the finished sprite, which is far cheaper than drawing anew."""
        sprite = sprites.svg(sprites.art(name), round(box.w * self.scale), round(box.h * self.scale), self.turn)
        self.place(sprite if zoom == 1 else pygame.transform.smoothscale_by(sprite, max(0.05, zoom)), box.centre)

    def _pixels(self, size: float) -> int:
        return max(5, round(size * self.scale * (_LARGER if self.state.large_text else 1)))

    def text_width(self, text: str, size: float, face: Face = "body") -> float:
        return (width_of(text, face, self._pixels(size)) + 2) / self.scale

    def text_height(self, text: str, size: float, width: float, face: Face = "body") -> float:
        setting = fit(text, face, self._pixels(size), int(width * self.scale), 10_000)
        return (len(setting.lines) * setting.size * LEADING[face] + 1) / self.scale

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        colour: Colour = CREAM,
        align: Align = "left",
        face: Face = "body",
        *,
        top: bool = False,
        hyphens: bool = False,
    ) -> None:
        """Set text in the box, on as many lines as it has room for, and smaller than `size` only if it must."""
        scale = self.scale
        pixels, lines, whole = fit(text, face, self._pixels(size), int(box.w * scale), int(box.h * scale), hyphens)
        leading = pixels * LEADING[face] / scale
        middle = box.y + leading / 2 + (0 if top else (box.h - leading * len(lines)) / 2)
        # A sprite's own middle is not the middle of its capitals.
        above = ascent(face, pixels) - pixels * CAP_HEIGHT / 2
        for line in lines:
            if width_of(line, face, pixels):
                sprite = sprites.line(line, face, pixels, colour, self.turn)
                w, h = (sprite.height, sprite.width) if self.turn % 2 else sprite.size
                x = box.x + (box.w - w / scale) * _ALIGN[align]
                self.place(sprite, (x + w / scale / 2, middle + (h / 2 - above) / scale))
                ink = self.rect(Box(x, middle - pixels * 0.36 / scale, w / scale, pixels * 0.72 / scale))
                self.picture.labels.append(Label(line, ink, pixels, colour, whole, sprite))
            middle += leading

    def kept(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Reuse what `draw` composed for the last picture, if `key` is the same. It must add no targets."""
        picture = self.picture
        mark = picture.kept.get(key)
        if mark is None:
            outer = picture.marks, picture.labels
            picture.marks, picture.labels = [], []
            draw()
            rects = [rect for _, rect in picture.marks] or [(0, 0, 0, 0)]
            x, y, w, h = pygame.Rect(rects[0]).unionall(rects)
            mark = Group(picture.marks, picture.labels), (x, y, w, h)
            picture.marks, picture.labels = outer
        picture.groups[key] = mark
        picture.marks.append(mark)
