"""Photos as sprites. Nothing here waits: a photo that is not ready is left out, and fills in later."""

from pathlib import Path
from typing import Literal

import pygame
from pygame import Surface

from game.boards import Catalogue, PhotoProblem
from game.desktop import sprites
from game.desktop.photos.thumbnails import Thumbnails
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box

Size = Literal["small", "large"]

_preloaded: dict[Path, Surface] = {}


class Gallery:
    def __init__(self, catalogue: Catalogue, cache: Path) -> None:
        self._catalogue = catalogue
        self.thumbnails = Thumbnails(cache)
        self._files: dict[str, dict[int, Path]] = {}
        self._admitted: set[tuple[Path, float]] = set()
        self._admitted_at = -1.0

    def refresh(self) -> None:
        """Look at the folders again."""
        self._files.clear()
        self._admitted.clear()
        self.thumbnails.refresh()

    def files(self, board: str) -> dict[int, Path]:
        if board not in self._files:
            self._files[board] = self._catalogue.photo_files(board)
        return self._files[board]

    def problem(self, source: Path | None) -> PhotoProblem | None:
        found = source and self.thumbnails.get(source, "small")
        return found if isinstance(found, PhotoProblem) else None

    def ready(self, c: Canvas, source: Path | None, size: Size = "small") -> Path | None:
        """The thumbnail to draw. Only one new one is let in for each frame, since loading takes milliseconds."""
        found = source and self.thumbnails.get(source, size)
        if not isinstance(found, Path):
            return None
        if (found, c.scale) not in self._admitted:
            if self._admitted_at == c.picture.time:
                c.picture.moving = True
                return None
            self._admitted_at = c.picture.time
            self._admitted.add((found, c.scale))
            if size == "large":
                # Loaded in this frame, and scaled in the next.
                _preloaded.clear()
                _preloaded[found], c.picture.moving = _load(found), True
                return None
        return found

    def sharpest(self, c: Canvas, source: Path | None) -> Path | None:
        """The large thumbnail, or the small one until that is ready."""
        return self.ready(c, source, "large") or self.ready(c, source)


def photo(c: Canvas, box: Box, thumbnail: Path, radius: float) -> None:
    """Fill the box, cropping and never squeezing."""
    rect = c.rect(box)
    w, h = (rect[3], rect[2]) if c.turn % 2 else rect[2:]
    r = round(radius * c.scale)
    sprite = sprites.cached((thumbnail, w, h, r, c.turn), lambda: sprites.turned(_cropped(thumbnail, w, h, r), c.turn))
    c.picture.marks.append((sprite, rect))


def _load(thumbnail: Path) -> Surface:
    try:
        return pygame.image.load(thumbnail).convert(sprites.alpha_model())
    except (OSError, pygame.error):  # The cache was cleared or damaged under us.
        return Surface((1, 1), pygame.SRCALPHA)


def _cropped(thumbnail: Path, w: int, h: int, r: int) -> Surface:
    image = _preloaded.pop(thumbnail, None) or _load(thumbnail)
    crop = pygame.Rect(0, 0, w, h).fit(image.get_rect())
    crop.size = max(1, crop.w), max(1, crop.h)
    sprite = pygame.transform.smoothscale(image.subsurface(crop.clamp(image.get_rect())), (w, h))
    if r:
        disc = sprites.circle(r, theme.WHITE, 0)
        for right, low in (0, 0), (1, 0), (1, 1), (0, 1):
            sprite.blit(disc, (right * (w - r), low * (h - r)), (right * r, low * r, r, r), pygame.BLEND_RGBA_MULT)
    return sprite
