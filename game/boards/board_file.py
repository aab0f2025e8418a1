"""Reading and writing board.toml."""

import re
import stat
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Final

import msgspec
import tomli

from game import files
from game.boards.model import Board
from game.boards.problems import BoardError
from game.rules.board import GROUPS, LOTS, SIZE, SQUARES
from game.rules.cards import DECKS, NUMBERS

FILE_NAME: Final = "board.toml"
FORMAT: Final = 2
"""Format 2 adds cards. A board without any is written as format 1, which every release reads."""
MAX_NAME: Final = 28
"""Characters in the name of a square, a group or a board."""
MAX_DESCRIPTION: Final = 120
MAX_CARD: Final = 140
MAX_FILE: Final = 32 * 1024
"""Bytes in a board file."""

_KEYS: Final = ("format", "name", "description", "groups", "squares", *DECKS)
_GROUP_NUMBERS: Final = range(1, len(GROUPS) + 1)
# Control characters, line breaks, marks that reverse the text, and halves of surrogate pairs.
CONTROL: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def read_board(path: Path, board_id: str) -> Board:
    """Raises BoardError."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BoardError("unreadable", FILE_NAME, "this is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(MAX_FILE + 1)
    except FileNotFoundError:
        raise BoardError("missing", FILE_NAME, "there is no such file") from None
    except OSError as error:
        raise BoardError("unreadable", FILE_NAME, f"the file cannot be read: {error.strerror}") from None
    return parse_board(content, board_id)


@lru_cache(maxsize=256)
def parse_board(content: bytes, board_id: str) -> Board:
    """Raises BoardError. Every change in the editor has all boards read again, so the unchanged ones are kept."""
    table = _toml(content)
    version = table.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise BoardError("syntax", "format", "format: write format = 1, or leave the line out")
    if version > FORMAT:
        raise BoardError("newer", "format", "format: this board is from a newer Ferjekøen; upgrade to use it")
    for key in table:
        if key not in _KEYS:
            raise _unknown("", key, "a board has name, description, [groups], [squares], [lykke] and [sjanse]")
    name = _name(table.get("name"), "name", required=True)
    description = _name(table.get("description"), "description", required=False, limit=MAX_DESCRIPTION)
    groups = _numbered(table, "groups", _GROUP_NUMBERS, required=_GROUP_NUMBERS)
    squares = _numbered(table, "squares", range(SIZE), required=LOTS)
    cards = tuple(
        (deck, number, words)
        for deck in DECKS
        if deck in table
        for number, words in zip(NUMBERS, _numbered(table, deck, NUMBERS, (), MAX_CARD), strict=True)
        if words
    )
    return Board(board_id, name, description, tuple(square or None for square in squares), tuple(groups), cards)


def _toml(content: bytes) -> dict[str, object]:
    if len(content) > MAX_FILE:
        raise BoardError("too-big", FILE_NAME, f"a board file may be at most {MAX_FILE // 1024} KiB")
    try:
        text = files.decode(content)
        return tomli.loads(text)
    except UnicodeDecodeError:
        raise BoardError("encoding", FILE_NAME, "this cannot be read as text; save the file as UTF-8") from None
    except tomli.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = found[1] if found else str(text.rstrip().count("\n") + 1)
        hint = 'each key stands once, on a line like 12 = "Name", with straight quotes'
        if reason.startswith("Cannot overwrite"):
            reason = "This key is given twice"
        elif "\u00a0" in text.split("\n")[int(line) - 1]:
            hint = "the line has a no-break space; type it again with ordinary spaces"
        raise BoardError("syntax", line, f"line {line}: {reason[:80]}; {hint}") from None
    except (RecursionError, ValueError):  # Brackets a thousand deep, or a number of thousands of digits.
        raise BoardError("syntax", FILE_NAME, "this is not a board file") from None


def _unknown(prefix: str, key: str, hint: str) -> BoardError:
    where = prefix + CONTROL.sub("?", key[:MAX_NAME])
    return BoardError("unknown", where, f"{where}: unknown key; {hint}")


def _numbered(
    table: dict[str, object], section: str, numbers: Sequence[int], required: Collection[int], limit: int = MAX_NAME
) -> list[str]:
    entries = table.get(section)
    if not isinstance(entries, dict):
        raise BoardError("missing", section, f"{section}: the file needs a [{section}] heading with names under it")
    values: dict[int, object] = {}
    for key, value in entries.items():
        if not re.fullmatch("[0-9]{1,3}", key) or int(key) not in numbers:
            raise _unknown(f"{section}.", key, f"[{section}] has the numbers {numbers[0]} to {numbers[-1]}")
        if int(key) in values:
            where = f"{section}.{int(key)}"
            raise BoardError("syntax", where, f"{where}: this number is given twice")
        values[int(key)] = value
    return [
        _name(values.get(number), f"{section}.{number}", required=number in required, limit=limit) for number in numbers
    ]


def _name(value: object, where: str, *, required: bool, limit: int = MAX_NAME) -> str:
    if not isinstance(value, str | None):
        raise BoardError("bad-name", where, f'{where}: this must be text in quotes, like "Name"')
    name = unicodedata.normalize("NFC", value or "").strip()
    if found := CONTROL.search(name):
        hint = "write a backslash as \\\\"
        raise BoardError("bad-name", where, f"{where}: control character U+{ord(found[0]):04X} in the text; {hint}")
    name = " ".join(name.split())  # A pasted no-break space would keep a long name from wrapping.
    if len(name) > limit:
        raise BoardError("too-long", where, f"{where}: {len(name)} characters, and at most {limit} fit")
    if required and not name:
        raise BoardError("missing", where, f"{where}: the name is missing")
    return name


def format_board(board: Board) -> bytes:
    """The file for a board, with its names normalised. Raises BoardError rather than give one that cannot be read."""
    return _lines(parse_board(_lines(board), board.id))


def _lines(board: Board) -> bytes:
    lines = [
        f"format = {FORMAT if board.cards else 1}",
        _line("name", board.name),
        _line("description", board.description, limit=MAX_DESCRIPTION),
        "",
        "[groups]  # Cheapest first.",
    ]
    lines += [_line(str(number), name, "groups.") for number, name in enumerate(board.groups, 1)]
    lines += ["", "[squares]  # Every lot needs a name. Other squares, such as 20, may have one."]
    for number, (name, square) in enumerate(zip(board.squares, SQUARES, strict=True)):
        if name is not None:
            note = square.kind if square.group is None else f"group {square.group + 1}"
            lines.append(f"{_line(str(number), name, 'squares.'):38} # {note}")
    for deck in DECKS:
        if cards := [_line(str(n), words, f"{deck}.", MAX_CARD) for of, n, words in board.cards if of == deck]:
            lines += ["", f"[{deck}]  # Your own words. What a card does stays the same.", *cards]
    return "\n".join([*lines, ""]).encode()


def _line(key: str, text: str, section: str = "", limit: int = MAX_NAME) -> str:
    clean = _name(text, section + key, required=False, limit=limit)
    # Without control characters, a JSON string is also a TOML string.
    return f"{key} = {msgspec.json.encode(clean).decode()}"
