"""The kiosk's systemd unit."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

UNIT = (Path(__file__).parents[1] / "tools/ferjekoen.service").read_text("utf-8")


def verify(folder, text):
    """What systemd's verifier says. It wants the program to exist, so another stands in for xinit."""
    unit = folder / "ferjekoen.service"
    unit.write_text(text.replace("/usr/bin/xinit", "/bin/sh"), "utf-8")
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    return result.returncode, [line for line in result.stderr.splitlines() if unit.name in line]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(tmp_path):
    assert verify(tmp_path, UNIT) == (0, [])
    assert verify(tmp_path, UNIT.replace("Restart=always", "Restart=allways"))[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_the_game_starts_with_the_owners_options_even_without_xset_and_udiskie(tmp_path):
    (line,) = (line for line in UNIT.replace("\\\n", " ").splitlines() if line.startswith("ExecStart="))
    words = shlex.split(line.replace("$$", "$").replace("/opt/ferjekoen/bin/ferjekoen", "/bin/echo"))
    environment = os.environ | {"PATH": str(tmp_path), "OPTIONS": "--board bergen"}
    result = subprocess.run(words[1 : words.index("--")], env=environment, capture_output=True, text=True)
    assert result.stdout == "--kiosk --board bergen\n"
