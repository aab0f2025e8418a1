"""The robot in a real pygame window. Its touches go through SDL's own events."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import pygame
from msgspec.structs import replace

from game.desktop.loop import Loop, desktop_platform
from game.desktop.window import open_window
from game.draw.marks import flatten
from game.match import Match
from game.platform import Frame, Input, Pointer
from game.ui.app import Options
from game.ui.shell import Shell
from tests.kit.fake_platform import fake_platform
from tests.kit.robot import Robot

_FINGER: Final = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}


def headless() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


class DesktopRobot(Robot):
    def __init__(self, loop: Loop) -> None:
        super().__init__(loop.shell, loop.window.get_surface().size)
        self.loop, self.last = loop, loop.frame

    @property
    def surface(self) -> pygame.Surface:
        return self.loop.window.get_surface()

    @property
    def photos_are_coming(self) -> bool:
        return super().photos_are_coming or bool(self.loop.painter.unfinished)

    def deliver(self, seconds: float, inputs: list[Input]) -> Frame:
        others = []
        for event in inputs:
            if isinstance(event, Pointer) and event.phase in _FINGER:
                x, y = event.at[0] / self.size[0], event.at[1] / self.size[1]
                pygame.event.post(pygame.Event(_FINGER[event.phase], touch_id=1, finger_id=event.id, x=x, y=y))
            else:
                others.append(event)
        return self.loop.show(self.loop.poll(seconds) + others)

    def resize(self, size: tuple[int, int]) -> None:
        self.loop.window.size = size
        super().resize(size)

    def window_is_true(self) -> bool:
        """Whether painting only what changed has given the same pixels as painting it all."""
        while self.loop.painter.unfinished:
            self.frame(0)
        whole, painter = pygame.Surface(self.size), self.loop.painter
        for shape, rect in flatten(self.picture.marks):
            painter.draw(whole, shape, rect)
        return pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(self.surface, "RGB")


@contextmanager
def in_window(
    options: Options, size: tuple[int, int] = (1280, 800), match: Match | None = None
) -> Iterator[DesktopRobot]:
    """The game as `run.py` starts it, but always in a window of that size, and with exceptions let through."""
    window = open_window(size, kiosk=False)
    pygame.event.clear()
    shell = Shell(options, replace(desktop_platform(options.data), folders=fake_platform(options.data).folders), match)
    shell.frame = shell.unguarded_frame  # type: ignore[method-assign]
    loop = Loop(shell, window)
    try:
        yield DesktopRobot(loop)
    finally:
        loop.close()
