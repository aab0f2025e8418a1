"""The few SDL functions that pygame does not pass on. Linux only: there a module's libraries are reached through it."""

import ctypes
from collections.abc import Sequence
from itertools import chain
from typing import Final

import pygame

from game.draw.geometry import Rect

_SDL: Final = ctypes.CDLL(pygame.display.__file__)
_SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p
_TEXT_INPUT: Final = 0x303


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_SDL.SDL_GetWindowFromID(window.id))


def update(window: pygame.Window, areas: Sequence[Rect]) -> None:
    """As `flip`, but the X server is sent only these areas."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*chain.from_iterable(areas))
    _SDL.SDL_UpdateWindowSurfaceRects(_pointer(window), numbers, len(areas))


def pixel_width(window: pygame.Window) -> int:
    """Without making the window's surface, which on Wayland loads OpenGL."""
    width, height = ctypes.c_int(), ctypes.c_int()
    _SDL.SDL_GetWindowSizeInPixels(_pointer(window), ctypes.byref(width), ctypes.byref(height))
    return width.value


def take_text_from_keys_only() -> None:
    """Wayland raises its own on-screen keyboard for a window that asks for text. Real keys type all the same."""
    pygame.key.stop_text_input()
    _SDL.SDL_EventState(_TEXT_INPUT, 1)
