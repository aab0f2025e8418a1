"""A board as a table to fill in, which `table_reader` reads back."""

import csv
import io
import re
from typing import Final

from msgspec.structs import replace

from game.boards import Board
from game.boards.model import CARD_IDS
from game.exchange.grids import guarded
from game.rules.board import GROUPS, SIZE, SQUARES
from game.text.language import DEFAULT, Language, load
from game.text.words import Words, square_kind

BLANK: Final = Board("", "", "", tuple("" for _ in range(SIZE)), ("",) * len(GROUPS))

_Rows = list[list[str | int]]


def write_table(board: Board, say: Language, suffix: str) -> bytes:
    """`suffix` is one of TABLE_SUFFIXES."""
    # The reader takes the guard off in any kind of table, since a CSV file may have been saved as another kind.
    typed = suffix in (".xlsx", ".md")
    rows = [
        [guarded(cell) if isinstance(cell, str) and (cell[:1] == "'" or not typed) else cell for cell in row]
        for row in _rows(board, say)
    ]
    if suffix == ".xlsx":
        from game.exchange.workbook import workbook_bytes

        return workbook_bytes(rows, widths=(12, 44, 24, 12, 70), free=(1, 2))
    if suffix == ".md":
        return _markdown(rows).encode()
    text = io.StringIO()
    # Semicolons and a byte order mark are what a Norwegian Excel opens as columns, with æ, ø and å intact.
    writer = csv.writer(text, delimiter=";" if suffix == ".csv" else "\t")
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _rows(board: Board, say: Language) -> _Rows:
    shipped = say if say.code in ("nb", "nn", "en") else load(DEFAULT)  # The reader knows only their headings.
    rows: _Rows = [["#", *shipped("sheet.headings").split(",")]]
    for number, square in enumerate(SQUARES):
        name = board.squares[number] or ("" if square.price else shipped(f"square.{square_kind(number)}"))
        if square.group is None:
            group, note = "", say(f"sheet.is-{square.kind}") if square.price else say("sheet.is-optional")
        else:
            group, note = board.groups[square.group], say("sheet.is-street", group=square.group + 1)
        rows.append([number, name, group, square.price or "", note])
    words = Words(say, replace(board, squares=tuple(say("sheet.square", square=number) for number in range(SIZE))))
    for deck, number in CARD_IDS:
        note = say("sheet.is-card", effect=words.effect(deck, number))
        rows.append([f"{shipped(f'square.{deck}')} {number}", board.card(deck, number), "", "", note])
    return rows


def _markdown(rows: _Rows) -> str:
    header, *body = ([re.sub(r"[\\`*_\[\]<>|&~]", r"\\\g<0>", str(cell)) for cell in row] for row in rows)
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *body))
