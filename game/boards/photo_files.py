"""Which file in a board's folder is which square's photo."""

import errno
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

from game import files
from game.boards.listing import listing
from game.rules.board import SIZE

SUFFIXES: Final = (
    ".jpg",
    ".jpeg",
    ".png",
    ".webp",
    ".heic",
    ".heif",
    ".jfif",
    ".avif",
    ".tif",
    ".tiff",
    ".gif",
    ".bmp",
)
"""In order of preference, where a square has several files."""
MAX_PHOTO_BYTES: Final = 150_000_000
MAX_PIXELS: Final = 210_000_000

Size = Literal["small", "large"]
COVER: Final[dict[Size, tuple[int, int]]] = {"small": (400, 260), "large": (1400, 700)}
"""What a thumbnail of each size just covers, in pixels."""

NO_PHOTO: Final = ".none"
"""The editor's way to take away a photo that lies in a folder where it may not write."""
_STEM: Final = re.compile("([0-9]{1,3})(-picked-[0-9a-f]{8})?")


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def candidates(folder: Path) -> dict[int, list[Path]]:
    squares = by_square(listing(folder)[1])
    for paths in squares.values():
        # A folder that is copied over an older copy has the earlier picks too.
        picked = [path for path in paths if "-picked-" in path.name]
        if picked[1:]:
            with suppress(OSError):
                paths[-len(picked) :] = sorted(picked, key=lambda path: -path.stat().st_mtime_ns)
    return squares


def by_square(paths: Iterable[Path]) -> dict[int, list[Path]]:
    """Each square's files among those of a board's folder, the one to use first."""
    order = (*SUFFIXES, NO_PHOTO)
    known = [path for path in paths if path.suffix.lower() in order]
    # Picking moves away what was put there by hand, so any such file is newer than the picked one.
    known.sort(key=lambda path: ("-picked-" in path.name, order.index(path.suffix.lower()), len(path.name), path.name))
    squares: dict[int, list[Path]] = {}
    for path in known:
        if (found := _STEM.fullmatch(path.stem)) and int(found[1]) < SIZE:
            squares.setdefault(int(found[1]), []).append(path)
    return squares


def photos_in(folders: Iterable[Path]) -> dict[int, Path]:
    """Each square's photo. A later folder wins."""
    chosen = {square: paths[0] for folder in folders for square, paths in candidates(folder).items()}
    return {square: path for square, path in sorted(chosen.items()) if is_photo(path)}


def read_photo(source: Path) -> bytes:
    """Raises OSError."""
    if source.stat().st_size > MAX_PHOTO_BYTES:
        raise OSError(errno.EFBIG, f"a photo may be at most {MAX_PHOTO_BYTES // 10**6} MB", str(source))
    return source.read_bytes()


def picked_name(square: int, suffix: str) -> str:
    """A new name each time, so that nothing known about the earlier file is taken to hold for this one."""
    if square not in range(SIZE):
        raise ValueError(f"there is no square {square}")
    return f"{square}-picked-{files.token()}{suffix.lower() if suffix.lower() in (*SUFFIXES, NO_PHOTO) else '.jpg'}"
