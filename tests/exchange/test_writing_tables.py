import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from openpyxl import load_workbook

from game.boards.kinds import TABLE_SUFFIXES
from game.exchange.table_writer import BLANK, write_table
from game.text import load
from tests.exchange.tables import OS, opened, refusal

RISKY = ("=1+1", "+47 Gata", "-Bakken", "@heime", "17. mai", "007", "'1-2")
WITH_RISKY = replace(OS, groups=(*RISKY, "Solstrand"), cards=(("lykke", 4, '=HYPERLINK("x")'),))


@pytest.mark.parametrize("suffix", TABLE_SUFFIXES)
@pytest.mark.parametrize("code", ["nb", "nn", "en"])
def test_a_written_table_reads_back(suffix, code):
    assert opened(write_table(WITH_RISKY, load(code), suffix)) == (WITH_RISKY, [], [], True)


@pytest.mark.parametrize("suffix", TABLE_SUFFIXES)
def test_an_empty_table_says_which_rows_to_fill_in(suffix):
    assert refusal(write_table(BLANK, load("nb"), suffix)).endswith("…: the name is missing.")


def test_a_spreadsheet_finds_no_formula_number_or_date_in_users_text():
    sheet = load_workbook(io.BytesIO(write_table(WITH_RISKY, load("nb"), ".xlsx"))).active
    cells = [cell for row in sheet["B2:C73"] for cell in row]
    assert {cell.data_type for cell in cells if cell.value} == {"s"}
    assert {cell.number_format for cell in cells} == {"@"}
    rows = csv.reader(write_table(WITH_RISKY, load("nb"), ".csv").decode("utf-8-sig").splitlines(), delimiter=";")
    assert {row[2] for row in rows} == {"Gruppe", "", "Solstrand", *(f"'{text}" for text in RISKY)}


TYPED = st.text(st.sampled_from("=+-@'\"\\|;,*_`<>&#[]().:1 aøÅ"), min_size=1, max_size=12).map(
    lambda t: " ".join(t.split())
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(TYPED.filter(bool), st.sampled_from(TABLE_SUFFIXES))
def test_any_text_stays_text(typed, suffix):
    squares = (*OS.squares[:3], typed, *OS.squares[4:])
    board = replace(OS, squares=squares, groups=(typed, *OS.groups[1:]), cards=(("sjanse", 1, typed),))
    assert opened(write_table(board, load("nb"), suffix)).board == board
