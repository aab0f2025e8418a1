"""The plain shapes, smooth and quick. pygame's own rounded boxes and polygons are jagged."""

from itertools import pairwise
from typing import Final

import pygame
from pygame import Surface

from game.desktop import sprites
from game.draw.colour import Colour
from game.draw.geometry import Rect
from game.draw.marks import ALL_CORNERS, Gradient, Polygon, Reflection

_LARGE_DISC: Final = 48
"""From this radius, a disc is drawn where it lies and gets no sprite."""
_FILL_BYPASSES_CACHE: Final = pygame.system.get_cpu_instruction_sets()["SSE2"]
"""With SSE, SDL's fill writes straight to memory. For a button, that takes ten times as long as two blending fills."""


def box(surface: Surface, rect: Rect, colour: Colour, radius: int, corners: int = ALL_CORNERS, width: int = 0) -> None:
    """Filled, or with a `width`, outlined."""
    x, y, w, h = rect
    r, clip = min(radius, w // 2, h // 2), surface.get_clip()
    across, down = w - 2 * r, h - 2 * r
    if width:
        parts = [(x + r, y, across, width), (x + r, y + h - width, across, width)]
        parts += [(x, y + r, width, down), (x + w - width, y + r, width, down)]
    elif r <= 0:
        parts = [rect]
    elif not (across or down) and r >= _LARGE_DISC and corners == ALL_CORNERS:
        pygame.draw.aacircle(surface, colour, (x + r, y + r), r - 1)
        return
    else:
        parts = [(x, y + r, w, down), (x + r, y, across, r), (x + r, y + h - r, across, r)]
    if r > 0:
        right, low = x + w - r, y + h - r
        spots = (x, y, r, r), (right, y, r, r), (right, low, r, r), (x, low, r, r)
        if showing := clip.collidelistall(spots):
            circle = sprites.circle(r, colour, width)
            quarters = (0, 0, r, r), (r, 0, r, r), (r, r, r, r), (0, r, r, r)
            for corner in showing:
                if corners >> corner & 1:
                    surface.blit(circle, spots[corner], quarters[corner])
                else:
                    parts.append(spots[corner])
    for part in parts:
        if not (visible := clip.clip(part)):
            continue
        if _FILL_BYPASSES_CACHE:
            surface.fill(colour, visible, pygame.BLEND_RGB_MIN)
            surface.fill(colour, visible, pygame.BLEND_RGB_MAX)
        else:
            surface.fill(colour, visible)


def prepare_box(rect: Rect, colour: Colour, radius: int, width: int) -> None:
    if 0 < (r := min(radius, rect[2] // 2, rect[3] // 2)) < _LARGE_DISC:
        sprites.circle(r, colour, width)


def veil(surface: Surface, rect: Rect, colour: Colour, opacity: float) -> None:
    """In strips, so that dimming the whole screen takes no second screen of memory."""
    area = surface.get_clip().clip(rect)
    strip = Surface((area.w, 16))
    strip.fill(colour)
    strip.set_alpha(round(255 * opacity))
    for y in range(area.top, area.bottom, strip.height):
        surface.blit(strip, (area.x, y), (0, 0, area.w, area.bottom - y))


def polygon(surface: Surface, shape: Polygon) -> None:
    ink, corners = shape.colour, [*shape.corners, shape.corners[0]]  # Closed: pygame fills a triangle another way.
    edges = list(pairwise(corners))
    # pygame rounds a row's ends down or up by the order of the edges. Filled both ways round, every row is rounded
    # outwards, and a smooth line one pixel further out meets the fill exactly.
    pygame.draw.polygon(surface, ink, corners)
    pygame.draw.polygon(surface, ink, [*corners[-2::-1], corners[-1]])
    outwards = 1 if sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) > 0 else -1
    for (x0, y0), (x1, y1) in edges:
        if y0 != y1:
            shift = outwards if y1 > y0 else -outwards
            pygame.draw.aaline(surface, ink, (x0 + shift, y0), (x1 + shift, y1))


def gradient(surface: Surface, rect: Rect, shape: Gradient) -> None:
    x, top, w, h = rect
    row = Surface((w, 1), pygame.SRCALPHA)
    stops = [(top + round(at * h), pygame.Color(*colour, round(255 * opacity))) for at, colour, opacity in shape.stops]
    for (start, first), (end, last) in pairwise(stops):
        for y in range(start, end):
            colour = first.lerp(last, (y - start) / (end - start))
            if colour.a == 255:
                surface.fill(colour, (x, y, w, 1))
            else:
                row.fill(colour)
                surface.blit(row, (x, y))


def reflection(surface: Surface, rect: Rect, shape: Reflection) -> None:
    x, top, w, _ = rect
    row = Surface((w, 1))
    for down, (sway, opacity) in enumerate(shape.rows):
        # The few pixels that the sway leaves bare keep those of the row before.
        row.blit(surface, (sway, 0), (x, top - 1 - down, w, 1))
        row.set_alpha(round(255 * opacity))
        surface.blit(row, (x, top + down))
