"""SDL's virtual joysticks, plugged into the real loop."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the loaded SDL in /proc")
ARCADE_STICK, GAMEPAD = 0, 1
"""SDL_JoystickType: unknown, and with the standard layout."""


class Virtual:
    def __init__(self, kind):
        loaded = next(line for line in Path("/proc/self/maps").read_text().splitlines() if "libSDL2-2" in line)
        self.sdl = ctypes.CDLL(loaded.split(maxsplit=5)[-1])
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, *((6, 15, 0) if kind == GAMEPAD else (2, 4, 1)))
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))

    def set(self, robot, part, number, *values):
        for value in values:
            getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(self.handle, number, value)
            robot.wait(0.1)
        robot.wait(0.35)


@pytest.mark.parametrize(
    ("kind", "right"),
    [
        (ARCADE_STICK, ("Axis", 0, 32767, 0)),
        (ARCADE_STICK, ("Hat", 0, 2, 0)),
        (GAMEPAD, ("Axis", 0, 32767, 0)),
        (GAMEPAD, ("Button", pygame.CONTROLLER_BUTTON_DPAD_RIGHT, 1, 0)),
    ],
)
def test_a_pad_is_plugged_in_during_play_buys_a_lot_and_is_pulled_out(launch_window, acting, monkeypatch, kind, right):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # The dummy window never has the focus.
    robot = launch_window(acting)
    robot.loop.gamepads.start()
    pad = Virtual(kind)
    try:
        robot.wait(0.1)
        pad.set(robot, "Button", 0, 1, 0)
        pad.set(robot, *right)
        robot.wait(1)
        pad.set(robot, "Button", 0, 1, 0)
        assert [entry.moves[0].__struct_config__.tag for entry in robot.game.match.entries] == ["buy"]
    finally:
        pad.sdl.SDL_JoystickDetachVirtual(pad.index)
    robot.wait(0.1)
    assert list(robot.shell.view.focuses) == ["keyboard"]
