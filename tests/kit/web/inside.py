"""The part of the kit that runs in the page's own Python."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from msgspec.structs import replace

from game.draw.marks import Face
from game.draw.text_layout import Fonts
from game.match import Seat
from game.platform import Frame, Input
from game.rules import HouseRules
from game.ui.app import Options
from game.ui.screens.table.scene import sit_down
from game.ui.shell import Shell
from game.web.app import DATA, WebApp
from tests.kit.fake_platform import fake_platform
from tests.kit.hands import taps_for
from tests.kit.positions import SEATS, played_match
from tests.kit.robot import Robot
from tests.kit.tour import Tour


def next_taps(web: WebApp) -> list[str] | None:
    """What a person should tap now: nothing while a computer decides, and None once the game is over."""
    robot = Robot(web.shell, web.shell.view.size)
    game = robot.game
    if game.over:
        return None
    if game.busy or game.computer:
        return []
    return taps_for(robot, game.advice("easy").move)


def _seats(people: int) -> list[Seat]:
    return [replace(seat, computer=None if number < people else "hard") for number, seat in enumerate(SEATS)]


def sit_down_with_computers(web: WebApp, moves: int) -> None:
    """One person and three computers, so many moves into a game."""
    robot = Robot(web.shell, web.shell.view.size)
    sit_down(robot.app, played_match(robot, _seats(1), HouseRules(), moves))


def watch_a_game(web: WebApp, loop: Any, seed: int) -> None:
    """Computers play a short game to its end, at other sides each time. A picture is painted every ten seconds."""
    robot = PageRobot(web, loop)
    seats = [replace(seat, side=(seat.side + seed) % 4, token=(seat.token + seed) % 6) for seat in _seats(0)]
    sit_down(robot.app, played_match(robot, seats, HouseRules(laps=10), 0, seed))
    while not robot.game.over or robot.game.busy:
        robot.key("other", 10)
        robot.show()
    robot.settle()
    robot.show()
    robot.app.home()
    robot.settle()
    robot.show()


class PageRobot(Robot):
    """Takes the place of the page's `WebApp`: the robot makes the frames, and the page's loop shows the latest."""

    def __init__(self, web: WebApp, loop: Any) -> None:
        super().__init__(web.shell, tuple(loop.screen.size))
        self._web, self._loop = web, loop
        self.frame(0)
        ffi, js = import_module("pyodide.ffi"), import_module("js")
        self._wait = ffi.run_sync
        app = {"frame": self._latest, "controls": web.controls}
        loop.app = ffi.to_js(app, dict_converter=js.Object.fromEntries)

    def _latest(self, elapsed: float, width: int, height: int, messages: str) -> str:
        self._web.take(messages)
        return self._web.output(replace(self.last, wake_in=None, sounds=()), self.size)

    def deliver(self, seconds: float, inputs: list[Input]) -> Frame:
        if self.app.gallery.busy:
            self.show(0.02)
        return super().deliver(seconds, inputs)

    def show(self, pause: float = 0) -> None:
        self._wait(self._loop.step())
        self._wait(import_module("asyncio").sleep(pause))


class _NotingFonts:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.noted: list[tuple[str, Face, float]] = []

    def width(self, word: str, face: Face) -> float:
        self.noted.append((word, face, self._fonts.width(word, face)))
        return self.noted[-1][2]


def tour(web: WebApp, loop: Any) -> Iterator[tuple[str, list[tuple[str, Face, float]]]]:
    """Each stop's name, while it is on the screen, and the words that were measured on the way to it."""
    # The same screens as on the desktop, but with the browser's fonts and photos.
    folder, own = DATA / "tour", web.shell.app.platform
    fonts = _NotingFonts(own.fonts)
    platform = replace(fake_platform(folder / "data"), fonts=fonts, photos=own.photos, paste=own.paste)
    web.shell = Shell(Options(folder / "data", seed=1), platform)
    robot = PageRobot(web, loop)
    for stop in Tour(robot, folder).without_kiosk():
        robot.frame(0)
        robot.show()
        yield stop, fonts.noted
        fonts.noted = []
