"""Time a new user from a spreadsheet and 28 phone photos to the first throw: `python -m tools.benchmark_boards`."""

import argparse
import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

from PIL import Image

from game.boards import Catalogue
from game.rules.board import LOTS
from game.ui.app import Options
from game.ui.clock import STEP
from game.ui.input.presses import GUARD
from tests.kit.desktop import DesktopRobot, headless, in_window

_RUN: Final = Path(__file__).parents[1] / "run.py"
_TAPS: Final = "boards bring-in open entry-0 entry-1 photos entry-0 use choose new start throw"


def _fill(stick: Path, megapixels: int) -> int:
    """Returns the bytes in a photo. Noise makes it as slow to decode as a real one."""
    board = Catalogue(stick).boards[0]
    (stick / "Bilder").mkdir(parents=True)
    # In a process of its own, so that the game has to import its readers as it does for a user.
    write = ["board", board.id, "--write", str(stick / "Heime.xlsx"), "--data-dir", str(stick)]
    subprocess.run([sys.executable, str(_RUN), *write], check=True, stdout=subprocess.DEVNULL)
    height = round((megapixels * 750_000) ** 0.5)
    photo, jpeg = Image.frombytes("RGB", (1600, 1200), os.urandom(1600 * 1200 * 3)), io.BytesIO()
    photo.resize((height * 4 // 3, height)).save(jpeg, "JPEG", quality=70)
    for lot in LOTS:
        (stick / "Bilder" / f"{board.squares[lot]}.jpg").write_bytes(jpeg.getvalue())
    return jpeg.tell()


class _Stopwatch:
    """Runs frames in real time, and notes the CPU time of the slowest."""

    def __init__(self, robot: DesktopRobot) -> None:
        self.robot, self.slowest = robot, 0.0

    def _frame(self) -> None:
        cpu, began = time.thread_time(), time.perf_counter()
        self.robot.frame()
        self.slowest = max(self.slowest, time.thread_time() - cpu)
        time.sleep(max(0, began + STEP - time.perf_counter()))

    def run_while(self, condition: Callable[[], bool]) -> None:
        self._frame()
        while condition():
            self._frame()

    def tap(self, name: str) -> None:
        robot, began, self.slowest = self.robot, time.perf_counter(), 0
        robot.finger("down", name)
        self._frame()
        robot.finger("up", name)
        self.run_while(lambda: robot.picture.moving and not robot.app.in_play)
        print(f"{name:10}{time.perf_counter() - began:6.2f} s   slowest frame {self.slowest * 1000:4.0f} ms")
        ready = robot.app.now + GUARD + 2 * STEP
        self.run_while(lambda: robot.app.now < ready)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megapixels", type=int, default=12)
    args = parser.parse_args()
    headless()
    with tempfile.TemporaryDirectory() as folder:
        print(f"28 photos of {_fill(Path(folder, 'stick'), args.megapixels) / 1e6:.1f} MB each")
        with in_window(Options(Path(folder, "data"), seed=1)) as robot:
            robot.settle()
            watch, began = _Stopwatch(robot), time.perf_counter()
            for name in _TAPS.split():
                watch.tap(name)
            assert robot.game.match.throws == 1
            print(f"The first throw after {len(_TAPS.split())} taps and {time.perf_counter() - began:.1f} s")
            watch.run_while(lambda: robot.photos_are_coming)
            print(f"The last photo on the board after {time.perf_counter() - began:.1f} s")
            robot.app.home()
            robot.settle()
            for name in "boards", "give":
                watch.tap(name)


if __name__ == "__main__":
    main()
