"""From text to rows of cells: CSV with any separator, Markdown tables and lists."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from game.exchange.remarks import Refused, Remark

if TYPE_CHECKING:
    from markdown_it.token import Token

MAX_TEXT: Final = 1_000_000
"""Characters in a table of text."""
MAX_MARKDOWN: Final = 100_000
"""Characters in Markdown tables, which are slower to read."""
MAX_ROWS: Final = 2000
MAX_COLUMNS: Final = 60
MANY: Final = 14
"""Rows that show what a table is like, whatever stands round them: half of the lots."""

_GROUPS: Final = 8
_MAX_LINE: Final = 2000
"""Characters. Only prose is longer, and is cut."""
_SEPARATORS: Final = "\t;|,"
"""The least likely to be there by chance comes first."""
_INVISIBLE: Final = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")
"""What comes along, unseen, with text that is copied from a web page or a phone."""
_RULE: Final = re.compile(r"(?=.*-)[-|: \t]+")
"""The line below a Markdown table's header."""
_ITEM: Final = re.compile(
    r"\s*(?:([0-9]{1,2})(?:[.):]\s*|\s+(?:[-–:=]\s+)?)|[-*+]\s+(?:\[[ xX]\]\s)?|[•◦–·☐]\s*)(\S.*)"
)
_LIKE_A_FORMULA: Final = re.compile(r"'*+(?:[=+\-@].*|(?!.*[^\W\d_]{4})[0-9].*)", re.DOTALL)
"""Text that a spreadsheet would take for a formula, a number or a date, such as "17. mai"."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet or an editor counts it."""
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    name: str
    """A sheet's name, or the line on which a table begins."""
    rows: list[Row]
    """None of them is empty."""


