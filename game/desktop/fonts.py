"""Measuring and rendering text with SDL."""

from functools import cache
from typing import Final

import pygame

from game.draw.marks import FONT_FILES, Face, Text, ascent, descent
from game.paths import STATIC

_MASTERS: Final = (56, 128, 256)
"""Text is rendered at one of these sizes and reduced. SDL puts each letter on a whole pixel, which spaces small text
unevenly, and each size that it opens costs a millisecond and half a megabyte."""


@cache
def _font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(STATIC / "fonts" / FONT_FILES[face], size)


class SdlFonts:
    def width(self, word: str, face: Face) -> float:
        return _font(face, _MASTERS[0]).size(word)[0] / _MASTERS[0]


def render(text: Text, width: int) -> pygame.Surface:
    """The line, upright and of its mark's size."""
    size = text.size
    wanted = min(size * 1.4, max(size, _MASTERS[1]))
    font = _font(text.face, next((master for master in _MASTERS if master >= wanted), _MASTERS[-1]))
    line, zoom, rows = font.render(text.text, True, text.colour), font.point_size / size, ascent(size) + descent(size)
    # Cut to whole rows of the result, so that the baseline falls between two.
    part = pygame.Rect(0, font.get_ascent() - round(ascent(size) * zoom), line.width, round(rows * zoom))
    if line.get_rect().contains(part):
        padded = line.subsurface(part)
    else:
        padded = pygame.Surface(part.size, pygame.SRCALPHA, line)
        padded.fill((*text.colour, 0))
        padded.blit(line, (0, -part.y), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, (width, rows))
