"""Where the editor's file picker looks."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from game.boards.listing import listing
from game.boards.photo_files import SUFFIXES

_MOUNT_ROOTS: Final = (Path("/Volumes"), Path("/media"), Path("/run/media"), Path("/mnt"))
_SYSTEM_FOLDERS: Final = frozenset({"System Volume Information", "$RECYCLE.BIN", "lost+found", "__MACOSX"})
"""Hidden on the system that made them, and in plain view when the stick is moved to another."""
_LOCK: Final = "~$"
"""Excel keeps such a file beside a workbook that is open."""


def places() -> list[Path]:
    """Each mounted USB stick, the usual folders and the home folder, where they exist."""
    import platformdirs as user

    usual = user.user_pictures_path(), user.user_documents_path(), user.user_downloads_path(), user.user_desktop_path()
    found = [*sticks(), *usual, Path(os.path.expanduser("~"))]  # noqa: PTH111  Path.home can raise.
    return [place for place in dict.fromkeys(found) if os.path.isdir(place)]  # noqa: PTH112  So can Path.is_dir.


def sticks() -> list[Path]:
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


def browse(folder: Path, suffixes: Sequence[str] = SUFFIXES) -> tuple[list[Path], list[Path]]:
    """The subfolders and the files of those kinds, by name, less hidden ones. A folder that cannot be read is empty."""
    folders, files = listing(folder)
    return (
        sorted((path for path in folders if path.name not in _SYSTEM_FOLDERS), key=_by_name),
        sorted(
            (path for path in files if path.suffix.lower() in suffixes and not path.name.startswith(_LOCK)),
            key=_by_name,
        ),
    )


def _by_name(path: Path) -> tuple[str, str]:
    """Case is ignored, and 2 comes before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.casefold()), path.name
