"""A picture is a list of marks, and of the targets that can be tapped. Only what differs from the last is painted."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import pygame
from msgspec import Struct
from pygame import Surface

from game.desktop import sprites
from game.ui.geometry import Rect
from game.ui.theme import Colour


class Shape(NamedTuple):
    """A box, filled or outlined."""

    colour: Colour
    radius: int = 0
    width: int = 0
    corners: int = 0b1111
    """Which are rounded: the bits go clockwise from the top left."""


class Shade(NamedTuple):
    """Darkens what lies under it."""

    alpha: int


class Group:
    """Marks that are composed once and compared as one."""

    __slots__ = ("labels", "marks")

    def __init__(self, marks: "list[Mark]", labels: "list[Label]") -> None:
        self.marks, self.labels = marks, labels


Mark = tuple[Surface | Shape | Shade | Group, Rect]


class Label(Struct, gc=False):
    """A line of text as it was set, for the layout and contrast checks."""

    text: str
    rect: Rect
    size: int
    colour: Colour
    whole: bool
    sprite: Surface


class Target(Struct):
    id: str
    rect: Rect
    action: Callable[[], object]
    why: str | None = None
    """Why it can't be used now."""
    hold: float = 0
    """The seconds that it must be held."""
    repeats: bool = False
    button: bool = True
    """False for a square or a player's card, which are as big as the board makes them."""
    gold: bool = False
    spends: bool = False
    free: bool = False
    """The space bar presses it."""
    weighty: bool = False
    """It spends nothing, but a second press by mistake would still be felt."""


class Picture:
    def __init__(self, time: float, kept: dict[Hashable, Mark]) -> None:
        self.time = time
        self.marks: list[Mark] = []
        self.labels: list[Label] = []
        self.targets: list[Target] = []
        self.moving = False
        """Something in it is under way, so the next frame needs a new picture."""
        self.groups: dict[Hashable, Mark] = {}
        self.kept = kept
        """The previous picture's groups."""

    def target(self, name: str | None) -> Target | None:
        return next((target for target in self.targets if target.id == name), None)

    def target_at(self, x: float, y: float) -> Target | None:
        return next((target for target in reversed(self.targets) if pygame.Rect(target.rect).collidepoint(x, y)), None)

    def all_labels(self) -> list[Label]:
        return self.labels + [label for source, _ in self.marks if isinstance(source, Group) for label in source.labels]


def flatten(marks: list[Mark]) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark[0], Group):
            yield from flatten(mark[0].marks)
        else:
            yield mark


class Painter:
    def __init__(self) -> None:
        self._painted: set[Mark] | None = None

    def forget(self) -> None:
        """The surface no longer holds the last picture."""
        self._painted = None

    def paint(self, surface: Surface, marks: list[Mark]) -> bool:
        """Bring the surface up to date, and say whether it changed."""
        now = set(marks)
        screen = surface.get_rect()
        areas = [screen] if self._painted is None else _merged([rect for _, rect in now ^ self._painted], screen)
        self._painted = now
        rects = [rect for _, rect in marks]
        for area in areas:
            _paint_area(surface, area, [marks[index] for index in area.collidelistall(rects)])
        surface.set_clip(None)
        return bool(areas)


def _paint_area(surface: Surface, area: pygame.Rect, marks: list[Mark]) -> None:
    """What lies under a large filled box is painted only round its edges."""
    for index in range(len(marks) - 1, 0, -1):
        source, rect = marks[index]
        if type(source) is Shape and not source.width and rect[2] * rect[3] > 0.6 * area.w * area.h:
            hidden = area.clip(pygame.Rect(rect).inflate(0, -2 * source.radius))
            if hidden.w * hidden.h > 0.6 * area.w * area.h:
                under, marks = marks[:index], marks[index:]
                for strip in (
                    (area.x, area.y, area.w, hidden.y - area.y),
                    (area.x, hidden.bottom, area.w, area.bottom - hidden.bottom),
                    (area.x, hidden.y, hidden.x - area.x, hidden.h),
                    (hidden.right, hidden.y, area.right - hidden.right, hidden.h),
                ):
                    if visible := pygame.Rect(strip):
                        surface.set_clip(visible)
                        paint_marks(surface, [mark for mark in under if visible.colliderect(mark[1])])
                break
    surface.set_clip(area)
    paint_marks(surface, marks)


def _merged(rects: list[Rect], screen: pygame.Rect) -> list[pygame.Rect]:
    areas: list[pygame.Rect] = []
    area = pygame.Rect()
    # The widest first, since most of the others then lie inside it.
    for rect in sorted(rects, key=lambda rect: -rect[2]):
        if area.contains(rect) or not screen.colliderect(rect):
            continue
        area = screen.clip(rect)
        while (index := area.inflate(16, 16).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas


def paint_marks(surface: Surface, marks: list[Mark]) -> None:
    clip = surface.get_clip()
    for source, rect in marks:
        if isinstance(source, Surface):
            surface.blit(source, rect)
        elif isinstance(source, Shape):
            _paint_shape(surface, source, rect, clip)
        elif isinstance(source, Group):
            paint_marks(surface, [mark for mark in source.marks if clip.colliderect(mark[1])])
        else:
            strip = Surface((rect[2], 16))
            strip.set_alpha(source.alpha)
            for y in range(rect[1], rect[1] + rect[3], strip.height):
                surface.blit(strip, (rect[0], y))


def _paint_shape(surface: Surface, shape: Shape, rect: Rect, clip: pygame.Rect) -> None:
    colour, r, width, corners = shape
    x, y, w, h = rect
    r = min(r, w // 2, h // 2)
    if width:
        across, down = w - 2 * r, h - 2 * r
        parts = [(x + r, y, across, width), (x + r, y + h - width, across, width)]
        parts += [(x, y + r, width, down), (x + w - width, y + r, width, down)]
    else:
        parts = [(x, y + r, w, h - 2 * r), (x + r, y, w - 2 * r, r), (x + r, y + h - r, w - 2 * r, r)]
    if r > 0:
        circle = sprites.circle(r, colour, width)
        for bit, (right, low) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1))):
            corner = (x + right * (w - r), y + low * (h - r), r, r)
            if corners >> bit & 1:
                surface.blit(circle, corner, (right * r, low * r, r, r))
            else:
                parts.append(corner)
    for part in parts:
        if visible := clip.clip(part):
            surface.fill(colour, visible)
