"""Which row of a table is which square: by its number, or else by its place in the list."""

import re
from collections.abc import Iterator, Set
from itertools import groupby
from typing import Final, NamedTuple

from game.exchange.columns import Columns, whole_number
from game.exchange.grids import MANY, Row
from game.exchange.remarks import Refused, Remark, quoted, runs, some
from game.rules.board import GROUPS, LOTS, NEWSPAPERS, SIZE, TORGS

STREETS: Final = tuple(street for group in GROUPS for street in group)
_KINDS: Final = {
    TORGS: {"torg", "torgene", "torga", "hub", "hubs", "stasjon", "station"},
    NEWSPAPERS: {"avis", "aviser", "avisene", "newspaper", "newspapers"},
}
_HEADING: Final = re.compile("^#|:$|^[-=_*]+$")
_TITLE: Final = re.compile(r"(?i)\b(gate(r|ne)|\w*brett(et)?|lista?e?|streets|board|list)\b")


class Placed(NamedTuple):
    squares: dict[int, Row]
    notes: list[Remark]
    by_number: bool = False


def place(columns: Columns, usual: Set[str]) -> Placed:
    """Every lot gets a row with a name. `usual` are the languages' names for the other squares. Raises Refused."""
    if columns.number is None:
        return _in_order(columns.rows, columns, usual)
    numbered = [(n, row) for row in columns.rows if (n := whole_number(row.cell(columns.number))) is not None]
    numbers = sorted(number for number, _ in numbered)
    is_a_count = len(numbers) >= MANY and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[-1] + 1))
    lots_only = sum(row.cell(columns.name).casefold() in usual for _, row in numbered) < 2
    if is_a_count and lots_only and numbers[-1] < SIZE - 1:  # Such as 1 to 28.
        rows = [row for _, row in sorted(numbered)]
        _refuse_nameless(rows, columns)
        return _in_order(rows, columns, usual)
    return _by_number(numbered, columns)


def _by_number(numbered: list[tuple[int, Row]], columns: Columns) -> Placed:
    names = {number: row.cell(columns.name) for number, row in numbered if row.cell(columns.name)}
    if names.get(SIZE, "").casefold() == "start":
        numbered = [(0 if number == SIZE else number, row) for number, row in numbered]
    elif names.keys() >= {lot + 1 for lot in LOTS} and (names.get(1, "start").casefold() == "start"):
        numbered = [(number - 1, row) for number, row in numbered]  # Start is counted as 1.
    squares: dict[int, Row] = {}
    faults: list[Remark] = []
    for number, row in numbered:
        first = squares.get(number)
        if first and first.cell(columns.name):
            if row.cell(columns.name) not in ("", first.cell(columns.name)):
                faults.append(Remark("sheet.twice", row=row.number, other=first.number, square=number))
        elif number in range(SIZE):
            squares[number] = row
        elif row.cell(columns.name):
            faults.append(_no_square(row, columns))
    if faults:
        raise Refused(*faults)
    counted = {row.number for _, row in numbered}
    strays = [row for row in columns.rows if row.number > min(counted) - 2 and row.number not in counted]
    strays = [row for row in strays if row.cell(columns.name)]
    if missing := [lot for lot in LOTS if lot not in squares]:
        raise Refused(
            *(_no_square(row, columns) for row in strays[:2]),
            Remark("sheet.no-row", squares=some(missing)),
        )
    _refuse_nameless([squares[lot] for lot in LOTS], columns)
    return Placed(squares, _passed_over([row for row in strays if row.number > min(counted)]), by_number=True)


def _no_square(row: Row, columns: Columns) -> Remark:
    if number := row.cell(columns.number):
        return Remark("sheet.no-such-square", row=row.number, text=quoted(number))
    return Remark("sheet.no-number", row=row.number, text=quoted(row.cell(columns.name)))


def _refuse_nameless(rows: list[Row], columns: Columns) -> None:
    if nameless := sorted(row.number for row in rows if not row.cell(columns.name)):
        raise Refused(Remark("sheet.no-name", rows=runs(nameless)))


def _passed_over(rows: list[Row]) -> list[Remark]:
    return [Remark("sheet.passed-over", rows=runs(row.number for row in rows))] if rows else []


def _in_order(rows: list[Row], columns: Columns, usual: Set[str]) -> Placed:
    named = [row for row in rows if row.cell(columns.name)]
    for listed in _readings(named, columns):
        own = [row for row in listed if row.cell(columns.name).casefold() not in usual]
        notes = _passed_over(sorted(set(named) - set(listed)))
        if len(listed) == SIZE and listed[1] in own:
            return Placed(dict(enumerate(listed)), notes)
        if len(own) == len(LOTS):
            return Placed(_dealt(own), notes)
        if len(listed) == len(LOTS) == len(own) + 1 and listed[0] in own:  # A street may well be called Lykke.
            return Placed(_dealt(listed), notes)
    _refuse_nameless([row for row in rows if row.cell(columns.group)], columns)
    named = [row for row in named if row.cell(columns.name).casefold() not in usual]
    if not named:
        raise Refused(Remark("sheet.no-names"))
    count = Remark("sheet.count", count=len(named), first=named[0].number, last=named[-1].number)
    if len(named) - 1 in (len(LOTS), SIZE):
        raise Refused(count, Remark("sheet.maybe-title", row=named[0].number))
    raise Refused(count)


def _readings(rows: list[Row], columns: Columns) -> Iterator[list[Row]]:
    """The list without its headings, as it is, and without other lines that are plainly no part of it."""
    yield [row for row in rows if not _HEADING.search(row.cell(columns.name))]
    yield rows
    if rows and columns.group is not None and not rows[0].cell(columns.group):
        yield rows[1:]  # A title has no group, and the first street has one.
    if rows and _TITLE.search(rows[0].cell(columns.name)):
        yield rows[1:]
    blocks = [[row for _, row in run] for _, run in groupby(enumerate(rows), lambda pair: pair[1].number - pair[0])]
    if len(long := [block for block in blocks if len(block) >= MANY]) == 1:
        yield long[0]
    if len(blocks) > 1 and len(blocks[0]) == 1:
        yield rows[1:]


def _dealt(rows: list[Row]) -> dict[int, Row]:
    """In the board's order, except that rows that are marked as torgs and newspapers may stand anywhere."""
    marked = {
        squares: [row for row in rows if words & {cell.casefold() for cell in row.cells}]
        for squares, words in _KINDS.items()
    }
    marked[STREETS] = [row for row in rows if not any(row in kind for kind in marked.values())]
    if any(len(squares) != len(kind) for squares, kind in marked.items()):
        return dict(zip(LOTS, rows, strict=True))
    return {square: row for squares, kind in marked.items() for square, row in zip(squares, kind, strict=True)}
