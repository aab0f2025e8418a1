"""SDL's events, sorted into fingers and keys."""

import math
from collections.abc import Callable, Hashable
from typing import Final

import pygame
from pygame.event import Event

from game.ui.geometry import Point
from game.ui.input.controls import ENTER
from game.ui.view import View

_MOUSE: Final = "mouse"
_TRACKPAD: Final = -1
"""SDL_MOUSE_TOUCHID: a finger that is really the mouse."""
_COPY_SECONDS: Final = 0.7
_COPY_PIXELS: Final = 40
_ARROWS: Final = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ENTERS: Final = (pygame.K_RETURN, pygame.K_KP_ENTER)


class InputRouter:
    def __init__(self, display: View, wake: Callable[[], bool]) -> None:
        """`wake` is told of each tap and key, and says whether waking the screen used it up."""
        self.display, self.app, self.controls, self._wake = display, display.app, display.controls, wake
        self._touches: list[tuple[float, Point]] = []

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                self._finger(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP:
                self._mouse(event)
            case pygame.KEYDOWN:
                self._key(event.key, getattr(event, "mod", 0))
            case pygame.KEYUP if event.key in _ENTERS:
                self._up(ENTER, None)
            case pygame.TEXTINPUT if self.app.stack[-1].typed(event.text):
                self.controls.keyboard = False
                self.app.stale = True
            case pygame.QUIT | pygame.WINDOWCLOSE if not self.app.options.kiosk:
                self.app.quit()
            case pygame.WINDOWFOCUSLOST:
                # The releases may never come.
                self.controls.presses.clear()
                self.app.stale = True
            case pygame.WINDOWMINIMIZED if self.app.options.kiosk:
                self.display.window.restore()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.display.check_size()
                self.display.repaint()

    def _finger(self, event: Event) -> None:
        if event.touch_id == _TRACKPAD:
            return
        finger = event.touch_id, event.finger_id
        at = event.x * self.display.size[0], event.y * self.display.size[1]
        if event.type == pygame.FINGERMOTION:
            self.app.stale |= self.controls.moved(finger, at)
            return
        self._touches = [*self._touches[-9:], (self.app.now, at)]
        if event.type == pygame.FINGERUP:
            self._up(finger, at)
        else:
            # SDL sends its mouse copy of a touch first.
            self.controls.presses.pop(_MOUSE, None)
            self._down(finger, at)

    def _mouse(self, event: Event) -> None:
        if getattr(event, "touch", False) or getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            return
        # The mouse counts in points, which on a dense screen are larger than pixels.
        (w, h), (points_w, points_h) = self.display.size, self.display.window.size
        at = event.pos[0] * w / points_w, event.pos[1] * h / points_h
        if event.type == pygame.MOUSEMOTION:
            self.app.stale |= self.controls.moved(_MOUSE, at)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._up(_MOUSE, at)
        elif not self._copies_a_touch(at):
            self._down(_MOUSE, at)

    def _copies_a_touch(self, at: Point) -> bool:
        """Windows can send a touch again as a mouse click, without marking it."""
        now = self.app.now
        return any(now - when < _COPY_SECONDS and math.dist(at, where) < _COPY_PIXELS for when, where in self._touches)

    def _down(self, finger: Hashable, at: Point) -> None:
        if self.app.volume:
            self.app.sounds.prepare()  # While the finger is down, so that its release is not kept waiting.
        target = self.display.picture().target_at(*at)
        used = self._wake() or self.app.scene.hurry(target.id if target else None)
        self.controls.tapped(at, self.app.now, hurried=used)
        if not used:
            self.controls.down(finger, at, self.app.now)
        self.app.stale = True

    def _up(self, finger: Hashable, at: Point | None) -> None:
        if finger in self.controls.presses:
            if at:
                self.controls.tapped(at, self.app.now)
            if self.controls.up(finger, at):
                self.app.tell(self.app.say("common.hold-longer"))
            self.app.stale = True

    def _key(self, key: int, modifiers: int) -> None:
        app, controls = self.app, self.controls
        # AltGr arrives as Ctrl and Alt, and types a character.
        control = modifiers & pygame.KMOD_CTRL and not modifiers & pygame.KMOD_ALT
        if control and key == pygame.K_q:
            app.quit()
        elif self._wake():
            pass
        elif control and key == pygame.K_e and app.options.kiosk:
            app.set_unlocked(not app.unlocked)
            app.tell(app.say("notice.unlocked" if app.unlocked else "notice.locked"))
        elif key == pygame.K_BACKSPACE:
            app.stack[-1].typed("\b")
        elif key == pygame.K_ESCAPE:
            app.stack[-1].back()
        elif key == pygame.K_TAB:
            controls.tab(-1 if modifiers & pygame.KMOD_SHIFT else 1)
        elif key in _ARROWS:
            controls.arrow(*_ARROWS[key])
        elif key == pygame.K_SPACE and not app.scene.hurry(None):
            controls.space(app.now)
        elif key in _ENTERS and not app.scene.hurry(controls.chosen):
            typing = not controls.keyboard and app.stack[-1].typed("\n")
            if not typing:
                controls.enter(app.now)
        app.stale = True
