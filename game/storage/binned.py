"""Saying what a thing in the bin is."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.boards import BoardError, shown_name
from game.boards.board_file import FILE_NAME, read_board
from game.boards.listing import listing
from game.boards.photo_files import is_photo
from game.storage.envelope import Damaged, Newer
from game.storage.game_folders import UNFINISHED
from game.storage.snapshot import read_heading

Kind = Literal["game", "board", "photo", "hall", "other"]


class Binned(Struct, frozen=True):
    kind: Kind
    name: str = ""
    """Of a game's players, or of the board."""


def describe(item: Path) -> Binned:
    for game in listing(item / UNFINISHED)[0]:
        with suppress(Damaged, Newer):
            return Binned("game", ", ".join(seat.name for seat in read_heading(game).seats))
    for board in listing(item / "board")[0]:
        with suppress(BoardError):
            return Binned("board", read_board(board / FILE_NAME, "").name)
        folders, found = listing(board)
        return Binned("photo" if folders or any(map(is_photo, found)) else "board", shown_name(board))
    return Binned("hall" if listing(item)[1] else "other")
