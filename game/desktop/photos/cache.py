"""The folder of thumbnails: what its files are called, and how it stays bounded."""

import os
import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Final, NamedTuple, get_args

from game import files
from game.boards.photo_files import COVER
from game.boards.photo_files import Size as Size
from game.boards.problems import PhotoCode

MAX_BYTES: Final = 100_000_000

_RECIPE: Final = 2
"""Raise this when thumbnails come out differently, so that the cached ones are made again."""
_BLOCK: Final = 4096
"""What the smallest file takes of the disk."""
_OUR_FILES: Final = re.compile(r"[0-9a-f]{32}\.(jpg|failed)|\.[0-9a-f]{8}\.part")


class Job(NamedTuple):
    source: Path
    size: Size
    folder: Path
    key: str
    limit: int


def key_of(source: Path, size: Size) -> str:
    """Changes when the file does. Raises OSError."""
    status = source.stat()
    facts = (str(source.absolute()), status.st_size, status.st_mtime_ns, COVER[size], _RECIPE)
    from hashlib import blake2b  # It loads OpenSSL, which a start with no photos can do without.

    return blake2b(ascii(facts).encode(), digest_size=16).hexdigest()


def look_up(folder: Path, key: str) -> Path | PhotoCode | None:
    """The thumbnail, or why there is none, or None if it has not been tried."""
    thumbnail = folder / f"{key}.jpg"
    if is_there(thumbnail):
        with suppress(OSError):
            os.utime(thumbnail)  # The least recently used go first.
        return thumbnail
    try:
        text = (folder / f"{key}.failed").read_bytes()
    except OSError:
        return None
    if text == b"heic" and find_spec("pillow_heif"):
        return None
    codes: tuple[PhotoCode, ...] = get_args(PhotoCode)
    return next((code for code in codes if code.encode() == text), None)


def is_there(thumbnail: Path) -> bool:
    try:
        return thumbnail.stat().st_size > 0
    except OSError:
        return False


def store(folder: Path, key: str, result: bytes | PhotoCode, limit: int) -> Path:
    """Keep a JPEG, or the reason that there is none. Raises OSError."""
    suffix, content = (".jpg", result) if isinstance(result, bytes) else (".failed", result.encode())
    _prune(folder, limit - len(content) - _BLOCK)
    files.write(folder / (key + suffix), content)
    return folder / (key + suffix)


def _prune(folder: Path, room: int) -> None:
    found: list[tuple[int, int, str]] = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _OUR_FILES.fullmatch(entry.name):
                with suppress(OSError):  # Another copy of the game may be pruning too.
                    found.append((entry.stat().st_mtime_ns, max(entry.stat().st_size, _BLOCK), entry.name))
    for _, size, name in sorted(found, reverse=True):
        room -= size
        if room < 0:
            files.remove(folder / name)
