"""Opening the window, with the SDL hints that a shared touchscreen needs."""

import os
import sys
from collections.abc import Sequence
from io import BytesIO
from typing import Final

import pygame

from game.draw import svg
from game.draw.geometry import Rect
from game.errors import UserError
from game.ui.board_view import layout

_HINTS: Final = {
    # One touch is one press, and a click must not swallow a finger's release.
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_AUTO_CAPTURE": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}
_KIOSK_HINTS: Final = {"SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0", "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1"}
_TITLE: Final = "Ferjekøen"
_FRAME: Final = 40, 130
"""Points of the desktop that a new window leaves for its border, its title and the system's panels."""


def on_wayland() -> bool:
    """Also where the game runs through XWayland."""
    return sys.platform == "linux" and bool(os.environ.get("WAYLAND_DISPLAY"))


def default_size(desktop: tuple[int, int], scale: float) -> tuple[int, int]:
    """The table's own size, less where that does not fit, and more on a dense screen that tells of no scale."""
    scale = max(scale, min(desktop) / 1440)
    full = (layout.LONG, layout.SHORT) if desktop[0] >= desktop[1] else (layout.SHORT, layout.LONG)
    zoom = min(scale, *((room - frame * scale) / side for room, frame, side in zip(desktop, _FRAME, full, strict=True)))
    return max(320, round(full[0] * zoom)), max(320, round(full[1] * zoom))


def _system_scale() -> float:
    """Pixels to a point, on Windows, where SDL counts in pixels."""
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.user32.GetDpiForSystem()) / 96
    return 1


def _start_display(kiosk: bool) -> None:
    if on_wayland():
        from game.desktop import wayland

        wayland.start_display()
    else:
        if kiosk and sys.platform == "linux":
            # Once SDL has held off X's screen saver, the screen never goes off again. `Monitor` holds it off instead.
            os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver == "x11":
        # The picture is painted in memory, and X can share that. SDL would send it through OpenGL, even with no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    elif driver == "wayland":
        from game.desktop import sdl

        os.environ.pop("SDL_FRAMEBUFFER_ACCELERATION", None)  # Wayland has no other way.
        sdl.take_text_from_keys_only()
    # With no screen, SDL falls back to drivers that show nothing, and the game would seem to hang.
    elif driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise UserError("there is no screen to open a window on")


def present(window: pygame.Window, changed: Sequence[Rect]) -> None:
    whole = list(changed) == [(0, 0, *window.get_surface().size)]  # As the first is, so the start needs no ctypes.
    if not whole and sys.platform == "linux" and pygame.display.get_driver() == "x11":
        from game.desktop import sdl

        sdl.update(window, changed)
    else:
        window.flip()


def open_window(size: tuple[int, int] | None, kiosk: bool) -> pygame.Window:
    for hint, value in (_HINTS | _KIOSK_HINTS if kiosk else _HINTS).items():
        os.environ.setdefault(hint, value)
    try:
        _start_display(kiosk)
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        if kiosk:
            # With no window manager, touches are offset unless the window is made at the desktop's size and corner.
            window = pygame.Window(_TITLE, desktop, (0, 0), fullscreen_desktop=True, allow_high_dpi=True)
            window.grab_keyboard = True
            pygame.mouse.set_visible(False)
        else:
            size = size or default_size(desktop, _system_scale())
            window = pygame.Window(_TITLE, size, resizable=True, allow_high_dpi=True)
            window.minimum_size = 320, 320
            window.set_icon(pygame.image.load_sized_svg(BytesIO(svg.art("icon").encode()), (64, 64)))
        window.get_surface()
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from None
    return window
