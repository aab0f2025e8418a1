"""Reading and writing xlsx. The only module that imports openpyxl."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Sequence
from typing import Final

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from game.exchange.archive import Archive
from game.exchange.grids import MAX_COLUMNS, MAX_ROWS, Grid, grid
from game.exchange.remarks import Refused, Remark

MAX_UNPACKED: Final = 5_000_000
"""Bytes of text in a workbook. Pictures in it are not read, and do not count."""
MAX_SHEETS: Final = 20
_DATE: Final = "#DATE!"
"""Stands for a cell that the spreadsheet has made into a date, and is reported as its own errors are."""
_TO_FILL_IN: Final = PatternFill("solid", fgColor="FFF6D5")


def workbook_grids(archive: Archive) -> list[Grid]:
    """The visible sheets. Raises Refused."""
    parts = [name for name in archive.sizes if name.endswith((".xml", ".rels"))]
    if sum(archive.sizes[name] for name in parts) > MAX_UNPACKED:
        raise Refused(Remark("sheet.too-big", most=MAX_UNPACKED // 10**6))
    checked = io.BytesIO()  # openpyxl unpacks with no limit, so it gets only what has been measured.
    with zipfile.ZipFile(checked, "w") as copy:
        for name in parts:
            copy.writestr(name, archive.read(name))
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(checked, read_only=True, data_only=True, keep_links=False)
            sheets = [
                (sheet.title, list(sheet.iter_rows(1, MAX_ROWS, 1, MAX_COLUMNS, values_only=True)))
                for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:MAX_SHEETS]
            ]
    except Exception:  # It raises whatever its parsers do.
        raise Refused(Remark("sheet.damaged")) from None
    return [
        grid(
            title, ((n, [_text(value) for value in row]) for n, row in enumerate(rows, 1) if row.count(None) < len(row))
        )
        for title, rows in sheets
    ]


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _DATE
    return "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def workbook_bytes(rows: Sequence[Sequence[str | int]], widths: Sequence[int], free: Sequence[int]) -> bytes:
    """One sheet under a header. What is typed in the columns `free` stays text, like what is there already."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Ferjekøen", "A2"
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            cell = sheet.cell(number, column + 1, None if value == "" else value)
            if isinstance(value, int):
                cell.number_format = "#,##0"
            elif value:
                cell.data_type, cell.quotePrefix = "s", True
            if number == 1:
                cell.font = Font(bold=True)
            elif column in free:
                cell.number_format, cell.fill = "@", _TO_FILL_IN
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
