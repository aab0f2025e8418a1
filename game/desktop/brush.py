"""Quick, smooth shapes for a large landscape, where rasterising the whole as SVG would be slow."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame.typing import ColorLike

Point = tuple[float, float]


def polygon(surface: pygame.Surface, colour: ColorLike, points: Sequence[Point]) -> None:
    """A filled polygon with anti-aliased edges, its corners on whole pixels."""
    ink = pygame.Color(colour)
    corners = [(round(x), round(y)) for x, y in (*points, points[0])]  # Closed: pygame fills a triangle another way.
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


def gradient(stops: Sequence[tuple[float, ColorLike]], rows: int) -> list[pygame.Color]:
    """A colour for each row, through stops placed from 0 to 1."""
    colours: list[pygame.Color] = []
    for (start, first), (end, last) in pairwise(stops):
        count = round(end * rows) - round(start * rows)
        blend, towards = pygame.Color(first).lerp, pygame.Color(last)
        colours += [blend(towards, row / count) for row in range(count)]
    return colours


def veil(surface: pygame.Surface, top: int, colours: Sequence[pygame.Color]) -> None:
    """Lay a translucent colour over each row from `top` down."""
    row = pygame.Surface((surface.width, 1), pygame.SRCALPHA)
    for y, colour in enumerate(colours, top):
        row.fill(colour)
        surface.blit(row, (0, y))
