"""From a table as people keep it to a board."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from game.boards import MAX_CARD, MAX_NAME, Board
from game.boards.board_file import CONTROL
from game.boards.model import CARD_IDS, CardId
from game.exchange.columns import Columns, find_columns
from game.exchange.grids import Grid, Row
from game.exchange.placing import STREETS, place
from game.exchange.remarks import Refused, Remark, quoted, runs, some
from game.fonts import undrawable
from game.rules.board import GROUPS, LOTS, SIZE, SQUARES
from game.rules.cards import DECKS, Deck
from game.text import language
from game.text.words import square_kind

_CARD: Final = re.compile(r"(\w+) ([0-9]{1,2})")
_WITH_GROUP: Final = re.compile(r"(.*\S) ?\(([^()]+)\)")
_SPREADSHEET_ERROR: Final = re.compile(r"#(N/A|I/T|[A-ZØ/0]{3,12}[!?])")
_GARBLED: Final = re.compile("[A-Za-z][¿¾]|[a-z]Œ|[A-Z]Œ[a-z]|[¯®][A-Za-z]|[A-Za-z][›†][a-z]|[A-Za-z]‘(?!s\\b|[A-Z])")
"""What æ, ø and å look like when Mac Roman or MS-DOS text is read as Windows-1252: S¿fteland, FlŒten, S‘rvoll."""


class Reading(NamedTuple):
    board: Board
    notes: list[Remark]
    """What was in the table, and is not in the board."""


def read_table(grids: Sequence[Grid], name: str) -> Reading:
    """The one board among a file's sheets or tables. Raises Refused."""
    readings: dict[Board, tuple[str, Reading]] = {}
    refusals: list[tuple[int, Grid, Refused]] = []
    for grid in grids:
        try:
            reading = _read(grid.rows, name)
            readings.setdefault(reading.board, (grid.name, reading))
        except Refused as refusal:
            refusals.append((abs(len(grid.rows) - SIZE), grid, refusal))
    if len(readings) > 1:
        raise Refused(Remark("sheet.which-table", tables=some(where for where, _ in readings.values())))
    for _, reading in readings.values():
        return reading
    if not refusals:
        raise Refused(Remark("sheet.empty"))
    raise min(refusals, key=lambda found: (len(found[1].rows) < len(LOTS) // 2, found[0]))[2]


@cache
def _usual_names() -> tuple[frozenset[str], ...]:
    """What each square that is no lot is called in the shipped languages."""
    languages = [language.load(code) for code in ("nb", "nn", "en")]
    return tuple(
        frozenset() if n in LOTS else frozenset(say(f"square.{square_kind(n)}").casefold() for say in languages)
        for n in range(SIZE)
    )


def _card_of(cell: str) -> tuple[Deck, int] | None:
    """Such as "Lykke 4", which stands where a square's number does."""
    found = _CARD.fullmatch(cell.casefold())
    squares = {deck: next(n for n, square in enumerate(SQUARES) if square.kind == deck) for deck in DECKS}
    return next(((deck, int(found[2])) for deck in DECKS if found and found[1] in _usual_names()[squares[deck]]), None)


def _read(rows: list[Row], name: str) -> Reading:
    columns = find_columns(rows)
    card_rows = [(card, row) for row in columns.rows if (card := _card_of(row.cell(columns.number)))]
    columns = columns._replace(rows=[row for row in columns.rows if not _card_of(row.cell(columns.number))])
    placed, notes, by_number = place(columns, frozenset().union(*_usual_names()))
    names = {square: row.cell(columns.name) for square, row in placed.items()}
    labels = {street: placed[street].cell(columns.group) for street in STREETS}
    if columns.group is None and all(_WITH_GROUP.fullmatch(names[street]) for street in STREETS):
        for street in STREETS:
            names[street], labels[street] = re.split(_WITH_GROUP, names[street])[1:3]
    faults = list(_mixed_groups(labels, placed))
    if faults and not columns.group_is_sure and columns.group is not None:
        faults, labels = [], dict.fromkeys(STREETS, "")
    prices = {lot: _price(cell) for lot in LOTS if (cell := placed[lot].cell(columns.price))}
    wrong = [placed[lot].number for lot, price in prices.items() if price != SQUARES[lot].price]
    is_shuffled = wrong and sorted(prices.values()) == sorted(SQUARES[lot].price for lot in LOTS)
    if not by_number and (faults or is_shuffled):
        raise Refused(*faults[:1], Remark("sheet.needs-numbers"))
    cards = {card: row for card, row in reversed(card_rows) if row.cell(columns.name)}
    faults += _bad_cards(card_rows, cards, columns)
    for square, row in sorted(placed.items(), key=lambda pair: pair[1].number):
        for text in names[square], labels.get(square, ""):
            faults += _bad_text(text, row, MAX_NAME)
    if faults:
        # Garbled letters are told of once, since one new save cures them all.
        garbled = [fault for fault in faults if fault.key == "sheet.garbled"]
        raise Refused(*garbled[:1] or faults)
    if wrong:
        notes.append(Remark("sheet.prices", rows=runs(wrong)))
    board = Board(
        "",
        name,
        "",
        tuple(None if names.get(n, "").casefold() in _usual_names()[n] else names.get(n) or None for n in range(SIZE)),
        # A group with no name of its own is called after its dearest street.
        tuple(next(filter(None, (labels[street] for street in group)), names[group[-1]]) for group in GROUPS),
        tuple((*card, cards[card].cell(columns.name)) for card in CARD_IDS if card in cards),
    )
    return Reading(board, notes)


def _mixed_groups(labels: dict[int, str], placed: dict[int, Row]) -> Iterator[Remark]:
    for group in GROUPS:
        first, *others = [street for street in group if labels[street]] or group
        if odd := [street for street in others if labels[street].casefold() != labels[first].casefold()]:
            yield Remark(
                "sheet.mixed-group",
                row=placed[odd[0]].number,
                other=placed[first].number,
                squares=some(group),
                text=quoted(labels[odd[0]]),
                first=quoted(labels[first]),
            )


def _bad_cards(rows: list[tuple[CardId, Row]], cards: dict[CardId, Row], columns: Columns) -> Iterator[Remark]:
    for card, row in rows:
        words = row.cell(columns.name)
        if card not in CARD_IDS:
            yield Remark("sheet.no-such-card", row=row.number)
        elif words and words != cards[card].cell(columns.name):
            yield Remark("sheet.card-twice", row=row.number, other=cards[card].number)
        else:
            yield from _bad_text(words, row, MAX_CARD)


def _bad_text(text: str, row: Row, limit: int) -> Iterator[Remark]:
    if _SPREADSHEET_ERROR.fullmatch(text):
        yield Remark("sheet.not-text", row=row.number)
    elif _GARBLED.search(text):
        yield Remark("sheet.garbled", row=row.number, text=quoted(text))
    elif len(text) > limit:
        yield Remark("sheet.too-long", row=row.number, text=quoted(text), count=len(text), most=limit)
    elif CONTROL.search(text) or undrawable(text):
        yield Remark("sheet.letters", row=row.number, text=quoted(text))


def _price(cell: str) -> int:
    """In kroner, however it is usually written; 0 if it is no sum."""
    text = re.sub(r"\s|kr\.?|nok|[.,](-|00?)(?=\D*$)", "", cell[:40].casefold())
    if found := re.fullmatch(r"([0-9]{1,2}(?:[.,][0-9]{1,9})?)(?:m|mill?\.?|millioner|e\+?0?([56]))", text):
        return round(float(f"{found[1].replace(',', '.')}e{found[2] or 6}"))
    digits = re.sub("[.,']", "", text)
    return int(digits) if digits.isdecimal() else 0
