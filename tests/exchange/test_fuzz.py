"""Whatever a file holds, it gives a board that can be saved, or a reason that can be said."""

import io
import os
import zipfile

from hypothesis import given, settings
from hypothesis import strategies as st

from game.boards import BoardError
from game.boards.board_file import format_board, parse_board
from game.exchange.board_bundle import write_bundle
from game.exchange.remarks import Refused
from tests.exchange.tables import HEADER, NAMES, OS, ROWS, markdown, opened, said, text, xlsx, zipped

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
fuzz = settings(max_examples=EXAMPLES or 80, derandomize=not EXAMPLES, deadline=None)

TABLE = [HEADER, *ROWS]
WORKBOOK = xlsx(TABLE)
SAMPLES = [text(TABLE).encode(), markdown(TABLE).encode(), "\n".join(NAMES).encode(), WORKBOOK, write_bundle(OS, [])]
PIECES = st.sampled_from(
    [*HEADER, *"\n\t;,|\"'-:<>&", "|--|", "1.", "40", "Lykke 3", "1e99", "Start", "Torg", "[squares]", "²"]
)
CELLS = st.one_of(PIECES, st.text(max_size=35), st.integers(-1, 45).map(str))
EDITS = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 30), st.binary(max_size=4) | PIECES.map(str.encode)), max_size=5
)


def check(content):
    try:
        board, _, notes, _ = opened(content)
    except Refused as refusal:
        assert said(refusal.remarks).isprintable()
    except BoardError as error:
        assert error.problem.message
    else:
        assert parse_board(format_board(board), "") == board
        assert said(notes).isprintable()


def edited(content, edits):
    for place, length, new in edits:
        at = place * 7919 % len(content)
        content = content[:at] + new + content[at + (length if length > 15 else len(new)) :]
    return content


@fuzz
@given(st.sampled_from(range(len(SAMPLES))), EDITS)
def test_damaged_files(sample, edits):
    check(edited(SAMPLES[sample], edits))


@fuzz
@given(st.sampled_from(["xl/workbook.xml", "xl/worksheets/sheet1.xml", "xl/styles.xml"]), EDITS)
def test_damage_inside_a_workbook(part, edits):
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as book:
        entries = {name: book.read(name) for name in book.namelist()}
    check(zipped(entries | {part: edited(entries[part], edits)}))


@fuzz
@given(
    st.lists(st.tuples(st.integers(0, 28), st.integers(0, 3), CELLS), max_size=6),
    st.lists(st.integers(0, 3), min_size=1, max_size=5),
    st.integers(0, 28),
    st.sampled_from([text, markdown]),
)
def test_tables_with_odd_cells(changes, columns, cut, form):
    rows = [list(row) for row in TABLE]
    for row, column, value in changes:
        rows[row][column] = value
    check(form([[row[column] for column in columns] for row in rows[: 29 if cut % 2 else cut + 1]]))


@fuzz
@given(
    st.permutations(ROWS),
    st.permutations(range(4)),
    st.sets(st.integers(0, 28)),
    st.sampled_from(";,\t|"),
    st.booleans(),
)
def test_order_separators_and_empty_rows_make_no_difference(rows, columns, gaps, separator, header):
    lines = [text([[row[column] for column in columns]], separator) for row in [HEADER] * header + rows]
    assert opened("".join("\n" * (index in gaps) + line for index, line in enumerate(lines))) == (OS, [], [], True)
