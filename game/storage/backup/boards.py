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


def add_board(root: Path, name: str, members: Members, *, a_part: bool) -> tuple[int, int]:
    """Returns how many boards and photos are new. A board that differs from the one here comes in beside it.

    With `a_part`, the members are what was replaced in the board, so its copy gets the rest from the one here.
    """
    folders = {safe_name(folder.name).lower(): folder for folder in listing(root)[0]}
    own = folders.get(name.lower())
    if own is None:
        return int(_BOARD_FILE in members), _write_new(root / name, members)
    missing = _missing(own, members)
    if not _clashes(own, missing):
        return int(_BOARD_FILE in missing), _write(own, missing)
    board_file = _board_file(own, members)
    if a_part:
        replaced = [path for square in _squares(members) for path in candidates(own).get(square, [])]
        members = {
            place: partial(files.read, path) for place, path in _files(own).items() if path not in replaced
        } | members
    for number in count(2):
        copy = members | {_BOARD_FILE: partial(_numbered, board_file, number)}
        other = folders.get(f"{name}-{number}".lower())
        if other is None:
            return 1, _write_new(root / f"{name}-{number}", copy)
        if not _missing(other, copy):
            break
    return 0, 0


def _files(folder: Path) -> dict[PurePosixPath, Path]:
    inner, paths = listing(folder)
    paths += [path for subfolder in inner for path in listing(subfolder)[1]]
    return {PurePosixPath(*map(safe_name, path.relative_to(folder).parts)): path for path in paths}


def _squares(members: Members) -> set[int]:
    return set(by_square(Path(place) for place in members if len(place.parts) == 1))


def _missing(folder: Path, members: Members) -> Members:
    """Those that the folder does not have just so."""
    here = _files(folder)
    return {place: read for place, read in members.items() if place not in here or files.read(here[place]) != read()}


def _clashes(folder: Path, missing: Members) -> bool:
    """Whether one of them would take the place of a file, or of a square's photo."""
    return any((folder / place).exists() for place in missing) or not _squares(missing).isdisjoint(candidates(folder))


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
    with files.new_folder(folder) as draft:
        return _write(draft, members)
