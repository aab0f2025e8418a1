"""How the window opens on each system."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.desktop.window import default_size
from game.errors import UserError

RUN = [sys.executable, str(Path(__file__).parents[2] / "run.py")]


@pytest.mark.parametrize(
    ("desktop", "scale", "size"),
    [
        ((1920, 1080), 1, (1280, 800)),
        ((1366, 768), 1, (1021, 638)),
        ((1280, 800), 1, (1072, 670)),
        ((3840, 2160), 2, (2560, 1600)),
        ((1920, 1080), 1.5, (1416, 885)),
        ((3840, 2160), 1, (1920, 1200)),
        ((800, 1280), 1, (719, 1150)),
    ],
)
def test_a_new_window_fits_the_desktop_and_follows_its_scale(desktop, scale, size):
    assert default_size(desktop, scale) == size


@pytest.mark.skipif(sys.platform != "linux", reason="Wayland is Linux's")
@pytest.mark.parametrize(
    ("opengl", "gpu", "scaled", "xwayland", "driver"),
    [
        (True, True, False, True, "wayland"),
        (True, False, True, True, "wayland"),
        (True, False, False, True, "x11"),
        (True, False, False, False, "wayland"),
        (False, True, True, True, "x11"),
        (False, False, False, False, None),
    ],
)
def test_wayland_is_sharp_then_fast_and_never_used_without_opengl(monkeypatch, opengl, gpu, scaled, xwayland, driver):
    from game.desktop import wayland

    started = []
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(wayland, "_start", lambda name: started.append(name) or name == "wayland" or xwayland)
    for name, answer in {"_has_opengl": opengl, "_has_gpu": gpu, "_is_scaled": scaled}.items():
        monkeypatch.setattr(wayland, name, lambda answer=answer: answer)
    if driver:
        wayland.start_display()
        assert started[-1] == driver
    else:
        with pytest.raises(UserError, match="XWayland"):
            wayland.start_display()
    assert opengl or "wayland" not in started


_FIRST_FRAME = """
import runpy, sys
from game.desktop.loop import Loop
Loop.run = lambda loop: print(ascii(loop.shell.app.notice[0]), loop.shell.app.board.id, loop.shell.app.dim_after)
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def test_a_kiosk_with_an_unknown_board_shows_the_game_and_says_why(tmp_path):
    options = ["--kiosk", "--board", "paris", "--dim-after", "45", "--data-dir", tmp_path]
    environment = os.environ | {"PYTHONPATH": str(Path(RUN[1]).parent), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    result = subprocess.run(
        [RUN[0], "-c", _FIRST_FRAME, RUN[1], *options], capture_output=True, text=True, env=environment
    )
    assert "there is no board 'paris'" in result.stdout and result.stdout.endswith(" os 45\n")
    assert "paris" in (tmp_path / "crash.log").read_text("utf-8")


@pytest.mark.parametrize("seconds", ["4", "1.5", "86401"])
def test_a_bad_wait_before_dimming_gets_one_line(seconds):
    result = subprocess.run([*RUN, f"--dim-after={seconds}"], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and "5 to 86400" in result.stderr
