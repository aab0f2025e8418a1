"""Text and vector art as surfaces, made at their exact pixel size and kept while they are in use."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from io import BytesIO
from threading import Thread
from typing import Final, TypeVarTuple

import pygame
from msgspec.structs import replace
from pygame import Surface

from game.desktop import fonts
from game.draw import svg
from game.draw.colour import Colour
from game.draw.marks import Drawing, Text

_Arguments = TypeVarTuple("_Arguments")
_WORTH_A_THREAD: Final = 4
"""Drawings."""


class SpriteCache:
    """Two generations: whatever goes unused while one fills up is dropped."""

    def __init__(self, megabytes: int) -> None:
        """Of one generation."""
        self._limit = megabytes * 2**20
        self._young: dict[Hashable, Surface] = {}
        self._old: dict[Hashable, Surface] = {}
        self._bytes = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._young or key in self._old

    def get(self, key: Hashable, make: Callable[[*_Arguments], Surface], *arguments: *_Arguments) -> Surface:
        sprite = self._young.get(key)
        if sprite is None:
            sprite = self._old.get(key) or make(*arguments)
            if self._bytes > self._limit:
                self._young, self._old, self._bytes = {}, self._young, 0
            self._young[key] = sprite
            self._bytes += 4 * sprite.width * sprite.height + 512
        return sprite


_lines: Final = SpriteCache(4)
_drawings: Final = SpriteCache(5)
"""Vector art is slow to make and comes back often, so passing text must not push it out."""


def turned(sprite: Surface, turn: int) -> Surface:
    """Turned clockwise by quarters."""
    return pygame.transform.rotate(sprite, -90 * turn) if turn else sprite


def line(text: Text, width: int) -> Surface:
    return _lines.get(text, _render, text, width)


def _render(text: Text, width: int) -> Surface:
    return turned(line(replace(text, turn=0), width), text.turn) if text.turn else fonts.render(text, width)


def drawing(shape: Drawing) -> Surface:
    return _drawings.get(shape, _rasterise, shape)


def make_drawings(shapes: Iterable[Drawing]) -> None:
    """Make those that are missing, on two cores: pygame lets other threads run while it rasterises."""
    upright = {replace(shape, turn=0) for shape in shapes if shape not in _drawings}
    missing = [shape for shape in upright if shape not in _drawings]
    if len(missing) < _WORTH_A_THREAD:
        return
    waiting, made = iter(missing), list[tuple[Drawing, Surface]]()

    def work() -> None:
        for shape in waiting:
            made.append((shape, _load(shape)))

    helper = Thread(target=work)
    helper.start()
    work()
    helper.join()
    while made:
        shape, sprite = made.pop()
        _drawings.get(shape, in_window_order, sprite)


def _rasterise(shape: Drawing) -> Surface:
    if shape.turn:
        return turned(drawing(replace(shape, turn=0)), shape.turn)
    return in_window_order(_load(shape))


def _load(shape: Drawing) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(shape.markup.encode()), shape.size)


def in_window_order(sprite: Surface) -> Surface:
    """SDL blits fastest when the channels are in the window's order."""
    return sprite.convert(_alpha_model())


@cache
def _alpha_model() -> Surface:
    pygame.display.init()  # Converting needs it, though it opens no window.
    return Surface((1, 1), pygame.SRCALPHA, 32, (0xFF0000, 0xFF00, 0xFF, 0xFF000000))


def circle(radius: int, colour: Colour, width: int) -> Surface:
    """A disc, or a ring of that width. Its quarters are the corners of rounded boxes."""

    return _lines.get((radius, colour, width), _tinted_circle, radius, colour, width)


def _tinted_circle(radius: int, colour: Colour, width: int) -> Surface:
    paint = f'fill="none" stroke="#fff" stroke-width="{width}"' if width else 'fill="#fff"'
    shape = f'<circle cx="{radius}" cy="{radius}" r="{radius - width / 2}" {paint}/>'
    sprite = drawing(Drawing(svg.square(shape, 2 * radius), (2 * radius, 2 * radius))).copy()
    sprite.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return sprite
