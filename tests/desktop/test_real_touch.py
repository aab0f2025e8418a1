"""The real program, fullscreen in a real X server, under real touches."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.rules.moves import Throw
from tests.kit.positions import SEATS
from tests.kit.touchscreen import touchscreen

RUN = [sys.executable, str(Path(__file__).parents[2] / "run.py")]
SIZE, SMALLER = (1280, 800), (800, 600)
HAS_XORG = (
    shutil.which("Xorg")
    and shutil.which("xrandr")
    and Path("/usr/lib/xorg/modules/drivers/dummy_drv.so").exists()
    and os.geteuid() == 0
)


@pytest.mark.skipif(
    not HAS_XORG and not os.environ.get("NEEDS_XORG"), reason="needs Xorg with its dummy driver, and xrandr, as root"
)
def test_a_round_in_a_real_fullscreen_window_and_a_change_of_resolution(launch, tmp_path):
    start = {"players": [{}, {}]}
    (tmp_path / "start.json").write_text(json.dumps(start))
    # The same round without a screen tells where the buttons will be.
    robot = launch(start, size=SIZE, seats=[replace(seat, side=0) for seat in SEATS])
    spots = {"throw": robot.where("throw")}
    robot.play(Throw((1, 2)))
    robot.settle()
    for name in "buy", "confirm", "end":
        spots[name] = robot.where(name)
        robot.tap(name)
    robot.resize(SMALLER)
    spots["throw-on-smaller"] = robot.where("throw")

    data = ["--data-dir", str(tmp_path / "real")]

    def moves():
        record = subprocess.run([*RUN, "export", *data], capture_output=True, text=True).stdout
        return [move["do"] for move in json.loads(record)["moves"]] if record else None

    def tap_until(expected, *names):
        # Taps are repeated, because one that comes during an animation only hurries it.
        deadline = time.monotonic() + 30
        while moves() != expected:
            assert time.monotonic() < deadline, moves()
            for name in names:
                screen.tap(*spots[name])
                time.sleep(0.6)

    with touchscreen(*SIZE) as screen:
        env = os.environ | {"DISPLAY": screen.display, "SDL_VIDEODRIVER": "x11", "WAYLAND_DISPLAY": ""}
        game = subprocess.Popen(
            [*RUN, "--kiosk", "--seed", "4", "--position", str(tmp_path / "start.json"), *data], env=env
        )
        try:
            tap_until([])
            screen.down(250, 350, finger=9)  # A palm rests on the fjord all the while.
            tap_until(["throw"], "throw")
            time.sleep(4)
            tap_until(["throw", "buy"], "buy", "confirm")
            tap_until(["throw", "buy", "end"], "end")
            screen.up(250, 350, finger=9)
            subprocess.run(["xrandr", "-s", "800x600"], env=env, check=True)
            screen.width, screen.height = SMALLER
            tap_until(["throw", "buy", "end", "throw"], "throw-on-smaller")
            assert "libGL" not in Path(f"/proc/{game.pid}/maps").read_text()  # The slow way to the screen.
            game.send_signal(signal.SIGTERM)
            assert game.wait(10) == 0
        finally:
            game.kill()
