"""The screen as a thing: whether it is on, and which way up."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.desktop.window import on_wayland
from game.owner import Rotation
from game.platform import Frame

if TYPE_CHECKING:
    from game.desktop.x11 import XScreen


class Monitor:
    """A kiosk on X11 runs the screen itself. Elsewhere the system does, and is only told when it may sleep."""

    def __init__(self, kiosk: bool) -> None:
        self._x: XScreen | None = None
        if kiosk and pygame.display.get_driver() == "x11" and not on_wayland():
            from game.desktop import x11

            with suppress(OSError):
                self._x = x11.XScreen()
        self._size = self._x.size() if self._x else None
        self._awake, self._off = True, False
        self._asked: Rotation | None = None
        self._has_been_turned = False

    @property
    def can_rotate(self) -> bool:
        return self._x is not None

    def obey(self, frame: Frame) -> bool:
        """Returns whether the screen was turned."""
        if (frame.keep_awake, frame.screen_off) != (self._awake, self._off):
            self._awake, self._off = frame.keep_awake, frame.screen_off
            if not self._x:
                pygame.display.set_allow_screensaver(not self._awake)
            elif self._off:
                self._x.switch_off()
            else:
                self._x.keep_on()
        asked, self._asked = self._asked, frame.rotation
        if not self._x or frame.rotation is None or frame.rotation == asked or frame.rotation == self._x.rotation():
            return False
        self._x.rotate(frame.rotation)
        return True

    def look(self) -> tuple[int, int] | None:
        """Called every few seconds. Returns the screen's size if it has changed."""
        if not self._x:
            return None
        if not self._off:
            self._x.keep_on()
        rotation = self._x.rotation()
        # Touches that were set up turned, on a screen that never is, are so for a reason.
        self._has_been_turned |= rotation != 0
        if self._has_been_turned:
            self._x.turn_touches(rotation)
        before, self._size = self._size, self._x.size()
        return self._size if self._size != before else None
