"""Which column of a table holds what. The header says so where it can, and otherwise the cells do."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from game.exchange.grids import MANY, Row
from game.exchange.remarks import Refused, Remark, some
from game.rules.board import LOTS

_Role = Literal["number", "name", "group", "price", "other"]
_HEADINGS: Final[dict[_Role, str]] = {
    "number": "# nr nummer no number rutenr rutenummer feltnr squareno squarenumber posisjon position",
    "name": "rute navn namn name gate gatenavn gatenamn rutenavn rutenamn "
    "street streetname square tomt lot gater streets",
    "group": "gruppe fargegruppe gruppenavn gruppenamn group colourgroup colorgroup bydel område area "
    "farge colour color",
    "price": "pris price kr kroner kostnad cost",
    "other": "type slag kind merknad notat kommentar note notes comment beskrivelse description "
    "bilde bilete foto photo",
}
"""Where a table has several headings for the groups, the first of these counts."""
_ROLES: Final = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_NUMBER: Final = re.compile(r"(?:#|nr\.?|rute|square)? ?([0-9]{1,3}(?:[.,][0-9]{1,12})?(?:e[+-]?[0-9]{1,2})?)[.):]?")


class Columns(NamedTuple):
    rows: list[Row]
    """Those below the header."""
    number: int | None
    name: int
    group: int | None
    group_is_sure: bool
    """False if it only looks like groups, under a heading that says something else."""
    price: int | None


def whole_number(cell: str) -> int | None:
    """Also as spreadsheets and lists write it: 12.0, 1.2E+01, "12." or "Rute 12"."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).casefold())
    value = float(found[1].replace(",", ".")) if found else None
    return int(value) if value is not None and value.is_integer() and value < 1000 else None


def _heading(cell: str) -> str:
    return re.sub(r"\([^(]*\)|[^\w#]|_", "", cell[:40].casefold())


def _header(rows: Sequence[Row]) -> Row | None:
    best, most = None, 0
    for index, row in enumerate(rows):
        known = sum(_heading(cell) in _ROLES for cell in row.cells)
        if known <= most or any(whole_number(cell) is not None for cell in row.cells):
            continue
        # One known word may be chance, as in a column that says "gate" of every street.
        alone = not any(
            _heading(a) in _ROLES and a == b
            for r in rows[index + 1 :][:3]
            for a, b in zip(row.cells, r.cells, strict=False)
        )
        if known > 1 or (alone and (index == 0 or len(rows) - index > len(LOTS))):
            best, most = row, known
    return best


def find_columns(rows: list[Row]) -> Columns:
    """Raises Refused."""
    header = _header(rows)
    if header:
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
    if not rows:
        raise Refused(Remark("sheet.empty"))
    columns = range(max(len(row.cells) for row in [*rows, header or rows[0]]))
    cells = [[row.cell(column) for row in rows if row.cell(column)] for column in columns]
    headings = [_heading(header.cell(column)) if header else "" for column in columns]
    roles = [_ROLES.get(heading) for heading in headings]

    numbers = [{whole_number(cell) for cell in cells[column]} - {None} for column in columns]
    numbered = [
        column
        for column in columns
        if roles[column] in ("number", "name", None)
        and (len(numbers[column] & set(range(41))) >= MANY or (roles[column] == "number" and len(numbers[column]) > 1))
    ]
    number = max(numbered, key=lambda c: (len(numbers[c] & set(LOTS)), roles[c] == "number"), default=None)
    if number is not None:  # Prose round the table must not count.
        cells = [[r.cell(c) for r in rows if r.cell(c) and whole_number(r.cell(number)) is not None] for c in columns]

    words = [{cell.casefold() for cell in cells[column] if _is_text(cell)} for column in columns]
    named = [column for column in columns if roles[column] == "name" and column != number]
    unknown = [column for column in columns if roles[column] is None and column != number and words[column]]
    names = named or [column for column in unknown if len(words[column]) >= min(MANY, len(rows) / 2)]
    if not names:
        raise Refused(Remark("sheet.no-names"))
    fullest = max(len(words[column]) for column in names)
    names = [column for column in names if len(words[column]) > fullest / 2] or names[:1]
    if len(names) > 1:
        labels = (header.cell(column) if header and header.cell(column) else column + 1 for column in names)
        raise Refused(Remark("sheet.which-column", columns=some(labels)))

    headed = [headings.index(word) for word in _HEADINGS["group"].split() if word in headings]
    headed = [column for column in headed if words[column]]
    alike = [column for column in unknown if column != names[0] and 6 <= len(words[column]) < MANY]
    sums = [c for c in columns if not header and c != number and sum(not _is_text(cell) for cell in cells[c]) >= MANY]
    prices = [column for column in columns if roles[column] == "price"] or sums[-1:]
    return Columns(
        rows, number, names[0], next(iter(headed + alike), None), bool(headed) or not header, next(iter(prices), None)
    )


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, re.sub(r"(?i)\b(kr|nok|mill)\b|(?<=\d)e(?=[+-]?\d)", "", cell)))
