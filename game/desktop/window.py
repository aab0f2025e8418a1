"""Opening the window, with the SDL hints that a shared touchscreen needs."""

import os
from io import BytesIO
from typing import Final

import pygame

from game.draw import svg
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


def open_window(size: tuple[int, int] | None, kiosk: bool) -> pygame.Window:
    for hint, value in (_HINTS | _KIOSK_HINTS if kiosk else _HINTS).items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
        pygame.font.init()
        # With no screen, SDL falls back to drivers that show nothing, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise UserError("there is no screen to open a window on")
        desktop = pygame.display.get_desktop_sizes()[0]
        if kiosk:
            # With no window manager, touches are offset unless the window is made at the desktop's size and corner.
            window = pygame.Window(_TITLE, desktop, (0, 0), fullscreen_desktop=True, allow_high_dpi=True)
            window.grab_keyboard = True
            pygame.mouse.set_visible(False)
        else:
            fitting = min(layout.LONG, desktop[0]), min(layout.SHORT, desktop[1])
            window = pygame.Window(_TITLE, size or fitting, resizable=True, allow_high_dpi=True)
            window.minimum_size = 320, 320
            window.set_icon(pygame.image.load_sized_svg(BytesIO(svg.art("icon").encode()), (64, 64)))
        window.get_surface()
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from None
    return window
