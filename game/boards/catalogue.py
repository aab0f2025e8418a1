"""All the boards on this machine, and the editor's changes to them."""

import errno
import os
import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from msgspec.structs import replace

from game import files
from game.boards import crops
from game.boards.board_file import FILE_NAME, format_board, read_board
from game.boards.crops import WHOLE, Crop, crops_in, format_crops
from game.boards.listing import listing, unused
from game.boards.model import Board
from game.boards.photo_files import MAX_PHOTO_BYTES, NO_PHOTO, candidates, is_photo, photos_in, picked_name, read_photo
from game.boards.problems import BoardError, Broken, shown_name
from game.paths import STATIC
from game.rules.board import GROUPS, LOTS, SIZE

DEFAULT: Final = "os"
_NUMBERED: Final = Board(
    "numbered",
    "Ferjekøen",
    "",
    tuple(f"Nr. {number}" if number in LOTS else None for number in range(SIZE)),
    tuple("ABCDEFGH"[: len(GROUPS)]),
)
"""What is played on when every board file is broken."""
_WAITING: Final = "waiting"
"""The subfolder of a board for photos that have no square yet."""


class SquarePhoto(NamedTuple):
    square: int
    suffix: str
    content: bytes
    crop: Crop = WHOLE


class Catalogue:
    """Reading the boards never raises. Changes are written in the data folder only; they raise OSError on disk trouble,
    and BoardError for a name that a board file may not hold. What they delete or replace goes to the bin."""

    boards: list[Board]
    """Never empty. Os comes first, then the others by name."""
    broken: list[Broken]

    def __init__(self, data_folder: Path, shipped: Path = STATIC / "board") -> None:
        self._own_root = data_folder / "board"
        self._shipped_root = shipped
        self._bin = files.Bin(data_folder)
        self.reload()

    def reload(self) -> None:
        self._shipped = _folders(self._shipped_root)
        self._own = _folders(self._own_root)
        self._editable: set[str] = set()
        self.broken = []
        boards = [board for board_id in sorted(self._shipped | self._own) if (board := self._load(board_id))]
        self.boards = sorted(boards, key=lambda board: (board.id != DEFAULT, board.name.casefold())) or [_NUMBERED]

    def _load(self, board_id: str) -> Board | None:
        folders = self._folders_of(board_id)
        # Where one of two folders has no board file, it only adds photos.
        with_file = [folder for folder in folders if os.path.lexists(folder / FILE_NAME)]
        for folder in reversed(with_file or folders[:1]):
            try:
                board = read_board(folder / FILE_NAME, board_id)
            except BoardError as error:
                self.broken.append(Broken(board_id, error.problem))
            else:
                if folder == self._own.get(board_id):
                    self._editable.add(board_id)
                return board
        return None

    def get(self, board_id: str) -> Board | None:
        return next((board for board in self.boards if board.id == _as_id(board_id)), None)

    def editable(self, board_id: str) -> bool:
        return board_id in self._editable

    def photo_files(self, board_id: str) -> dict[int, Path]:
        """Each square's photo, as the disk has it now."""
        return photos_in(self._folders_of(board_id))

    def crops(self, board_id: str) -> dict[int, Crop]:
        """Raises OSError while their file cannot be read."""
        by_name = {name: crop for folder in self._folders_of(board_id) for name, crop in crops_in(folder).items()}
        return {
            square: by_name[path.name] for square, path in self.photo_files(board_id).items() if path.name in by_name
        }

    def waiting_photos(self, board_id: str) -> list[Path]:
        return sorted(filter(is_photo, listing(self._own_folder(board_id) / _WAITING)[1]))

    def add(self, board: Board, photos: Iterable[SquarePhoto] = ()) -> Board:
        """Make a new board under an id of its own. It appears whole or not at all."""
        content = format_board(board)
        self.reload()
        board_id = self._new_id(board.name)
        with files.new_folder(self._own_root / board_id) as draft:
            files.write(draft / FILE_NAME, content)
            cropped = {}
            for photo in photos:
                name = picked_name(photo.square, photo.suffix)
                files.write(draft / name, photo.content)
                if photo.crop != WHOLE:
                    cropped[name] = photo.crop
            if cropped:
                files.write(draft / crops.FILE_NAME, format_crops(cropped))
        self.reload()
        return read_board(self._own_root / board_id / FILE_NAME, board_id)

    def copy(self, board: Board, name: str) -> Board:
        cropped = self.crops(board.id)
        photos = (
            SquarePhoto(square, path.suffix, files.read(path), cropped.get(square, WHOLE))
            for square, path in self.photo_files(board.id).items()
            if os.access(path, os.R_OK) and path.stat().st_size <= MAX_PHOTO_BYTES
        )
        return self.add(replace(board, name=name), photos)

    def save(self, board: Board) -> None:
        content = format_board(board)
        path = self._own_folder(board.id) / FILE_NAME
        self._bin.put_copy(path)
        files.write(path, content)
        self.reload()

    def delete(self, board_id: str) -> None:
        if board_id not in self._own:
            raise FileNotFoundError(errno.ENOENT, "the data folder has no such board", board_id)
        self._bin.put(self._own[board_id])
        self.reload()

    def set_photo(self, board_id: str, square: int, source: Path) -> None:
        """Copy a photo in, or move it if it is one of those that wait."""
        folder = self._own_folder(board_id)
        earlier, target = candidates(folder).get(square, []), folder / picked_name(square, source.suffix)
        if source.parent == folder / _WAITING:
            files.move(source, target)
        else:
            files.write(target, read_photo(source))
        self._own[board_id] = folder
        self._bin.put(*earlier)

    def remove_photo(self, board_id: str, square: int) -> None:
        folder = self._own_folder(board_id)
        earlier = candidates(folder).get(square, [])
        if board_id in self._shipped and square in photos_in([self._shipped[board_id]]):
            files.write(folder / picked_name(square, NO_PHOTO), b"")
        self._bin.put(*earlier)
        self._own = _folders(self._own_root)

    def set_crop(self, board_id: str, square: int, crop: Crop) -> None:
        photos, folder = self.photo_files(board_id), self._own_folder(board_id)
        cropped = self.crops(board_id) | {square: crop}
        self._bin.put_copy(folder / crops.FILE_NAME)
        files.write(
            folder / crops.FILE_NAME, format_crops({photos[n].name: cropped[n] for n in photos if n in cropped})
        )
        self._own[board_id] = folder

    def add_waiting_photo(self, board_id: str, source: Path) -> None:
        """Copy in a photo that is to get its square later. One that is waiting already is not copied again."""
        folder, content = self._own_folder(board_id), read_photo(source)
        target = folder / _WAITING / source.name.lstrip(".")
        if not (target.is_file() and files.read(target) == content):
            files.write(unused(target), content)
        self._own[board_id] = folder

    def remove_waiting_photos(self, photos: Iterable[Path]) -> None:
        self._bin.put(*photos)

    def _folders_of(self, board_id: str) -> list[Path]:
        return [folders[board_id] for folders in (self._shipped, self._own) if board_id in folders]

    def _own_folder(self, board_id: str) -> Path:
        if board_id in self._own:
            return self._own[board_id]
        if not board_id or board_id.startswith(".") or Path(board_id).name != board_id:
            raise ValueError(f"{board_id!r} cannot be the name of a board's folder")
        return self._own_root / board_id

    def _new_id(self, name: str) -> str:
        letters = unicodedata.normalize("NFKD", name.lower().replace("ø", "o").replace("æ", "ae"))
        stem = "-".join(re.findall("[a-z0-9]+", letters.encode("ascii", "ignore").decode())) or "board"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(
            board_id
            for board_id in ids
            if not self._folders_of(board_id)
            and not os.path.lexists(self._own_root / board_id)
            and not re.fullmatch(files.DEVICE_NAMES, board_id)
        )


def _as_id(name: str) -> str:
    """Ids ignore case, as folders do on Windows and macOS."""
    return unicodedata.normalize("NFC", name).lower()


def _folders(root: Path) -> dict[str, Path]:
    return {_as_id(shown_name(folder)): folder for folder in sorted(listing(root)[0])}
