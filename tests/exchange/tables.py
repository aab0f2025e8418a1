"""The Os board as tables, and ways to read them."""

import io
import zipfile

import pytest
from msgspec.structs import replace
from openpyxl import Workbook

from game.boards.board_file import parse_board
from game.exchange.opening import open_bytes
from game.exchange.remarks import Refused
from game.rules.board import GROUPS, LOTS, SQUARES
from game.text import load
from tests.boards.samples import OS_TEXT

OS = replace(parse_board(OS_TEXT.encode(), ""), description="")
UNGROUPED = replace(OS, groups=tuple(OS.squares[group[-1]] for group in GROUPS))
NAMES = [OS.squares[lot] for lot in LOTS]
HEADER = ["#", "Rute", "Gruppe", "Pris"]
ROWS = [
    [n, OS.squares[n], "" if SQUARES[n].group is None else OS.groups[SQUARES[n].group], SQUARES[n].price] for n in LOTS
]


def text(rows, separator=";"):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def markdown(rows):
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


def xlsx(*sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Ark{number + 1}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def opened(content):
    return open_bytes(content.encode() if isinstance(content, str) else content, "Os")


def said(remarks):
    return " ".join(remark.text(load("en")) for remark in remarks)


def refusal(content):
    with pytest.raises(Refused) as caught:
        opened(content)
    return said(caught.value.remarks)
