"""Listing folders, and naming files in them."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

_HIDDEN_ON_WINDOWS: Final = 2


def listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """The subfolders and the ordinary files, less hidden ones and those that cannot be looked at."""
    folders: list[Path] = []
    files: list[Path] = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if _hidden(entry):
                    continue
                if entry.is_dir():
                    folders.append(folder / entry.name)
                elif entry.is_file():
                    files.append(folder / entry.name)
    return folders, files


def _hidden(entry: os.DirEntry[str]) -> bool:
    if os.name == "nt" and getattr(entry.stat(), "st_file_attributes", 0) & _HIDDEN_ON_WINDOWS:
        return True
    return entry.name.startswith(".")


def unused(path: Path) -> Path:
    """`path`, or if that is taken, the same with a number."""
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
