import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.boards import MAX_FILE, MAX_NAME, BoardError
from game.boards.board_file import format_board, parse_board, read_board
from tests.boards.samples import OS_TEXT

OS = parse_board(OS_TEXT.encode(), "os")


def edited(old, new):
    assert old in OS_TEXT
    return OS_TEXT.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    "content",
    [
        OS_TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        unicodedata.normalize("NFD", OS_TEXT).encode(),
        OS_TEXT.encode("cp1252"),
        OS_TEXT.encode("utf-16"),
        edited("format = 1\n", ""),
        edited('\n5 = "Halhjem', '\n05 = "Halhjem'),
        edited('"Halhjem ferjekai"', "' Halhjem\u00a0 ferjekai '"),
        edited('"Lundene"', '"Lundene"\n20 = ""'),
    ],
    ids=["notepad", "decomposed", "ansi", "utf-16", "no-format", "leading-zero", "spaces", "blank-free-square"],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(content):
    assert parse_board(content, "os") == OS


FAULTS = {
    "cut-off-utf-16": (OS_TEXT.encode("utf-16")[:-1], "encoding", "board.toml"),
    "card-17": (OS_TEXT.encode() + b'[lykke]\n17 = "Hei"', "unknown", "lykke.17"),
    "long-card": (OS_TEXT.encode() + b'[sjanse]\n2 = "' + b"x" * 141 + b'"', "too-long", "sjanse.2"),
    "no-quotes": (edited('"Lundene"', "Lundene"), "syntax", "17"),
    "curly-quotes": (edited('"Lundene"', "“Lundene”"), "syntax", "17"),
    "unclosed-at-the-end": (b'\nname = "Os', "syntax", "2"),
    "twice": (edited('3 = "Lundene"', '1 = "Lundene"'), "syntax", "17"),
    "twice-with-a-zero": (edited('3 = "Lundene"', '01 = "Lundene"'), "syntax", "squares.1"),
    "deep": (b"a = " + b"[" * 5000, "syntax", "board.toml"),
    "long-number": (b"format = " + b"9" * 5000, "syntax", "board.toml"),
    "quoted-format": (edited("format = 1", 'format = "1"'), "syntax", "format"),
    "empty": (b"", "missing", "name"),
    "no-groups": (b'name = "Os"', "missing", "groups"),
    "no-lot": (edited('12 = "Os og Fusaposten"', ""), "missing", "squares.12"),
    "blank-group": (edited('"Søfteland"', '" "'), "missing", "groups.1"),
    "prices": (edited("format = 1", "price = 1"), "unknown", "price"),
    "square-40": (edited("39 =", "40 ="), "unknown", "squares.40"),
    "group-0": (edited('1 = "Søfteland"', '0 = "Søfteland"'), "unknown", "groups.0"),
    "key-with-a-line-break": (b'"a\\nb" = 1', "unknown", "a?b"),
    "number": (edited('"Lundene"', "1814"), "bad-name", "squares.3"),
    "line-break": (edited('"Lundene"', r'"Øvre\nedre"'), "bad-name", "squares.3"),
    "reversed-text": (edited('"Lundene"', '"Lund\u202eene"'), "bad-name", "squares.3"),
    "long-name": (edited("Lundene", "å" * 29), "too-long", "squares.3"),
    "long-description": (edited("ytterst", "x" * 120), "too-long", "description"),
    "big": (OS_TEXT.encode().ljust(MAX_FILE + 1), "too-big", "board.toml"),
    "newer": (edited("format = 1", "format = 3\ncolours = []"), "newer", "format"),
}


@pytest.mark.parametrize(("content", "code", "where"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_place(content, code, where):
    with pytest.raises(BoardError) as caught:
        parse_board(content, "x")
    problem = caught.value.problem
    assert (problem.code, problem.where) == (code, where)
    assert "\n" not in problem.message
    assert where == "board.toml" or where in problem.message


def test_an_invisible_fault_is_spelled_out():
    with pytest.raises(BoardError, match=r"line 17: .* no-break space"):
        parse_board(edited('= "Lundene"', '=\u00a0"Lundene"'), "x")


def test_the_limit_counts_composed_characters():
    assert parse_board(edited("Lundene", "a\u030a" * 28), "x").squares[3] == "å" * 28


def test_only_a_board_with_cards_needs_the_new_format():
    assert format_board(OS) == OS_TEXT.encode()
    family = parse_board(OS_TEXT.encode() + b'[sjanse]\n2 = "Far glemte bilen"\n[lykke]\n9 = "Sopp!"\n4 = ""', "os")
    assert family.cards == (("lykke", 9, "Sopp!"), ("sjanse", 2, "Far glemte bilen"))
    assert (family.card("sjanse", 2), family.card("lykke", 2)) == ("Far glemte bilen", "")
    assert format_board(family).startswith(b"format = 2\n")


def test_a_folder_is_no_board_file(tmp_path):
    with pytest.raises(BoardError) as caught:
        read_board(tmp_path, "x")
    assert caught.value.problem.code == "unreadable"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("\"'\\{}[]#=%$ nuøÅ🛳"), min_size=1, max_size=MAX_NAME).filter(str.strip))
def test_any_name_stays_text(typed):
    name = " ".join(typed.split())
    board = replace(
        OS, name=name, description=name, squares=(name,) * 40, groups=(name,) * 8, cards=(("sjanse", 16, name),)
    )
    assert parse_board(format_board(board), "os") == board
