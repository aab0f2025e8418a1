"""Choosing between Wayland and XWayland. SDL 2 draws on Wayland only through OpenGL, and crashes without it."""

import ctypes
import os
from pathlib import Path

import pygame

from game.desktop import sdl
from game.errors import UserError


def _has_opengl() -> bool:
    try:
        for library in "libEGL.so.1", "libGLESv2.so.2":
            ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_gpu() -> bool:
    return any(Path("/dev/dri").glob("renderD*"))


def _start(driver: str) -> bool:
    pygame.display.quit()
    os.environ["SDL_VIDEODRIVER"] = driver
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return True


def _is_scaled() -> bool:
    window = pygame.Window(size=(100, 100), hidden=True, allow_high_dpi=True)
    scaled = sdl.pixel_width(window) > window.size[0]
    window.destroy()
    return scaled


def start_display() -> None:
    """XWayland is blurred on a scaled screen. On any other with no GPU it is as sharp, and many times faster."""
    chosen, opengl = os.environ.get("SDL_VIDEODRIVER"), _has_opengl()
    if chosen and (opengl or "wayland" not in chosen.lower()):
        pygame.display.init()
        return
    native = opengl and _start("wayland")
    if native and (_has_gpu() or _is_scaled()):
        return
    if not (_start("x11") or (native and _start("wayland"))):
        raise UserError("cannot open a window: Wayland needs XWayland, or OpenGL (in Debian, libegl1 and libgles2)")
