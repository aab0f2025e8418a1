"""Changes to files that a power cut leaves done or undone. Each is synced before it returns, and raises OSError."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, Final, TypeVar

T = TypeVar("T")

DEVICE_NAMES: Final = r"con|prn|aux|nul|com\d|lpt\d"
"""A pattern for the names that Windows gives no file."""
_PAUSES: Final = (0.005, 0.02, 0.08, 0.2, 0.4) if sys.platform == "win32" else ()
"""Seconds between tries at a file. Windows refuses it while another program, such as a virus scanner, has it open."""


def token() -> str:
    return os.urandom(4).hex()


def read(path: Path) -> bytes:
    return _patiently(path.read_bytes)


def write(path: Path, content: bytes) -> None:
    """Make or replace a whole file."""
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the place of `path` when the block ends well, so that a reader always finds a whole file."""
    make_folder(path.parent)
    draft = _draft_of(path)
    try:
        with draft.open("xb") as file:
            yield file
            _sync(file)
        _patiently(partial(draft.replace, path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A draft to write files in, which becomes `folder` when the block ends well: it appears whole or not at all."""
    draft = _draft_of(folder)
    try:
        yield draft
        move(draft, folder)
    finally:
        remove(draft)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{token()}.part")


def write_at(path: Path, offset: int, content: bytes, *, end: int | None = None) -> None:
    """Write into a file, made if need be. With `end`, it is then cut to that size.

    This costs one sync where `write` costs two, but can be torn: it is for content that has a checksum and a twin.
    """
    made = not path.exists()
    with path.open("wb" if made else "r+b") as file:
        file.seek(offset)
        file.write(content)
        if end is not None:
            file.truncate(end)
        _sync(file)
    if made:
        _sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        if folder.parent != folder:
            make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def move(source: Path, target: Path) -> None:
    """Rename a file or a folder. A file at `target` is replaced."""
    make_folder(target.parent)
    _patiently(partial(source.replace, target))
    if source.parent != target.parent:
        _sync_folder(source.parent)
    _sync_folder(target.parent)


def remove(path: Path) -> None:
    """Erase a file or folder that the program can do without, as far as it can. What a user made goes in the bin."""
    with suppress(OSError):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        else:
            _patiently(path.unlink)


def _patiently(action: Callable[[], T]) -> T:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _sync(file: BinaryIO) -> None:
    file.flush()
    getattr(os, "fdatasync", os.fsync)(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make new names in a folder last. Windows and some file systems have no way to, and need none."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
