"""Marks as a picture file."""

import io
import os
from collections.abc import Sequence
from typing import Final, Literal

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ["SDL_VIDEODRIVER"] = "dummy"  # No window is opened, and there may be no screen.

import pygame
from PIL import Image

from game.desktop.fonts import SdlFonts
from game.desktop.painter import Painter
from game.draw.marks import Mark

FONTS: Final = SdlFonts()


def encode(marks: Sequence[Mark], size: tuple[int, int], kind: Literal["PNG", "WEBP"]) -> bytes:
    surface, file = pygame.Surface(size, 0, 32), io.BytesIO()
    Painter().paint(surface, marks)
    Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB")).save(file, kind, quality=72, method=6)
    return file.getvalue()
