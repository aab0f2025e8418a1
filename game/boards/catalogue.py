"""All the boards on this machine, and the editor's changes to them."""

import errno
import os
import re
import shutil
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from game.boards.board_file import FILE_NAME, format_board, read_board
from game.boards.files import listing, replacing, token, unused
from game.boards.model import Board
from game.boards.photo_files import MAX_PHOTO_BYTES, clear_photo, is_picked, photos_in, put_photo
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
_RESERVED_ON_WINDOWS: Final = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Catalogue:
    """Reading never raises. Changes are written in the data folder only; they raise OSError on disk trouble, and
    BoardError for a name that a board file may not hold."""

    boards: list[Board]
    """Never empty. Os comes first, then the others by name."""
    broken: list[Broken]

    def __init__(self, data_folder: Path, shipped: Path = STATIC / "board") -> None:
        self._own_root = data_folder / "board"
        self._shipped_root = shipped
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

    def copy(self, board: Board, name: str) -> Board:
        content = format_board(replace(board, name=name))
        self.reload()
        board_id = self._new_id(name)
        draft = self._own_root / f".{token()}.part"
        try:
            with replacing(draft / FILE_NAME) as file:
                file.write(content)
            for square, photo in self.photo_files(board.id).items():
                if os.access(photo, os.R_OK) and photo.stat().st_size <= MAX_PHOTO_BYTES:
                    put_photo(draft, square, photo)
            draft.rename(self._own_root / board_id)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        self.reload()
        return read_board(self._own_root / board_id / FILE_NAME, board_id)

    def save(self, board: Board) -> None:
        content = format_board(board)
        path = self._own_folder(board.id) / FILE_NAME
        if _typed_by_hand(path):
            shutil.copyfile(path, unused(path.with_name("board-original.toml")))
        with replacing(path) as file:
            file.write(content)
        self.reload()

    def delete(self, board_id: str) -> None:
        """Remove a board from the data folder. If any of its files were put there by hand, they are kept aside."""
        if board_id not in self._own:
            raise FileNotFoundError(errno.ENOENT, "the data folder has no such board", board_id)
        folder = self._own[board_id]
        bin_folder = self._own_root.with_name("deleted-boards")
        bin_folder.mkdir(exist_ok=True)
        aside = folder.rename(unused(bin_folder / folder.name))
        self.reload()
        if aside.is_symlink():
            return
        with suppress(OSError):  # A folder that is not empty stays.
            for path in listing(aside)[1]:
                if is_picked(path) or (path.name == FILE_NAME and not _typed_by_hand(path)):
                    path.unlink()
            aside.rmdir()
            bin_folder.rmdir()

    def set_photo(self, board_id: str, square: int, source: Path) -> None:
        folder = self._own_folder(board_id)
        put_photo(folder, square, source)
        self._own[board_id] = folder

    def remove_photo(self, board_id: str, square: int) -> None:
        folder = self._own_folder(board_id)
        mask = board_id in self._shipped and square in photos_in([self._shipped[board_id]])
        clear_photo(folder, square, mask=mask)
        self._own = _folders(self._own_root)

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
            and not _RESERVED_ON_WINDOWS.fullmatch(board_id)
        )


def _as_id(name: str) -> str:
    """Ids ignore case, as folders do on Windows and macOS."""
    return unicodedata.normalize("NFC", name).lower()


def _folders(root: Path) -> dict[str, Path]:
    return {_as_id(shown_name(folder)): folder for folder in sorted(listing(root)[0])}


def _typed_by_hand(path: Path) -> bool:
    """Whether the file holds something, such as comments, that saving the board would not write again."""
    try:
        return format_board(read_board(path, "")) != path.read_bytes()
    except BoardError:
        return path.is_file()
