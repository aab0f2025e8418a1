"""What all stored files share: the format version, syncing, locks, and keeping damaged files aside."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final, Generic, TypeVar
from zlib import crc32

import msgspec
from msgspec import Raw, Struct

from game.storage.locks import Lock

VERSION: Final = 1
T = TypeVar("T")


class Damaged(Exception):
    """The file is not what this program wrote."""


class Newer(Exception):
    """The file was written by a later version, and must be left alone."""


class _Versioned(Struct):
    version: int


class _Envelope(Struct, omit_defaults=True, kw_only=True):
    version: int
    crc: int | None = None
    data: Raw


def pack(value: object, *, checksum: bool) -> bytes:
    """One line of JSON, without its line break."""
    data = msgspec.json.encode(value)
    return msgspec.json.encode(_Envelope(version=VERSION, crc=crc32(data) if checksum else None, data=Raw(data)))


def unpack(content: bytes, kind: type[T], *, checksum: bool) -> T:
    try:
        text = content.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise Newer
        envelope = msgspec.json.decode(text, type=_Envelope)
        if checksum and envelope.crc != crc32(envelope.data):
            raise Damaged
        return msgspec.json.decode(envelope.data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Damaged from error


def write_at(path: Path, offset: int, content: bytes, *, end: int | None = None) -> None:
    """Write into a file, made if need be, and sync it. With `end`, it is then cut to that size."""
    made = not path.exists()
    with path.open("wb" if made else "r+b") as file:
        file.seek(offset)
        file.write(content)
        if end is not None:
            file.truncate(end)
        file.flush()
        getattr(os, "fdatasync", os.fsync)(file.fileno())
    if made:
        sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make new names in a folder last. Windows and some file systems have no way to, and need none."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        sync_folder(folder.parent)


def move(source: Path, target: Path) -> None:
    make_folder(target.parent)
    source.replace(target)
    sync_folder(target.parent)


def keep_aside(root: Path, path: Path, name: str) -> None:
    """Move a damaged file or game to `damaged`, beside whatever is there already."""
    if path.exists():
        names = (root / "damaged" / f"{number}-{name}" for number in count(1))
        move(path, next(target for target in names if not target.exists()))


def lock_path(root: Path, name: str) -> Path:
    return root / "locks" / f"{name}.lock"


def take_lock(root: Path, name: str) -> Lock:
    """Raises TimeoutError if another copy holds it."""
    path = lock_path(root, name)
    make_folder(path.parent)
    return Lock(path)


class Document(Generic[T]):
    """A small file that is written aside, synced and renamed, so that a reader always finds a whole one."""

    def __init__(self, root: Path, name: str, kind: type[T]) -> None:
        self._root, self._name, self._kind = root, name, kind
        self._path = root / f"{name}.json"

    def _load(self) -> T:
        return unpack(self._path.read_bytes(), self._kind, checksum=False)

    def read(self) -> T:
        """The content, or the defaults if there is none that can be used."""
        try:
            return self._load()
        except (OSError, Damaged, Newer):
            return self._kind()

    def update(self, change: Callable[[T], T]) -> None:
        """Raises OSError, and TimeoutError while another copy is at it. A newer version's file is left as it is."""
        lock = take_lock(self._root, self._name)
        try:
            try:
                value = self._load()
            except Newer:
                return
            except (Damaged, FileNotFoundError, IsADirectoryError):
                keep_aside(self._root, self._path, self._path.name)
                value = self._kind()
            draft, line = self._path.with_suffix(".tmp"), pack(change(value), checksum=False) + b"\n"
            write_at(draft, 0, line, end=len(line))
            move(draft, self._path)
        finally:
            lock.release()
