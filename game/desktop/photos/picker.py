"""Where the editor's file picker looks for photos."""

import os
import re
import sys
from pathlib import Path
from typing import Final

from game.boards.listing import listing
from game.boards.photo_files import is_photo

_MOUNT_ROOTS: Final = (Path("/Volumes"), Path("/media"), Path("/run/media"), Path("/mnt"))
_SYSTEM_FOLDERS: Final = frozenset({"System Volume Information", "$RECYCLE.BIN", "lost+found", "__MACOSX"})
"""Hidden on the system that made them, and in plain view when the stick is moved to another."""


def places() -> list[Path]:
    """The pictures folder, the home folder and each mounted USB stick, where they exist."""
    from platformdirs import user_pictures_path

    found = [user_pictures_path(), Path(os.path.expanduser("~")), *_sticks()]  # noqa: PTH111  Path.home can raise.
    return [place for place in dict.fromkeys(found) if os.path.isdir(place)]  # noqa: PTH112  So can Path.is_dir.


def _sticks() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        removable, fixed = 2, 3  # Large sticks and USB disks call themselves fixed.
        drives = [f"{chr(ord('A') + bit)}:\\" for bit in range(26) if kernel.GetLogicalDrives() >> bit & 1]
        system = os.environ.get("SYSTEMDRIVE", "C:") + "\\"
        return [
            Path(drive) for drive in drives if drive != system and kernel.GetDriveTypeW(drive) in (removable, fixed)
        ]
    return [mount for root in _MOUNT_ROOTS for mount in _mounts(root, depth=2)]


def _mounts(folder: Path, depth: int) -> list[Path]:
    """Mount points such as /media/STICK and /media/user/STICK."""
    found: list[Path] = []
    for child in browse(folder)[0]:
        if os.path.ismount(child):
            found.append(child)
        elif depth > 1 and not os.path.islink(child):  # noqa: PTH114  macOS links its own disk into /Volumes.
            found += _mounts(child, depth - 1)
    return found


def browse(folder: Path) -> tuple[list[Path], list[Path]]:
    """The subfolders and the photos, by name, less hidden ones. A folder that cannot be read is empty."""
    folders, files = listing(folder)
    return (
        sorted((path for path in folders if path.name not in _SYSTEM_FOLDERS), key=_by_name),
        sorted(filter(is_photo, files), key=_by_name),
    )


def _by_name(path: Path) -> tuple[str, str]:
    """Case is ignored, and 2 comes before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.casefold()), path.name
