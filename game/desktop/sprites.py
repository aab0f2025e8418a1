"""Small pictures (text, icons, vector art), made at their exact pixel size and kept while they are in use."""

from collections.abc import Callable, Hashable
from functools import cache
from io import BytesIO
from typing import Final

import pygame
from pygame import Surface

from game.desktop.fonts import Face, render
from game.paths import STATIC
from game.ui.theme import Colour, code

_GENERATION_BYTES: Final = 5 * 2**20


class _Cache:
    """Two generations: whatever goes unused while one fills up is dropped."""

    def __init__(self) -> None:
        self.young: dict[Hashable, Surface] = {}
        self.old: dict[Hashable, Surface] = {}
        self.bytes = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        sprite = self.young.get(key)
        if sprite is None:
            sprite = self.old.get(key) or make()
            if self.bytes > _GENERATION_BYTES:
                self.young, self.old, self.bytes = {}, self.young, 0
            self.young[key] = sprite
            self.bytes += 4 * sprite.width * sprite.height + 512
        return sprite


cached: Final = _Cache().get
_drawn: Final = _Cache().get
"""Vector art is slow to make and comes back often, so passing text must not push it out."""


def turned(sprite: Surface, turn: int) -> Surface:
    """Turned clockwise by quarters."""
    return pygame.transform.rotate(sprite, -90 * turn) if turn else sprite


def line(text: str, face: Face, size: int, colour: Colour, turn: int) -> Surface:
    def make() -> Surface:
        return turned(line(text, face, size, colour, 0), turn) if turn else render(text, face, size, colour)

    return cached((text, face, size, colour, turn), make)


def svg(markup: str, w: int, h: int, turn: int = 0) -> Surface:
    """Vector art, as large as fits in `w` × `h` before it is turned."""

    def make() -> Surface:
        if turn:
            return turned(svg(markup, w, h), turn)
        sprite = pygame.image.load_sized_svg(BytesIO(markup.encode()), (max(w, 1), max(h, 1)))
        # SDL blits fastest when the channels are in the window's order.
        return sprite.convert(alpha_model())

    return _drawn((markup, w, h, turn), make)


@cache
def alpha_model() -> Surface:
    return Surface((1, 1), pygame.SRCALPHA, 32, (0xFF0000, 0xFF00, 0xFF, 0xFF000000))


def drawing(content: str, side: float = 24) -> str:
    return f'<svg width="{side}" height="{side}" viewBox="0 0 {side} {side}">{content}</svg>'


@cache
def art(name: str) -> str:
    return (STATIC / "art" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def icon_path(name: str) -> str:
    """The `<path>` of an icon, on a grid of 24."""
    markup = (STATIC / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return markup[markup.index("<path") : markup.rindex("</svg>")]


@cache
def icon(name: str, colour: Colour) -> str:
    return drawing(f'<g fill="{code(colour)}">{icon_path(name)}</g>')


def circle(radius: int, colour: Colour, width: int) -> Surface:
    """A disc, or a ring of that width. Its quarters are the corners of rounded boxes."""

    def make() -> Surface:
        paint = f'fill="none" stroke="{code(colour)}" stroke-width="{width}"' if width else f'fill="{code(colour)}"'
        shape = f'<circle cx="{radius}" cy="{radius}" r="{radius - width / 2}" {paint}/>'
        return svg(drawing(shape, 2 * radius), 2 * radius, 2 * radius)

    return cached((radius, colour, width), make)
