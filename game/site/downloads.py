"""What the site takes from npm and PyPI. Each is fetched once, into the user's cache folder."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from platformdirs import user_cache_path

from game.errors import UserError
from game.paths import STATIC

REQUIREMENTS: Final = Path(__file__).parents[1] / "web" / "requirements.txt"
_NPM_FILES: Final = (STATIC.parent / "package.json", STATIC.parent / "package-lock.json")
_WHEEL_TAGS: Final = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
"""Those of the Pyodide that `package.json` pins."""


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    if found := shutil.which(name):
        return found
    raise UserError(f"building the site needs Node.js 18 or later with npm, and {name} is not installed")


def run(purpose: str, *command: str | Path, folder: Path | None = None) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        raise UserError(f"could not {purpose}:\n{done.stderr.strip()[-1500:]}")


def _cached(name: str, pins: bytes, fetch: Callable[[Path], None]) -> Path:
    folder = (
        user_cache_path("ferjekoen", appauthor=False, ensure_exists=True) / f"{name}-{sha256(pins).hexdigest()[:12]}"
    )
    if not folder.is_dir():
        print(f"Fetching {name} …", file=sys.stderr)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fetch(draft)
            if not folder.is_dir():  # Another build may have got there first.
                draft.rename(folder)
    return folder


def pyodide() -> Path:
    """The folder of the npm package."""

    def fetch(folder: Path) -> None:
        for file in _NPM_FILES:
            shutil.copy(file, folder)
        run("fetch Pyodide with npm", program("npm"), "ci", "--omit=dev", "--ignore-scripts", folder=folder)

    return _cached("pyodide", _NPM_FILES[1].read_bytes(), fetch) / "node_modules" / "pyodide"


def libraries() -> Path:
    """A folder with the wheels of `requirements.txt` unpacked."""

    def fetch(folder: Path) -> None:
        install = sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"
        run("fetch the libraries with pip", *install, *_WHEEL_TAGS, "--target", folder, "-r", REQUIREMENTS)

    return _cached("libraries", REQUIREMENTS.read_bytes(), fetch)
