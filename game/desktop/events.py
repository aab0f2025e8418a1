"""SDL's events as the game's inputs."""

import math
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Final, Literal

import pygame
from pygame.event import Event

from game.draw.geometry import Point
from game.platform import (
    Action,
    ActionName,
    CloseRequested,
    FilesGiven,
    Input,
    Interrupted,
    Pasted,
    Pointer,
    Scrolled,
    Typed,
)

_MOUSE: Final = "mouse"
_TRACKPAD: Final = -1
"""SDL_MOUSE_TOUCHID: a finger that is really the mouse."""
_COPY_SECONDS: Final = 0.7
_COPY_PIXELS: Final = 40
_PHASES: Final[dict[int, Literal["down", "move", "up"]]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_KEYS: Final[dict[int, ActionName]] = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_TAB: "next",
    pygame.K_RETURN: "press",
    pygame.K_KP_ENTER: "press",
    pygame.K_SPACE: "go-on",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "erase",
}
_CONTROL_KEYS: Final[dict[int, ActionName]] = {pygame.K_q: "quit", pygame.K_e: "unlock"}
_PASTE: Final = pygame.event.custom_type()


def ask_to_paste() -> None:
    pygame.event.post(Event(_PASTE))


def _is_paste(event: Event) -> bool:
    modifiers = getattr(event, "mod", 0)
    with_control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
    return event.type == _PASTE or (event.type == pygame.KEYDOWN and event.key == pygame.K_v and bool(with_control))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def _action(key: int, modifiers: int) -> ActionName:
    # AltGr arrives as Ctrl and Alt, and types a character.
    if modifiers & pygame.KMOD_CTRL and not modifiers & pygame.KMOD_ALT and key in _CONTROL_KEYS:
        return _CONTROL_KEYS[key]
    return "previous" if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT else _KEYS.get(key, "other")


def _in_pixels(point: Point, window: pygame.Window) -> Point:
    """The mouse counts in points, which on a dense screen are larger than pixels."""
    (w, h), (points_w, points_h) = window.get_surface().size, window.size
    return point[0] * w / points_w, point[1] * h / points_h


class EventReader:
    def __init__(self) -> None:
        self._touches: list[tuple[float, Point]] = []
        self._mouse_down = False
        self._click: tuple[float, Point] | None = None
        """The last whole click, until a touch has been taken for its twin."""
        self._twin: Hashable = None
        self._dropped: list[Path] = []

    def read(self, event: Event, window: pygame.Window, now: float) -> Iterator[Input]:
        match event.type:
            case _ if _is_paste(event):
                yield Pasted(_clipboard())
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            case pygame.DROPCOMPLETE:
                dropped, self._dropped = self._dropped, []
                yield FilesGiven(tuple(dropped))
            case pygame.MOUSEWHEEL:
                yield Scrolled(event.precise_y, _in_pixels(pygame.mouse.get_pos(), window))
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP if event.touch_id != _TRACKPAD:
                yield from self._finger(event, window, now)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP:
                yield from self._mouse(event, window, now)
            case pygame.KEYDOWN | pygame.KEYUP:
                yield Action(_action(event.key, getattr(event, "mod", 0)), event.type == pygame.KEYDOWN)
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield CloseRequested()
            case pygame.WINDOWFOCUSLOST:
                yield Interrupted()

    def _finger(self, event: Event, window: pygame.Window, now: float) -> Iterator[Input]:
        (w, h), phase = window.get_surface().size, _PHASES[event.type]
        at = event.x * w, event.y * h
        if phase != "move":
            self._touches = [*self._touches[-9:], (now, at)]
        if phase == "down" and self._mouse_down:
            # SDL sends its mouse copy of a touch first.
            self._mouse_down = False
            yield Pointer(_MOUSE, "cancel", at)
        finger = event.touch_id, event.finger_id
        if phase == "down":
            # An unmarked copy can come whole before its touch, and has then done the pressing.
            click, self._click = self._click, None
            if click and now - click[0] < _COPY_SECONDS and math.dist(at, click[1]) < _COPY_PIXELS:
                self._twin = finger
        if finger != self._twin:
            yield Pointer(finger, phase, at)
        elif phase == "up":
            self._twin = None

    def _mouse(self, event: Event, window: pygame.Window, now: float) -> Iterator[Input]:
        if getattr(event, "touch", False) or getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            return
        at, phase = _in_pixels(event.pos, window), _PHASES[event.type]
        if not self._copies_a_touch(at, now) if phase == "down" else self._mouse_down:
            self._mouse_down = phase != "up"
            self._click = (now, at) if phase == "up" else None
            yield Pointer(_MOUSE, phase, at)

    def _copies_a_touch(self, at: Point, now: float) -> bool:
        """Windows can send a touch again as a mouse click, without marking it."""
        return any(now - when < _COPY_SECONDS and math.dist(at, where) < _COPY_PIXELS for when, where in self._touches)
