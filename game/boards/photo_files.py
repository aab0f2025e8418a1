"""Which file in a board's folder is which square's photo."""

import errno
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from game.boards.files import listing, move_aside, replacing, token
from game.rules.board import SIZE

SUFFIXES: Final = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")
"""In order of preference, where a square has several files."""
MAX_PHOTO_BYTES: Final = 150_000_000
MAX_PIXELS: Final = 210_000_000

_NONE: Final = ".none"
"""The editor's way to take away a photo that lies in a folder where it may not write."""
_STEM: Final = re.compile("([0-9]{1,3})(-picked-[0-9a-f]{8})?")


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def is_picked(path: Path) -> bool:
    """Whether the editor made this file, and so may delete it."""
    found = _STEM.fullmatch(path.stem)
    return bool(found and found[2])


def candidates(folder: Path) -> dict[int, list[Path]]:
    """Each square's files, the one to use first."""
    order = (*SUFFIXES, _NONE)
    files = [path for path in listing(folder)[1] if path.suffix.lower() in order]
    # Picking moves away what was put there by hand, so any such file is newer than the picked one.
    files.sort(key=lambda path: (is_picked(path), order.index(path.suffix.lower()), len(path.name), path.name))
    squares: dict[int, list[Path]] = {}
    for path in files:
        if (found := _STEM.fullmatch(path.stem)) and int(found[1]) < SIZE:
            squares.setdefault(int(found[1]), []).append(path)
    return squares


def photos_in(folders: Iterable[Path]) -> dict[int, Path]:
    """Each square's photo. A later folder wins."""
    chosen = {square: files[0] for folder in folders for square, files in candidates(folder).items()}
    return {square: path for square, path in sorted(chosen.items()) if is_photo(path)}


def put_photo(folder: Path, square: int, source: Path) -> None:
    if source.stat().st_size > MAX_PHOTO_BYTES:
        raise OSError(errno.EFBIG, f"a photo may be at most {MAX_PHOTO_BYTES // 10**6} MB", str(source))
    earlier = candidates(folder).get(square, [])
    suffix = source.suffix.lower() if is_photo(source) else SUFFIXES[0]
    with source.open("rb") as original, replacing(_picked(folder, square, suffix)) as copy:
        shutil.copyfileobj(original, copy)
    _put_away(earlier)


def clear_photo(folder: Path, square: int, *, mask: bool) -> None:
    """With `mask`, also hide the photo that an earlier folder has for this square."""
    earlier = candidates(folder).get(square, [])
    if mask:
        with replacing(_picked(folder, square, _NONE)):
            pass
    _put_away(earlier)


def _picked(folder: Path, square: int, suffix: str) -> Path:
    """A new name each time, so that nothing known about the earlier file is taken to hold for this one."""
    if square not in range(SIZE):
        raise ValueError(f"there is no square {square}")
    return folder / f"{square}-picked-{token()}{suffix}"


def _put_away(files: list[Path]) -> None:
    for path in files:
        if is_picked(path):
            path.unlink(missing_ok=True)
        else:
            move_aside(path, path.parent / "replaced")
