"""Photos as surfaces. Loading one takes milliseconds, so each frame loads only one."""

from pathlib import Path
from typing import Final

import pygame
from pygame import Surface

from game.desktop import sprites
from game.draw.marks import Photo

_LARGE: Final = 400_000
"""Pixels. A larger thumbnail is loaded in one frame, and scaled in the next."""
_KEPT: Final = 2
"""Thumbnails that stay loaded: a photo that is being dragged is shown both large and small."""


class PhotoSprites:
    def __init__(self) -> None:
        self._sprites = sprites.SpriteCache(3)
        self._loaded: dict[Path, Surface] = {}
        """The latest last."""
        self._worked = False

    def next_frame(self) -> None:
        self._worked = False

    def get(self, photo: Photo, size: tuple[int, int]) -> Surface | None:
        """None if it must wait for another frame."""
        key = photo, size
        if key not in self._sprites and photo.thumbnail not in self._loaded:
            if self._worked:
                return None
            self._worked, image = True, _load(photo.thumbnail)
            self._loaded = dict([*self._loaded.items(), (photo.thumbnail, image)][-_KEPT:])
            if image.width * image.height > _LARGE:
                return None
        return self._sprites.get(key, self._make, photo, size)

    def _make(self, photo: Photo, size: tuple[int, int]) -> Surface:
        image = self._loaded[photo.thumbnail]
        w, h = size[::-1] if photo.turn % 2 else size
        crop = pygame.Rect(0, 0, w, h).fit(image.get_rect())
        if photo.part:
            crop = pygame.Rect([round(share * side) for share, side in zip(photo.part, image.size * 2, strict=True)])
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
