"""Times every frame of the tour, and of a very long game, and prints JSON: `python -m tools.bench.frames WxH`."""

import gc
import json
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Literal

import pygame

from game.commands.play import parse_size
from game.draw.geometry import Point
from game.match import Match
from game.rules import HouseRules, check, new_game
from game.rules import moves as m
from game.ui.app import Options
from game.ui.clock import STEP
from game.ui.screens.home.demo import Demo
from game.ui.screens.table.scene import TableScene, sit_down
from tests.kit.desktop import DesktopRobot, in_window
from tests.kit.positions import SEATS
from tests.kit.tour import Tour
from tools.bench.probe import peak_megabytes

_DEMO = 900
"""The seconds of a game between computers that are added to the animations of the tour."""
_LOOK = 2.0
"""The seconds that the tour stays on a screen that has come to rest."""


class Stopwatch(DesktopRobot):
    def __init__(self, robot: DesktopRobot) -> None:
        super().__init__(robot.loop)
        self.stride = STEP
        self._scene = self.app.scene
        self.frames: list[float] = []
        """Since the tap that led to this screen."""
        self.painting: list[float] = []
        self.animations: dict[str, list[float]] = defaultdict(list)
        self.taps: list[float] = []
        self.unanswered = 0
        self._lifted = False

    def finger(self, phase: Literal["down", "move", "up", "cancel"], what: str | Point, finger: int = 1) -> None:
        self._lifted = phase == "up" and bool(self.shell.view.presses.down)
        super().finger(phase, what, finger)

    def frame(self, seconds: float = STEP) -> None:
        flips, began = self.loop.flips, time.perf_counter()
        super().frame(seconds)
        took, painted = 1000 * (time.perf_counter() - began), self.loop.flips > flips
        if self._lifted or self.app.scene is not self._scene:
            self.frames, self._scene = [], self.app.scene
        skipped = [0.0] * (round(seconds / STEP) - 1)  # The loop has asked for no frame in those.
        self.frames += [*skipped, took]
        self.painting += [took] * painted
        if isinstance(self.app.scene, TableScene) and (event := self.game.playback.event):
            self.animations[type(event).__name__] += [*skipped, took]
        if self._lifted:
            self.taps.append(took)
            self.unanswered += not painted
            self._lifted = False


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[min(len(times) - 1, int(share * len(times)))]


def bare_frame(window: pygame.Window) -> float:
    picture, times = window.get_surface().copy(), []
    for _ in range(200):
        began = time.perf_counter()
        window.get_surface().blit(picture, (0, 0))
        window.flip()
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


def long_game(watch: Stopwatch, moves: int) -> dict[str, float]:
    """A tap that throws, with its save; and opening the log and the story. Medians."""
    match = Match(watch.app.board, SEATS, new_game(4, watch.app.rng, HouseRules(cash=(10**10,) * 4)), 1)
    while len(match.entries) < moves or match.position.step != "throw":
        match.play(next(move for move in (m.Throw(), m.Buy(), m.End()) if check(match.position, move) is None))
    sit_down(watch.app, match)
    watch.settle()
    times: dict[str, list[float]] = {"throw": [], "log": [], "menu-story": []}
    for _ in range(12):
        for name in "throw", "log", "back", "menu", "menu-story", "back", "back", "end":
            watch.tap(name)
            times.get(name, []).append(watch.taps[-1])
    return {name: median(taken) for name, taken in times.items()}


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        in_window(Options(Path(folder, "data"), seed=1), parse_size(sys.argv[1])) as robot,
    ):
        robot.stride = STEP
        robot.wait(_LOOK)
        gc.freeze()  # As `Loop.run` does.
        watch, screens = Stopwatch(robot), {}
        for name in Tour(watch, Path(folder)):
            if not watch.picture.moving and not name.startswith("computer"):
                watch.wait(_LOOK)
                screens[name] = percentile(watch.frames, 0.99)
        robot.app.open(Demo(robot.app, endless=True))
        watch.wait(_DEMO)
        robot.touch((1, 1))
        animations = {name: percentile(times, 0.99) for name, times in watch.animations.items()}
        result: dict[str, object] = {
            "mb": peak_megabytes(),
            "bare": bare_frame(robot.loop.window),
            "painting": {"median": median(watch.painting), "p99": percentile(watch.painting, 0.99)},
            "screens": screens,
            "animations": animations,
            "taps": {"count": len(watch.taps), "median": median(watch.taps), "slowest": max(watch.taps)},
            "unanswered": watch.unanswered,
        }
        result["long"] = {moves: long_game(watch, moves) for moves in (100, 10_000)}
    print(json.dumps(result))


if __name__ == "__main__":
    main()