def grid(name: str, lines: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    rows = [Row(number, tuple(cells[:MAX_COLUMNS])) for number, cells in lines if any(map(str.strip, cells))]
    if 0 < len(rows) < MANY and max(sum(map(bool, row.cells)) for row in rows) > 2 * MANY - 4:  # It lies sideways.
        wide = [row for row in rows if sum(map(bool, row.cells)) >= MANY]
        rows = [Row(column + 1, tuple(row.cell(column) for row in wide)) for column in range(MAX_COLUMNS)]
    tidied = (
        Row(row.number, tuple(_unguarded(tidy(cell)) for cell in row.cells))
        for row in _under_headings(rows) or _without_list_marks(rows)
    )
    return Grid(name, [row for row in tidied if any(row.cells)])


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def _under_headings(rows: list[Row]) -> list[Row] | None:
    """A list with a heading over each group, as a table of names and groups."""
    if any(cell.strip() for row in rows for cell in row.cells[1:]):
        return None
    lines = [row.cells[0] for row in rows]
    items = [_ITEM.fullmatch(line) for line in lines]
    indents = [len(line) - len(line.lstrip()) for line in lines]
    deepest = max((indent for indent, item in zip(indents, items, strict=True) if item), default=0)
    has_bullets = sum(map(bool, items)) >= MANY
    table: list[Row] = []
    heading, headings = "", 0
    for row, line, item, indent in zip(rows, lines, items, indents, strict=True):
        text = _unstressed(item[2] if item else line).strip()
        if (not item or indent < deepest) if has_bullets else re.search("^#|:$", text):
            heading = text.strip("#: ")
        elif heading:
            headings += not table or table[-1].cells[2] != heading
            table.append(Row(row.number, (item[1] or "" if item else "", text, heading)))
    if headings < _GROUPS:
        return None
    numbers = [row.cells[0] for row in table]
    counts_on = len(set(numbers)) == len(numbers)  # A count that starts again under each heading says nothing.
    return [row._replace(cells=row.cells[not counts_on :]) for row in table]


def _without_list_marks(rows: list[Row]) -> list[Row]:
    """In a list with bullets or numbers, the number becomes a cell, and the lines that are no items go."""
    items = [None if re.fullmatch(r"[\d\s.,+eEkr-]*", row.cells[0]) else _ITEM.fullmatch(row.cells[0]) for row in rows]
    if sum(map(bool, items)) < min(MANY, len(rows) / 2):
        return rows
    return [
        Row(row.number, (item[1] or "", *re.split(r"\s{2,}", _unstressed(item[2]), maxsplit=3), *row.cells[1:]))
        if item
        else Row(row.number, ("", *row.cells))
        for row, item in zip(rows, items, strict=True)
        if item or any(map(str.strip, row.cells[1:]))
    ]


def _unstressed(text: str) -> str:
    return re.sub(r"^\*\*([^*]+)\*\*", r"\1", text)


def text_grids(text: str) -> list[Grid]:
    """Raises Refused."""
    if text.count("\0", 0, MAX_TEXT) > MANY or text.startswith(("{\\rtf", "%PDF")):
        raise Refused(Remark("sheet.not-a-table"))
    if len(text) > MAX_TEXT:
        raise Refused(Remark("sheet.too-big", most=MAX_TEXT // 10**6))
    lines = re.split("\r\n|[\r\n\u2028\u2029]", text)
    if sum(1 for line in lines if re.search(r"[^\s;,]", line)) > MAX_ROWS:
        raise Refused(Remark("sheet.too-many-rows", most=MAX_ROWS))
    lines = [line[:_MAX_LINE] for line in lines[: 5 * MAX_ROWS]]
    tables = _markdown(lines)
    return tables if any(len(table.rows) >= MANY for table in tables) else [*tables, _separated(lines)]


def _separated(lines: list[str]) -> Grid:
    lines = ["" if line.startswith(("```", "~~~")) else line for line in lines]
    readings = [_records(lines, separator) for separator in _SEPARATORS]
    readings.append([re.split(r"(?<=\S) [-–] ", line) for line in lines])
    enough = min(MANY, sum(1 for line in lines if line.strip()) / 2)
    records = next((rows for rows in readings if sum(len(row) > 1 for row in rows) >= enough), None)
    if records is None:  # One column, whose indents count.
        records = [[re.sub(r'^"(.*)"$', lambda found: found[1].replace('""', '"'), line)] for line in lines]
    return grid("1", enumerate(records, 1))


def _records(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # Somebody has typed quotes where they belong in a name.
        return [[re.sub(r'^\s*"([^"]*)"\s*$', r"\1", cell) for cell in line.split(separator)] for line in lines]


def guarded(text: str) -> str:
    """With the apostrophe that makes a spreadsheet leave it as text, where that is needed."""
    return f"'{text}" if _LIKE_A_FORMULA.fullmatch(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.fullmatch(cell) else cell


def _markdown(lines: list[str]) -> list[Grid]:
    """Tables with the same header count as one, and neither empty lines nor a code fence break a table."""
    piped = [(number, line.strip("> \t")) for number, line in enumerate(lines, 1) if 0 < line.count("|") <= MAX_COLUMNS]
    if not any(_RULE.fullmatch(line) for _, line in piped):
        return []
    if sum(len(line) for _, line in piped) > MAX_MARKDOWN:
        raise Refused(Remark("sheet.too-big", most=MAX_MARKDOWN / 10**6))
    from markdown_it import MarkdownIt

    source: list[tuple[int, str]] = []
    for number, line in piped:
        if source and _RULE.fullmatch(line) and "--" in line:
            source.insert(-1, (0, ""))
        source.append((number, line))
    tables: dict[tuple[str, ...], list[tuple[int, list[str]]]] = {}
    rows: list[tuple[int, list[str]]] = []
    for token in MarkdownIt("commonmark").enable("table").parse("\n".join(line for _, line in source)):
        if token.type == "tr_open" and token.map:
            rows.append((source[token.map[0]][0], []))
        elif token.type == "inline" and rows:
            rows[-1][1].append("".join(map(_plain, token.children or ())))
        elif token.type == "table_close":
            tables.setdefault(tuple(rows[0][1]), []).extend(rows)
            rows = []
    return [grid(str(rows[0][0]), rows) for rows in tables.values()]


def _plain(token: "Token") -> str:
    return " " if token.type == "html_inline" and re.fullmatch("<br ?/?>", token.content) else token.content
