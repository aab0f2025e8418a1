"""A finger for the real loop: tests, screenshots and benchmarks all drive the game by posting SDL's own events."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.boards import Catalogue
from game.desktop.window import open_window
from game.match import Match
from game.ui.app import STEP, App, Options
from game.ui.input.controls import ECHO, GUARD
from game.ui.live_game.game import LiveGame
from game.ui.picture import Picture, Target
from game.ui.screens.table.scene import TableScene
from game.ui.shell import Shell


def headless() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


class Robot:
    def __init__(self, loop: Shell) -> None:
        self.loop, self.app = loop, loop.app
        self._lifted_at = -ECHO
        self.stride = 0.25
        """The seconds that one frame stands for while waiting."""

    @property
    def picture(self) -> Picture:
        return self.loop.display.picture()

    @property
    def surface(self) -> pygame.Surface:
        return self.loop.display.window.get_surface()

    @property
    def game(self) -> LiveGame:
        return next(screen for screen in reversed(self.app.stack) if isinstance(screen, TableScene)).game

    @property
    def text(self) -> str:
        """All that is written on the screen, with ordinary spaces."""
        return " ".join(" ".join(label.text for label in self.picture.all_labels()).split())

    def frame(self, seconds: float = STEP) -> None:
        self.loop.frame(seconds)

    def wait(self, seconds: float) -> None:
        until = self.app.now + seconds
        while self.app.now < until and self.app.running:
            self.frame(min(self.stride, max(STEP, until - self.app.now)))

    def settle(self) -> None:
        """Until nothing moves, and the stage takes taps."""
        self.frame()
        while self.picture.moving or (isinstance(self.app.scene, TableScene) and self.game.busy):
            self.frame(self.stride)
        self.wait(GUARD + STEP)

    def wait_for_photos(self) -> None:
        """In real time, since another process makes them."""
        deadline = time.monotonic() + 30
        self.frame()
        while self.app.gallery.thumbnails.busy or self.picture.moving:
            assert time.monotonic() < deadline, "the photos never came in"
            time.sleep(0.005)
            self.frame()

    def find(self, name: str) -> Target:
        target = self.picture.target(name)
        if target is None:
            raise LookupError(f"no {name!r} among {[t.id for t in self.picture.targets if t.button]}")
        return target

    def where(self, what: str | tuple[float, float]) -> tuple[float, float]:
        return pygame.Rect(self.find(what).rect).center if isinstance(what, str) else what

    def finger(self, kind: int, what: str | tuple[float, float], finger: int = 1) -> None:
        (x, y), (w, h) = self.where(what), self.surface.size
        pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=finger, x=x / w, y=y / h, dx=0, dy=0, pressure=1))

    def touch(self, what: str | tuple[float, float], seconds: float = STEP) -> None:
        """Down, and up again. What follows is not waited for."""
        at = self.where(what)
        self.finger(pygame.FINGERDOWN, at)
        self.frame()
        if seconds > STEP:
            self.wait(seconds)
        self.finger(pygame.FINGERUP, at)
        self.frame()
        self._lifted_at = self.app.now

    def tap(self, *names: str) -> None:
        """Each in turn, as a patient person would; held, if it asks for that."""
        for name in names:
            self.press(name)
            self.settle()

    def press(self, name: str) -> None:
        """Once no earlier tap can be taken to echo on it."""
        target = self.find(name)
        if target.spends or target.weighty:
            self.wait(self._lifted_at + ECHO + STEP - self.app.now)
        self.touch(name, target.hold * 1.05)

    def key(self, key: int, modifiers: int = 0, seconds: float = 0) -> None:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=modifiers))
        self.frame()
        self.wait(seconds)
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=modifiers))
        self.frame()

    def type(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.frame()

    def resize(self, size: tuple[int, int]) -> None:
        self.loop.display.window.size = size
        self.frame()


@contextmanager
def running(options: Options, size: tuple[int, int] = (1280, 800), match: Match | None = None) -> Iterator[Robot]:
    """The game as `run.py` starts it, but always in a window of that size."""
    window = open_window(size, kiosk=False)
    pygame.event.clear()
    loop = Shell(App(options, Catalogue(options.data)), window, match)
    try:
        loop.frame(0)
        yield Robot(loop)
    finally:
        loop.close()
