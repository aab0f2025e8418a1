"""A finger for the shell. Tests, screenshots and benchmarks all drive the game with it, on any platform."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from game.draw.geometry import Point, Rect, centre_of
from game.draw.marks import Text, flatten
from game.draw.picture import Picture, Target
from game.match import Match
from game.platform import Action, ActionName, Frame, Input, Platform, Pointer, Sound, Typed
from game.rules.moves import Move
from game.ui.app import Options
from game.ui.clock import STEP
from game.ui.input.presses import ECHO, GUARD
from game.ui.live_game.game import LiveGame
from game.ui.screens.table.scene import TableScene
from game.ui.shell import Shell
from tests.kit.fake_platform import fake_platform


class Robot:
    """It sees only what the last frame showed. After changing the game's state directly, call `frame(0)`."""

    last: Frame

    def __init__(self, shell: Shell, size: tuple[int, int]) -> None:
        self.shell, self.app, self.size = shell, shell.app, size
        self.stride = 0.25
        """The seconds that one frame stands for while something moves."""
        self.heard: list[Sound] = []
        self._inputs: list[Input] = []
        self._lifted_at = -ECHO

    def deliver(self, seconds: float, inputs: list[Input]) -> Frame:
        """What a front end does, but with exceptions let through."""
        return self.shell.unguarded_frame(seconds, self.size, inputs)

    @property
    def picture(self) -> Picture:
        return self.shell.view.latest

    @property
    def game(self) -> LiveGame:
        return next(screen for screen in reversed(self.app.stack) if isinstance(screen, TableScene)).game

    @property
    def texts(self) -> list[tuple[Text, Rect]]:
        return [(shape, rect) for shape, rect in flatten(self.picture.marks) if isinstance(shape, Text)]

    @property
    def text(self) -> str:
        """All that is written on the screen, with ordinary spaces."""
        return " ".join(" ".join(line.text for line, _ in self.texts).split())

    def send(self, *inputs: Input) -> None:
        """With the next frame."""
        self._inputs += inputs

    def frame(self, seconds: float = STEP) -> None:
        inputs, self._inputs = self._inputs, []
        self.last = self.deliver(seconds, inputs)
        self.heard += self.last.sounds

    def wait(self, seconds: float) -> None:
        """With a frame only when one is asked for, and one at the end."""
        until, wake_in = self.app.now + seconds, STEP
        while self.app.now < until - 1e-9 and self.app.running:
            self.frame(max(STEP, min(wake_in, until - self.app.now)))
            wake_in = seconds if self.last.wake_in is None else self.last.wake_in or self.stride

    def settle(self) -> None:
        """Until nothing moves, and the stage takes taps."""
        self.frame()
        while self.picture.moving or (isinstance(self.app.scene, TableScene) and self.game.busy):
            self.frame(self.stride)
        self.wait(GUARD + STEP)

    def wait_for_photos(self) -> None:
        """In real time, since another process may make them."""
        deadline = time.monotonic() + 60
        self.frame()
        while self.photos_are_coming or self.picture.moving:
            assert time.monotonic() < deadline, "the photos never came in"
            time.sleep(0.005)
            self.frame()

    @property
    def photos_are_coming(self) -> bool:
        return self.app.gallery.busy

    def find(self, name: str) -> Target:
        target = self.picture.target(name)
        if target is None:
            raise LookupError(f"no {name!r} among {[t.id for t in self.picture.targets if t.button]}")
        return target

    def where(self, what: str | Point) -> Point:
        return centre_of(self.find(what).rect) if isinstance(what, str) else what

    def finger(self, phase: Literal["down", "move", "up", "cancel"], what: str | Point, finger: int = 1) -> None:
        self.send(Pointer(finger, phase, self.where(what)))

    def touch(self, what: str | Point, seconds: float = STEP) -> None:
        """Down, and up again. What follows is not waited for."""
        at = self.where(what)
        self.finger("down", at)
        self.frame()
        if seconds > STEP:
            self.wait(seconds)
        self.finger("up", at)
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
        if target.risk in ("spends", "weighty"):
            self.wait(self._lifted_at + ECHO + STEP - self.app.now)
        self.touch(name, target.hold * 1.05)

    def key(self, action: ActionName, seconds: float = 0) -> None:
        self.send(Action(action))
        self.frame()
        self.wait(seconds)
        self.send(Action(action, down=False))
        self.frame()

    def type(self, text: str) -> None:
        self.send(Typed(text))
        self.frame()

    def play(self, *moves: Move) -> None:
        """Without touching the screen, as for a throw with chosen dice."""
        self.game.play(*moves)
        self.frame(0)

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.frame()


@contextmanager
def running(
    options: Options, size: tuple[int, int] = (1280, 800), match: Match | None = None, platform: Platform | None = None
) -> Iterator[Robot]:
    """The game with no window, on the fake platform unless another is given."""
    robot = Robot(Shell(options, platform or fake_platform(options.data), match), size)
    try:
        robot.frame(0)
        yield robot
    finally:
        robot.shell.close()
