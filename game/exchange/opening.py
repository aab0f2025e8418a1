"""Opening whatever a user brings: a table, a board.toml or the one file. Its content says which it is."""

import re
import stat
from pathlib import Path
from typing import Final, NamedTuple

from game import files
from game.boards import MAX_NAME, Board, shown_name
from game.boards.board_file import parse_board
from game.boards.catalogue import SquarePhoto
from game.exchange import board_bundle
from game.exchange.archive import Archive
from game.exchange.grids import MAX_TEXT, Grid, text_grids, tidy
from game.exchange.remarks import Refused, Remark, some
from game.exchange.table_reader import read_table
from game.fonts import undrawable

_TOML: Final = re.compile(r"^[ \t]*\[(squares|groups)\]", re.MULTILINE)


class Opened(NamedTuple):
    board: Board
    """It has no id yet."""
    photos: list[SquarePhoto]
    notes: list[Remark]
    is_table: bool = False
    """Then it has only names, and the file's name for its own."""


def open_file(path: Path, unnamed: str) -> Opened:
    """A table's board is named after the file, or else `unnamed`. Raises BoardError and Refused."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused(Remark("sheet.not-a-table"))
        if status.st_size > board_bundle.MAX_BYTES:
            raise Refused(Remark("sheet.too-big", most=board_bundle.MAX_BYTES // 10**6))
        content = path.read_bytes()
    except FileNotFoundError:
        raise Refused(Remark("sheet.gone")) from None
    except OSError:
        raise Refused(Remark("sheet.unreadable")) from None
    name = tidy(Path(shown_name(path)).stem.replace("_", " "))[:MAX_NAME].strip()
    return open_bytes(content, name if name and not undrawable(name) else unnamed)


def open_bytes(content: bytes, name: str) -> Opened:
    if content.startswith((b"PK\3\4", b"PK\5\6")):
        archive = Archive(content)
        if "xl/workbook.xml" not in archive.sizes:
            return Opened(*board_bundle.read_bundle(archive), [])
        from game.exchange.workbook import workbook_grids

        return _table(workbook_grids(archive), name)
    try:
        return open_text(files.decode(content), name)
    except UnicodeDecodeError:
        # The five bytes that Windows-1252 lacks are letters, such as Å, on an old Mac and in MS-DOS. Text has no NUL.
        is_text = b"\0" not in content and not content.startswith(b"%PDF")
        raise Refused(Remark("sheet.old-encoding" if is_text else "sheet.not-a-table")) from None


def open_text(text: str, name: str) -> Opened:
    if _TOML.search(text[:MAX_TEXT]):
        return Opened(parse_board(text.encode(errors="replace"), ""), [], [])
    return _table(text_grids(text), name)


def _table(grids: list[Grid], name: str) -> Opened:
    board, notes = read_table(grids, name)
    return Opened(board, [], notes, is_table=True)


def undrawable_in(board: Board) -> list[Remark]:
    """Only a board.toml can have such names: released ones must open whole, so it is read as it is."""
    texts = {"name": board.name, "description": board.description}
    texts |= {f"groups.{number}": name for number, name in enumerate(board.groups, 1)}
    texts |= {f"squares.{number}": name or "" for number, name in enumerate(board.squares)}
    texts |= {f"{deck}.{number}": words for deck, number, words in board.cards}
    places = [where for where, text in texts.items() if undrawable(text)]
    return [Remark("sheet.board-letters", where=some(places))] if places else []
