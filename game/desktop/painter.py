"""Painting marks on a surface. Only what differs from the last picture is painted."""

from collections.abc import Iterator, Sequence
from typing import Final, assert_never
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.desktop import brush, sprites
from game.desktop.photo_sprites import PhotoSprites
from game.draw import marks as shapes
from game.draw.damage import damage, merged
from game.draw.geometry import Rect
from game.draw.marks import Faded, Fill, Layer, Mark, Painting, Shape

_MOST: Final = 0.6
"""What lies under a filled box that covers this share of an area is painted only round the box."""
_MUCH: Final = 0.25
"""When more than this share of the surface is to be painted, its new drawings are made on two cores."""


class Painter:
    def __init__(self) -> None:
        self._painted: Sequence[Mark] | None = None
        self._photos = PhotoSprites()
        self._paintings: WeakKeyDictionary[Painting, dict[int, Surface]] = WeakKeyDictionary()
        self.unfinished: list[Rect] = []
        """Where photos have yet to be filled in, by painting the same marks again."""

    def forget(self) -> None:
        """The surface no longer holds the last picture."""
        self._painted = None

    def paint(self, surface: Surface, marks: Sequence[Mark]) -> list[Rect]:
        """Bring the surface up to date. Returns the areas that changed."""
        size = surface.size
        areas = [(0, 0, *size)] if self._painted is None else damage(self._painted, marks, size)
        if self.unfinished:
            areas, self.unfinished = merged(areas + self.unfinished, size), []
        self._painted = marks
        self._photos.next_frame()
        if sum([w * h for _, _, w, h in areas]) > _MUCH * size[0] * size[1]:
            sprites.make_drawings(self._drawings(marks))
        rects = [rect for _, rect in marks] if areas else []
        for area in map(pygame.Rect, areas):
            self._paint_area(surface, area, [marks[index] for index in area.collidelistall(rects)])
        surface.set_clip(None)
        return areas

    def prepare(self, marks: Sequence[Mark]) -> None:
        """Make the sprites of marks that will soon be painted."""
        nowhere = Surface((0, 0))
        for shape, rect in shapes.flatten(marks):
            if isinstance(shape, Fill | shapes.Outline):
                brush.prepare_box(rect, shape.colour, shape.radius, 0 if isinstance(shape, Fill) else shape.width)
            else:
                self.draw(nowhere, shape, rect)

    def _drawings(self, marks: Sequence[Mark]) -> Iterator[shapes.Drawing]:
        """Those that it takes to paint the marks."""
        for shape, _ in marks:
            if type(shape) is shapes.Drawing:
                yield shape
            elif type(shape) is shapes.Group:
                yield from self._drawings(shape.marks)
            elif type(shape) is Layer and shape.painting not in self._paintings:
                yield from self._drawings(shape.painting.marks)

    def _paint_area(self, surface: Surface, area: pygame.Rect, marks: list[Mark]) -> None:
        most = _MOST * area.w * area.h
        for index in range(len(marks) - 1, 0, -1):
            shape, rect = marks[index]
            if type(shape) is Fill and rect[2] * rect[3] > most:
                hidden = area.clip(pygame.Rect(rect).inflate(0, -2 * shape.radius))
                if hidden.w * hidden.h > most:
                    for strip in _around(hidden, area):
                        surface.set_clip(strip)
                        self._draw_visible(surface, marks[:index])
                    marks = marks[index:]
                    break
        surface.set_clip(area)
        for shape, rect in marks:
            self.draw(surface, shape, rect)

    def _draw_visible(self, surface: Surface, marks: Sequence[Mark]) -> None:
        shows = surface.get_clip().colliderect
        for shape, rect in marks:
            if shows(rect):
                self.draw(surface, shape, rect)

    def draw(self, surface: Surface, shape: Shape, rect: Rect) -> None:
        """One mark, within the surface's clip."""
        match shape:
            case Fill():
                brush.box(surface, rect, shape.colour, shape.radius, shape.corners)
            case shapes.Text():
                surface.blit(sprites.line(shape, rect[3] if shape.turn % 2 else rect[2]), rect)
            case shapes.Drawing():
                sprite, zoom = sprites.drawing(shape), (rect[2] + rect[3]) / sum(shape.size)
                sprite = sprite if zoom == 1 else pygame.transform.smoothscale_by(sprite, zoom)
                surface.blit(sprite, sprite.get_rect(center=pygame.Rect(rect).center).clamp(rect), (0, 0, *rect[2:]))
            case shapes.Group():
                marks = shape.marks
                for index in surface.get_clip().collidelistall(shape.rects):
                    self.draw(surface, *marks[index])
            case shapes.Outline():
                brush.box(surface, rect, shape.colour, shape.radius, width=shape.width)
            case Layer():
                surface.blit(self._layer(shape), rect)
            case shapes.Photo():
                if photo := self._photos.get(shape, rect[2:]):
                    surface.blit(photo, rect)
                else:
                    self.unfinished.append(rect)
            case Faded():
                self._draw_faded(surface, shape, rect)
            case shapes.Polygon():
                brush.polygon(surface, shape)
            case shapes.Gradient():
                brush.gradient(surface, rect, shape)
            case shapes.Reflection():
                brush.reflection(surface, rect, shape)
            case _:
                assert_never(shape)

    def _draw_faded(self, surface: Surface, faded: Faded, rect: Rect) -> None:
        if isinstance(faded.shape, Fill) and not faded.shape.radius:
            brush.veil(surface, rect, faded.shape.colour, faded.opacity)
        elif area := surface.get_clip().clip(rect):
            # The shape is drawn in full, and what lay under it is laid back over it.
            under = surface.subsurface(area).copy()
            self.draw(surface, faded.shape, rect)
            under.set_alpha(round(255 * (1 - faded.opacity)))
            surface.blit(under, area)

    def _layer(self, layer: Layer) -> Surface:
        turns = self._paintings.setdefault(layer.painting, {})
        if not turns:
            turns[0] = Surface(layer.painting.size)
            self._draw_visible(turns[0], layer.painting.marks)
        if layer.turn not in turns:
            turns[layer.turn] = sprites.turned(turns[0], layer.turn)
        return turns[layer.turn]


def _around(hole: pygame.Rect, area: pygame.Rect) -> list[pygame.Rect]:
    strips = (
        (area.x, area.y, area.w, hole.y - area.y),
        (area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        (area.x, hole.y, hole.x - area.x, hole.h),
        (hole.right, hole.y, area.right - hole.right, hole.h),
    )
    return [strip for strip in map(pygame.Rect, strips) if strip]
