"""Adding one board's files from a backup to the boards that are here."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Final

from msgspec.structs import replace

from game import files
from game.boards import MAX_NAME, BoardError
from game.boards.board_file import FILE_NAME, format_board, parse_board
from game.boards.listing import listing
from game.boards.photo_files import by_square, candidates, is_photo
from game.paths import STATIC
from game.storage.backup.archive import Members, safe_name

_BOARD_FILE: Final = PurePosixPath(FILE_NAME)


def add_board(root: Path, name: str, members: Members) -> tuple[int, int]:
    """Returns how many boards and photos are new. A board that differs from the one here comes in beside it."""
    folders = {safe_name(folder.name).lower(): folder for folder in listing(root)[0]}
    own = folders.get(name.lower())
    if own is None:
        return int(_BOARD_FILE in members), _write_new(root / name, members)
    missing = _missing(own, members)
    if not _clashes(own, missing):
        return int(_BOARD_FILE in missing), _write(own, missing)
    board_file = _board_file(own, members)
    for number in count(2):
        copy = members | {_BOARD_FILE: partial(_numbered, board_file, number)}
        other = folders.get(f"{name}-{number}".lower())
        if other is None:
            return 1, _write_new(root / f"{name}-{number}", copy)
        if not _missing(other, copy):
            break
    return 0, 0


def _missing(folder: Path, members: Members) -> Members:
    """Those that the folder does not have just so."""
    paths = [*listing(folder)[1], *(path for inner in listing(folder)[0] for path in listing(inner)[1])]
    here = {PurePosixPath(*map(safe_name, path.relative_to(folder).parts)): path for path in paths}
    return {place: read for place, read in members.items() if place not in here or files.read(here[place]) != read()}


def _clashes(folder: Path, missing: Members) -> bool:
    """Whether one of them would take the place of a file, or of a square's photo."""
    squares = by_square(Path(place) for place in missing if len(place.parts) == 1).keys()
    return any((folder / place).exists() for place in missing) or not squares.isdisjoint(candidates(folder))


def _board_file(own: Path, members: Members) -> bytes:
    """A folder of photos alone goes by the names of the board that it adds to."""
    if _BOARD_FILE in members:
        return members[_BOARD_FILE]()
    paths = (own / FILE_NAME, STATIC / "board" / own.name.lower() / FILE_NAME)
    return next((files.read(path) for path in paths if path.is_file()), b"")


def _numbered(board_file: bytes, number: int) -> bytes:
    with suppress(BoardError):
        board, tail = parse_board(board_file, ""), f" ({number})"
        return format_board(replace(board, name=board.name[: MAX_NAME - len(tail)] + tail))
    return board_file


def _write(folder: Path, members: Members) -> int:
    for place, read in members.items():
        files.write(folder / place, read())
    return sum(is_photo(Path(place)) for place in members)


def _write_new(folder: Path, members: Members) -> int:
    draft = folder.with_name(f".{files.token()}.part")
    try:
        photos = _write(draft, members)
        files.move(draft, folder)
    finally:
        files.remove(draft)
    return photos
