"""Play many games through the screens, by touch, and watch the memory: `python -m tools.soak [--games 100]`."""

import argparse
import sys
import tempfile
from pathlib import Path

from game.rules.moves import CountUp
from game.ui.app import Options
from game.ui.input.presses import GUARD
from game.ui.screens.home.setup import Setup
from tests.kit.desktop import headless, in_window
from tests.kit.hands import make
from tests.kit.robot import Robot
from tools.bench.probe import peak_megabytes

_LONGEST = 400
"""Throws, after which the table counts up."""
_ALLOWED = 3
"""Megabytes that the second half may add to the peak."""


def play_one(robot: Robot, number: int) -> None:
    """One person against one to three computers, on each board and in each kind of game in turn."""
    robot.tap("new", "board", "page-more", "choose", ("ordinary", "short", "clock")[number % 3])
    setup = robot.app.scene
    assert isinstance(setup, Setup)
    while not robot.find("remove-0").why:
        robot.tap("remove-2")
    for _ in range(number // 3 % 3):
        robot.tap("add")
    for player in range(1, 2 + number // 3 % 3):
        while setup.seats[player].computer != "normal":
            robot.tap(f"kind-{player}")
    robot.tap("start")
    game = robot.game
    while not game.over:
        if game.busy or game.computer:
            robot.touch((1, 1))
            robot.frame(0.2)
            continue
        robot.wait(GUARD)
        if game.phase == "spectating":
            robot.tap("result")
        elif not game.busy:
            enough = game.match.throws > _LONGEST and not game.position.debts
            make(robot, CountUp() if enough else game.advice("normal").move)
    robot.settle()
    while not robot.picture.target("next"):  # The ceremony.
        robot.wait(1)
    robot.tap("next", "story", *["page-more"] * 3, "back", "next", "log", "older", "back", "home", "fame", "back")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    headless()
    peaks = []
    with tempfile.TemporaryDirectory() as folder, in_window(Options(Path(folder), seed=1), (1280, 800)) as robot:
        for number in range(games):
            play_one(robot, number)
            peaks.append(peak_megabytes())
            if number % 10 == 9 or number == 0:
                print(f"after game {number + 1}: peak {peaks[-1]:.1f} MB", flush=True)
    growth = peaks[-1] - peaks[games // 2]
    print(f"The second half added {growth:.1f} MB.")
    return int(growth > _ALLOWED)


if __name__ == "__main__":
    sys.exit(main())
