"""What a backup holds, and reading one."""

import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Final, Literal

from msgspec import Struct

from game import files
from game.boards.listing import listing
from game.boards.photo_files import MAX_PHOTO_BYTES
from game.files import zips
from game.storage.envelope import Damaged, Newer, unpack
from game.storage.game_folders import FINISHED, UNFINISHED, folder_named
from game.storage.snapshot import JOURNAL, SLOTS

SUFFIX: Final = ".zip"
MARK: Final = "ferjekoen-backup.json"
"""Holds the version, and how many files follow."""
VERSION: Final = 1
HALL: Final = "fame.json"
BOARDS: Final = "board"
MAX_BYTES: Final = 2_000_000_000
"""Of all its files, unpacked."""
MAX_FILES: Final = 50_000

Fault = Literal["not-a-backup", "damaged", "newer", "too-big", "unreadable"]
_MESSAGES: Final[dict[Fault, str]] = {
    "not-a-backup": "this is not a Ferjekøen backup",
    "damaged": "the backup is damaged or cut off",
    "newer": "the backup is from a newer Ferjekøen; upgrade to open it",
    "too-big": f"a backup holds at most {MAX_BYTES // 10**9} GB in {MAX_FILES} files"
    f" of at most {MAX_PHOTO_BYTES // 10**6} MB each",
    "unreadable": "this cannot be read",
}
_UNSAFE: Final = re.compile(
    rf'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]|[. ]$|^(?=({files.DEVICE_NAMES})(\.|$))', re.IGNORECASE
)
_MAX_NAME: Final = 255


Member = Callable[[], bytes]
Members = dict[PurePosixPath, Member]
"""The way to read each file, by its path in the data folder."""


class BackupError(Exception):
    def __init__(self, fault: Fault, file: str = "") -> None:
        super().__init__(_MESSAGES[fault] + (f": {file!r}" if file else ""))
        self.fault, self.file = fault, file


class Contents(Struct):
    """What went into a backup, or what opening one added."""

    games: int = 0
    """Unfinished ones."""
    boards: int = 0
    photos: int = 0
    wins: int = 0


def _place(parts: tuple[str, ...]) -> PurePosixPath | None:
    """Where a file belongs, under a name that every system takes. None if it is no part of a backup."""
    if any(part.startswith(".") or not 0 < len(part) <= _MAX_NAME for part in parts):
        return None
    match parts:
        case [name] if name == HALL:
            return PurePosixPath(name)
        case [section, folder, name] if section in (UNFINISHED, FINISHED):
            return PurePosixPath(*parts) if folder_named(folder, section) and name in (*SLOTS, JOURNAL) else None
        case [section, _, _] | [section, _, _, _] if section == BOARDS:
            return PurePosixPath(*map(safe_name, parts))
    return None


def safe_name(name: str) -> str:
    return _UNSAFE.sub("_", unicodedata.normalize("NFC", name))


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    # By name, so that a game's journal is read after the snapshots that build on it.
    folders, found = listing(folder)
    yield from sorted(found)
    for inner in sorted(folders) if depth else ():
        yield from _walk(inner, depth - 1)


def paths_in(folder: Path) -> dict[PurePosixPath, Path]:
    """The files of a data folder that belong in a backup. Raises BackupError, and OSError."""
    found = [path for section in (UNFINISHED, FINISHED, BOARDS) for path in _walk(folder / section, 2)]
    paths: dict[PurePosixPath, Path] = {}
    for path in (*found, *_walk(folder, 0)):
        if place := _place(path.relative_to(folder).parts):
            while place in paths:
                place = place.with_stem(f"{place.stem}_")
            paths[place] = path
    _check_size([(MARK, 100), *((str(place), path.stat().st_size) for place, path in paths.items())])
    return paths


def _check_size(sizes: list[tuple[str, int]]) -> None:
    if len(sizes) > MAX_FILES or sum(size for _, size in sizes) > MAX_BYTES:
        raise BackupError("too-big")
    for name, size in sizes:
        if size > MAX_PHOTO_BYTES:
            raise BackupError("too-big", name)


@contextmanager
def opened(source: Path) -> Iterator[Members]:
    """The files of a backup, of a copied data folder or of a thing in the bin, all found to be whole."""
    with ExitStack() as stack:
        try:
            members = _in_folder(source) if source.is_dir() else _in_zip(stack.enter_context(_open_zip(source)))
        except OSError as error:
            raise BackupError("unreadable") from error
        yield members


def _in_folder(folder: Path) -> Members:
    if not (paths := paths_in(folder)):
        raise BackupError("not-a-backup")
    for path in paths.values():
        _read(path)
    return {place: partial(_read, path) for place, path in paths.items()}


def _in_zip(archive: zipfile.ZipFile) -> Members:
    if MARK not in archive.namelist():
        raise BackupError("not-a-backup")
    infos = archive.infolist()
    _check_size([(info.filename, info.file_size) for info in infos])
    try:
        if unpack(_unzip(archive, archive.getinfo(MARK)), int, VERSION) >= len(infos):
            raise Damaged
    except (Damaged, Newer) as error:
        raise BackupError("newer" if isinstance(error, Newer) else "damaged") from error
    members: Members = {}
    for info in infos:
        _unzip(archive, info)
        if place := _place(tuple(info.filename.split("/"))):
            members[place] = partial(_unzip, archive, info)
    return members


def _read(path: Path) -> bytes:
    try:
        return files.read(path)
    except OSError as error:
        raise BackupError("unreadable", path.name) from error


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    try:
        return zips.read_entry(archive, info)
    except (*zips.DAMAGE, OSError) as error:
        raise BackupError("damaged", info.filename[:100]) from error


def _open_zip(source: Path) -> zipfile.ZipFile:
    if source.stat().st_size > MAX_BYTES + 1000 * MAX_FILES:
        raise BackupError("too-big")
    if not source.is_file():
        raise BackupError("not-a-backup")
    try:
        return zipfile.ZipFile(source)
    except zips.DAMAGE as error:
        raise BackupError("damaged" if _is_marked(source) else "not-a-backup") from error


def _is_marked(path: Path) -> bool:
    """The mark comes first, so even a backup that is cut off has it."""
    with path.open("rb") as file:
        return MARK.encode() in file.read(100)


def found_in(folders: Iterable[Path]) -> list[Path]:
    """The backups that lie in those folders, whatever they have been named. Newest first."""
    found = []
    for path in (path for folder in folders for path in listing(folder)[1] if path.suffix.lower() == SUFFIX):
        with suppress(OSError):
            if _is_marked(path):
                found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)]
