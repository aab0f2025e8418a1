"""Gamepads, joysticks and arcade encoders, which may be plugged in and out at any time."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Final

import pygame
from msgspec import Struct
from pygame.event import Event

from game.platform import Input, Pad, PadControl, Unplugged

_FULL_TILT: Final = 32767
_KNOWN_AXES: Final[dict[int, PadControl]] = {pygame.CONTROLLER_AXIS_LEFTX: "x", pygame.CONTROLLER_AXIS_LEFTY: "y"}
_KNOWN_BUTTONS: Final[dict[int, PadControl]] = {
    pygame.CONTROLLER_BUTTON_A: "south",
    pygame.CONTROLLER_BUTTON_B: "east",
    pygame.CONTROLLER_BUTTON_X: "west",
    pygame.CONTROLLER_BUTTON_Y: "north",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_PLAIN_AXES: Final[dict[int, PadControl]] = {0: "x", 1: "y"}
_PLAIN_BUTTONS: Final[dict[int, PadControl]] = {0: "south", 1: "east", 2: "west", 3: "north"}
"""For a device whose layout SDL does not know."""


class _Device(Struct, frozen=True):
    name: str
    """Its model, and its number among those of that model: the same after a restart, if they stay in their sockets."""
    joystick: pygame.joystick.JoystickType
    gamepad: object
    """Its handle in the standard layout, if SDL knows that."""


class Gamepads:
    def __init__(self) -> None:
        self._devices: dict[int, _Device] = {}
        """By SDL's instance id. A device sends events only while it is held open here."""

    @staticmethod
    def start() -> None:
        """SDL then reports each device as added. Looking takes a while, so the first picture goes first."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event) -> Iterator[Input]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif device := self._devices.get(getattr(event, "instance_id", -1)):
            if event.type == pygame.JOYDEVICEREMOVED:
                del self._devices[event.instance_id]
                yield Unplugged(device.name)
            else:
                # A known gamepad sends each change twice: as a joystick, and in its standard layout.
                changes = _standard(event) if device.gamepad else _plain(event)
                yield from (Pad(device.name, control, value) for control, value in changes)

    def _open(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # It may have been pulled out again.
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() not in self._devices:
                taken = {device.name for device in self._devices.values()}
                name = next(name for number in count(1) if (name := f"{joystick.get_guid()}:{number}") not in taken)
                gamepad = controller.Controller(index) if controller.is_controller(index) else None
                self._devices[joystick.get_instance_id()] = _Device(name, joystick, gamepad)


def _standard(event: Event) -> Iterator[tuple[PadControl, float]]:
    if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _KNOWN_AXES:
        yield _KNOWN_AXES[event.axis], event.value / _FULL_TILT
    elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        yield _KNOWN_BUTTONS.get(event.button, "other"), event.type == pygame.CONTROLLERBUTTONDOWN


def _plain(event: Event) -> Iterator[tuple[PadControl, float]]:
    if event.type == pygame.JOYAXISMOTION and event.axis in _PLAIN_AXES:
        yield _PLAIN_AXES[event.axis], event.value
    elif event.type == pygame.JOYHATMOTION:
        right, up = event.value
        yield from (("left", right < 0), ("right", right > 0), ("up", up > 0), ("down", up < 0))
    elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        yield _PLAIN_BUTTONS.get(event.button, "other"), event.type == pygame.JOYBUTTONDOWN
