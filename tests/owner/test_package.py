"""The kiosk package's units and scripts. `tools/check_kiosk.py` runs the whole of it in a virtual machine."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TREE = ROOT / "tools/deb"
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell and tools")


def test_the_version_is_the_projects():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    result = subprocess.run([sys.executable, ROOT / "run.py", "--version"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, f"ferjekoen {version}\n")


def verify(folder, change=lambda text: text):
    """What systemd's verifier says. It wants the programs to exist, so another stands in for them."""
    for unit in TREE.glob("usr/lib/systemd/system/*.service"):
        text = re.sub(r"(?m)^(Exec\w+=[-+]?)\S+", r"\1/bin/sh", unit.read_text("utf-8"))
        (folder / unit.name).write_text(change(text), "utf-8")
    result = subprocess.run(
        ["systemd-analyze", "verify", "--man=no", *folder.iterdir()], capture_output=True, text=True
    )
    return [line for line in result.stderr.splitlines() if "ferjekoen" in line]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_units(tmp_path):
    assert verify(tmp_path) == []
    assert verify(tmp_path, lambda text: text.replace("Restart=always", "Restart=allways"))


def script(name, replaced):
    text = (TREE / "usr/lib/ferjekoen" / name).read_text("utf-8")
    for old, new in replaced.items():
        assert old in text
        text = text.replace(old, str(new))
    return ["/bin/sh", "-c", text, name]


@posix
@pytest.mark.parametrize(
    ("options", "runs", "status"),
    [
        ("--board bergen", ["--board bergen"], 64),
        ("--bord bergen", ["--bord bergen", "--refused-options=--bord bergen"], 64),
        ("--crash", ["--crash"], 1),
    ],
)
def test_the_game_starts_whatever_the_options(tmp_path, options, runs, status):
    game = tmp_path / "game"
    game.write_text('shift 3; echo "$*"; case $1 in --bord) exit 2;; --crash) exit 1;; esac')
    command = script("game", {"/usr/bin/ferjekoen": f"/bin/sh {game}"})
    result = subprocess.run(command, env={"OPTIONS": options}, capture_output=True, text=True)
    assert (result.stdout.splitlines(), result.returncode) == (runs, status)


@posix
def test_the_console_is_offered_only_to_the_owner_or_when_the_game_cannot_run(tmp_path):
    command = script("after-game", {"/run/": f"{tmp_path}/", "systemctl": "echo"})

    def offered(result, status):
        environment = {"SERVICE_RESULT": result, "EXIT_STATUS": status}
        return b"console" in subprocess.run(command, env=environment, capture_output=True).stdout

    assert offered("success", "64")
    assert not offered("success", "TERM")
    assert [offered("exit-code", "139") for _ in range(11)] == [False] * 9 + [True, False]


@posix
def test_a_pis_command_line_is_silenced_once_and_given_back(tmp_path):
    original = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait\n"
    line = tmp_path / "cmdline.txt"
    line.write_text(original)
    command = script("boot-text", {"/boot/firmware/": f"{tmp_path}/", "/boot/grub/": f"{tmp_path}/"})
    for _ in range(2):
        subprocess.run([*command, "hide"], check=True)
    assert line.read_text().startswith(original.rstrip() + " console=tty12 quiet")
    assert line.read_text().count("quiet") == line.read_text().count("\n") == 1
    subprocess.run([*command, "show"], check=True)
    assert line.read_text() == original
