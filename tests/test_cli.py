import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.storage import Store, no_lock

RUN = [sys.executable, str(Path(__file__).parents[1] / "run.py")]


def run(*arguments, **options):
    # Windows writes messages in its own code page.
    command = [*RUN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=60, **options)


def assert_one_line(result, cause):
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "big"], "1280x800"),
        (["--size", "10x10"], "320 to 7680"),
        (["--seed", "x"], "--seed"),
        (["--lang", "sv"], "nb"),
        (["--board", "paris"], "os, askoy, bergen, oslo"),
        (["--position", "missing.json"], "cannot read missing.json"),
        (["--fullscreen"], "--fullscreen"),
        (["replya"], "replya"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, arguments, cause):
    assert_one_line(run("--data-dir", tmp_path, *arguments, cwd=tmp_path), cause)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "truncated"),
        (b'{"players": [{}, {}], "rules": {"minutes": 100000}}', "9999"),
        (b'{"players": [{}]}', "2 to 4 players"),
        (b'{"players": [{"cash": "1"}, {}]}', "$.players[0].cash"),
        (b'{"players": [{"cash": 999999999999999}, {}]}', "at most"),
        ('{"players": [{}]}'.encode("utf-16"), "2 to 4 players"),
    ],
)
def test_a_bad_position_gets_one_line(tmp_path, content, cause):
    (tmp_path / "p.json").write_bytes(content)
    assert_one_line(run("--data-dir", tmp_path, "--position", tmp_path / "p.json"), cause)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_no_screen_gets_one_line(tmp_path):
    env = {name: value for name, value in os.environ.items() if name not in ("SDL_VIDEODRIVER", "DISPLAY")}
    result = run("--data-dir", tmp_path, env=env | {"SDL_VIDEODRIVER": "x11"})
    assert_one_line(result, "cannot open a window")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to send")
@pytest.mark.parametrize(
    "content",
    [
        '\ufeff{\r\n "players": [{"square": 3}, {}],\r\n "step": "act", "dice": [1, 2]\r\n}\r\n',
        '{"start": {"players": [{}, {}]}, "moves": [{"do": "throw", "dice": [1, 2]}]}',
    ],
)
def test_a_position_opens_with_no_sound_device_and_sigterm_ends_it(tmp_path, content):
    (tmp_path / "p.json").write_bytes(content.encode())
    command = [*RUN, "--data-dir", "data", "--position", "p.json", "--board", "oslo", "--size", "800x480"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=os.environ | {"SDL_AUDIODRIVER": "none"}, stderr=subprocess.PIPE
    ) as game:
        deadline = time.monotonic() + 30
        while not run("export", "--data-dir", tmp_path / "data").stdout and time.monotonic() < deadline:
            time.sleep(0.05)
        game.send_signal(signal.SIGTERM)
        assert (game.wait(10), game.stderr.read()) == (0, b"")
    match = Store(tmp_path / "data", no_lock).resume()
    assert (match.board.id, match.position.players[0].square, match.position.step) == ("oslo", 3, "act")


RECORD = '{"start": {"players": [{}, {}]}, "moves": [{"do": "throw", "dice": [1, 2]}]}\r\n'
PRINTING = [
    ["replay", "r.jsonl"],
    ["advise", "r.jsonl"],
    ["simulate", "--games", "1"],
    ["board", "os"],
]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("arguments", PRINTING, ids=" ".join)
@pytest.mark.parametrize(("redirect", "cause"), [(">/dev/full", "No space left"), (">&-", "output is closed")])
def test_a_full_or_closed_output_gets_one_line(tmp_path, arguments, redirect, cause):
    (tmp_path / "r.jsonl").write_text(RECORD)
    command = ["sh", "-c", f'exec "$@" {redirect}', "sh", *RUN, *arguments]
    assert_one_line(subprocess.run(command, cwd=tmp_path, capture_output=True, text=True), cause)


def test_a_closed_pipe_is_no_traceback(tmp_path):
    (tmp_path / "r.jsonl").write_text(RECORD * 2000)
    with subprocess.Popen(
        [*RUN, "replay", tmp_path / "r.jsonl"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as job:
        job.stdout.close()
        assert job.stderr.read().splitlines() in ([], [b"ferjekoen: cannot write: the pipe is closed"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses a home folder for any name")
@pytest.mark.parametrize("command", [[], ["export"], ["backup", "b.zip"]])
def test_nobodys_home_folder_gets_one_line(command):
    assert_one_line(run(*command, "--data-dir", "~nobody-here/x"), "~nobody-here")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_records_read_the_same_in_every_encoding(tmp_path, encoding):
    (tmp_path / "r.jsonl").write_bytes((RECORD * 2).encode(encoding))
    assert run("replay", tmp_path / "r.jsonl").stdout == run("replay", "-", input=RECORD).stdout * 2 != ""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
def test_a_command_works_with_its_error_output_closed():
    command = ["sh", "-c", 'exec "$@" 2>&-', "sh", *RUN, "simulate", "--games", "1"]
    assert subprocess.run(command, capture_output=True).returncode == 0
