"""Photos as surfaces. Loading one takes milliseconds, so each frame does only one piece of that work."""

from pathlib import Path
from typing import Final

import pygame
from pygame import Surface

from game.desktop import sprites
from game.draw.marks import Photo

_LARGE: Final = 400_000
"""Pixels. A larger thumbnail is loaded in one frame, and scaled in the next."""


class PhotoSprites:
    def __init__(self) -> None:
        self._sprites = sprites.SpriteCache()
        self._loaded: tuple[Path, Surface] | None = None
        self._worked = False

    def next_frame(self) -> None:
        self._worked = False

    def get(self, photo: Photo, size: tuple[int, int]) -> Surface | None:
        """None if it must wait for another frame."""
        key = photo, size
        if key not in self._sprites:
            if self._worked:
                return None
            self._worked = True
            if not self._loaded or self._loaded[0] != photo.thumbnail:
                image = _load(photo.thumbnail)
                self._loaded = photo.thumbnail, image
                if image.width * image.height > _LARGE:
                    return None
        return self._sprites.get(key, lambda: self._make(photo, size))

    def _make(self, photo: Photo, size: tuple[int, int]) -> Surface:
        assert self._loaded is not None
        image, self._loaded = self._loaded[1], None
        w, h = size[::-1] if photo.turn % 2 else size
        crop = pygame.Rect(0, 0, w, h).fit(image.get_rect())
        crop.size = max(1, crop.w), max(1, crop.h)
        sprite = pygame.transform.smoothscale(image.subsurface(crop.clamp(image.get_rect())), (w, h))
        if r := photo.radius:
            disc = sprites.circle(r, (255, 255, 255), 0)
            for right, low in (0, 0), (1, 0), (1, 1), (0, 1):
                sprite.blit(disc, (right * (w - r), low * (h - r)), (right * r, low * r, r, r), pygame.BLEND_RGBA_MULT)
        return sprites.turned(sprite, photo.turn)


def _load(thumbnail: Path) -> Surface:
    try:
        return sprites.in_window_order(pygame.image.load(thumbnail))
    except (OSError, pygame.error):  # The cache was cleared or damaged under us.
        return Surface((1, 1), pygame.SRCALPHA)
