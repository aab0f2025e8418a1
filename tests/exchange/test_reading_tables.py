import datetime
import unicodedata
from pathlib import Path

import pytest

from game.exchange.opening import open_file
from game.rules.board import GROUPS, NEWSPAPERS, TORGS
from game.text import load
from game.text.words import Words
from tests.exchange.tables import HEADER, NAMES, OS, ROWS, UNGROUPED, markdown, opened, refusal, said, text, xlsx

DATA = Path(__file__).parents[1] / "data/tables"
TABLE = [HEADER, *ROWS]
CSV = text(TABLE)
FORTY = [
    [n, name, *next((row[2:] for row in ROWS if row[0] == n), ["", ""])]
    for n, name in enumerate(Words(load("nn"), OS).squares)
]
KINDS = {5: "Torg", 15: "Torg", 25: "Torg", 35: "Torg", 12: "Avis", 28: "Avis"}
PROSE = "Hei, alle sammen! Her er gatene; se over dem, og si fra.\n"


def changed(square, column, value):
    return [
        HEADER,
        *([value if (row[0], i) == (square, column) else cell for i, cell in enumerate(row)] for row in ROWS),
    ]


def by_group(heading, item):
    sections = {**dict(zip(OS.groups, GROUPS, strict=True)), "Torg": TORGS, "Aviser": NEWSPAPERS}
    return "".join(
        f"\n{heading.format(name)}\n" + "".join(f"{item.format(OS.squares[lot], n)}\n" for n, lot in enumerate(lots, 1))
        for name, lots in sections.items()
    )


SAME = {
    "under-colons": "Til hytta\n" + by_group("{}:", "{}"),
    "under-headings": "# Os\n" + by_group("## {}", "- {}"),
    "under-stressed-lines": by_group("**{}**", "{1}. {0}"),
    "under-bullets": by_group("- {}", "    - {}"),
    "dashes": text([[cell for cell in row[:3] if cell] for row in ROWS], " – "),
    "semicolons": CSV,
    "commas": text(TABLE, ", "),
    "tabs": text(TABLE, "\t"),
    "bars": text(TABLE, " | "),
    "quoted": text([[f'"{cell}"' for cell in row] for row in TABLE], ","),
    "excel-utf-8": ("sep=;\r\n" + CSV.replace("\n", ";;\r\n") + ";;;;\r\n" * 5000).encode("utf-8-sig"),
    "excel-ansi": CSV.encode("cp1252"),
    "excel-unicode-text": text(TABLE, "\t").encode("utf-16"),
    "old-mac-decomposed": unicodedata.normalize("NFD", CSV.replace("\n", "\r")),
    "invisible": CSV.replace("Nore Neset;N", "\u200eNore\u00a0Ne\u00adset ;N"),
    "line-break-in-a-cell": CSV.replace("Amfi Os", '"Amfi\nOs"'),
    "capitals": text([[cell.upper() for cell in HEADER], *ROWS]),
    "group-in-another-case": text(changed(3, 2, "SØFTELAND")),
    "english": text([["No.", "Street name", "Colour group", "Price (kr)"], *ROWS]),
    "rute-is-the-number": text([["Rute", "Navn", "Bydel", "Pris"], *ROWS]),
    "unknown-headings": text([["Feld", "Straße", "Viertel"], *(row[:3] for row in ROWS)]),
    "no-header": text(ROWS),
    "reversed": text([row[::-1] for row in [HEADER, *ROWS[::-1]]]),
    "alphabetical": text([HEADER, *sorted(ROWS, key=lambda row: row[1])]),
    "title": "Gatene våre\nNavn;Ola\nLaget;2024\n\n" + CSV + "\nSum;;;56900000\n",
    "empty-rows": CSV.replace("\n", "\n;;;\n \n"),
    "header-again": text([*TABLE[:15], HEADER, *TABLE[15:]]),
    "row-again": text([*TABLE, ROWS[4]]),
    "more-columns": text(
        [["", "Hvem", *HEADER, "Kommentar"], *([i, f"Ola {i}", *row, f"Fin {i}"] for i, row in enumerate(ROWS))]
    ),
    "spreadsheet-numbers": text([HEADER, *([f"{n},0", a, b, f"kr {p:_},-".replace("_", " ")] for n, a, b, p in ROWS)]),
    "millions": text([HEADER, *([n, a, b, f"{p / 1e6} mill."] for n, a, b, p in ROWS)]),
    "merged-groups": text([HEADER, *([n, a, b * (n in (1, 6, 11, 16, 21, 26, 31, 37)), p] for n, a, b, p in ROWS)]),
    "forty": text([HEADER, *FORTY]),
    "forty-from-1": text([HEADER, *([n + 1, *rest] for n, *rest in FORTY)]),
    "forty-in-order": text([row[1:] for row in [HEADER, *FORTY]]),
    "1-to-28": text([HEADER, *reversed([[i, *row[1:]] for i, row in enumerate(ROWS, 1)])]),
    "in-order": text([row[1:] for row in TABLE]),
    "torgs-last": text(
        [["Gate", "Gruppe"], *([a, KINDS.get(n, b)] for n, a, b, _ in sorted(ROWS, key=lambda r: r[0] in KINDS))]
    ),
    "groups-in-brackets": text([[f"{a} ({b})" if b else a] for _, a, b, _ in ROWS]),
    "numbered-with-groups": text([[f"{n}. {a}", b] for n, a, b, _ in ROWS], ", "),
    "sideways": text(zip(*TABLE, strict=True)),
    "markdown": markdown(TABLE),
    "markdown-in-prose": f"# Os\n{PROSE * 30}{markdown([['Hvem', 'Hva'], ['Ola', 'Kaker']])}\n{markdown(TABLE)}{PROSE}",
    "markdown-stressed": markdown([[f"**{a}**", f"[{b}](x)", f"`{c}`" if c else "", d] for a, b, c, d in TABLE]),
    "markdown-in-a-fence": f"```\n{markdown(TABLE)}```\n",
    "markdown-with-empty-lines": markdown(TABLE).replace("\n", "\n\n"),
    "markdown-in-two": f"{markdown(TABLE[:9])}\n## Resten\n{markdown([HEADER, *TABLE[9:]])}",
    "xlsx": xlsx(TABLE),
    "xlsx-moved": xlsx(
        [["Notater"], ["Husk kaker"]], [[], [None, "Gatene våre"], [], *([None, *row] for row in TABLE)]
    ),
    "xlsx-hidden-draft": xlsx(TABLE, changed(1, 1, "Utkast"), hidden=[1]),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_table_as_people_keep_it_gives_the_same_board(content):
    board, _, notes, _ = opened(content)
    assert (board, said(notes)) == (OS, "")


LISTS = {
    "quoted": "".join(f'"{name}"\n' for name in NAMES),
    "plain": "\n".join(NAMES),
    "header": "\n".join(["Gate", *NAMES]),
    "title-apart": "\n".join(["Til hytta", "", *NAMES, "", "Hilsen mor"]),
    "title": "\n".join(["Gatene våre", *NAMES]),
    "headings": "\n".join(["# Os", "Billige:", *NAMES[:9], "", "Dyre:", *NAMES[9:]]),
    "bullets": PROSE + "".join(f"- **{name}**\n" for name in NAMES) + PROSE,
    "notes-app": "Til hytta\n" + "".join(f"\t•\t{name}\n" for name in NAMES),
    "counted": "Til hytta\n" + "".join(f"{number}) {name}\n" for number, name in enumerate(NAMES, 1)),
    "all-ones": "".join(f"1. {name}\n" for name in NAMES),
    "by-square": "".join(f"{row[0]} {row[1]}\n" for row in reversed(ROWS)),
    "one-line": ", ".join(NAMES),
    "with-start": "\n".join(["Start", *NAMES]),
    "forty": "\n".join(row[1] for row in FORTY),
    "xlsx": xlsx([[name] for name in NAMES]),
    "groups-as-numbers": text([HEADER, *([n, a, OS.groups.index(b) + 1 if b else "", p] for n, a, b, p in ROWS)]),
}


@pytest.mark.parametrize("content", LISTS.values(), ids=LISTS)
def test_a_list_gives_groups_named_after_their_dearest_street(content):
    assert opened(content).board == UNGROUPED


def test_files_as_their_owners_wrote_them():
    csv, md, prose = (open_file(DATA / name, "").board for name in ("own-board.csv", "own-board.md", "os-in-prose.txt"))
    assert csv == md
    assert (csv.name, csv.squares[39], csv.groups[7]) == ("own-board", "Prøveveg 39", "Grend 8")
    assert (prose.squares, prose.groups) == (OS.squares, OS.groups)


@pytest.mark.parametrize(
    "name", ['"Heime" gård', "17. mai-plassen", "Lykke", "Gata, øvre", "1814", "=1+1", "'80-tallet"]
)
def test_an_odd_name_stays_as_it_is(name):
    for content in text(changed(3, 1, name)), "\n".join([NAMES[0], name, *NAMES[2:]]), markdown(changed(3, 1, name)):
        assert opened(content).board.squares[3] == name


def test_other_squares_and_cards_may_be_named():
    board = opened(CSV + "20;Leikeplassen\nSjanse 2;Far glemte bilen\nluck 16;Taket!\nLykke 1;\n").board
    assert board.squares[20] == "Leikeplassen"
    assert board.cards == (("lykke", 16, "Taket!"), ("sjanse", 2, "Far glemte bilen"))


def test_what_is_left_out_gets_a_word():
    board, _, notes, _ = opened(text([*changed(3, 3, 60), ["kanskje", "Bakveien"]]))
    assert board == OS
    assert (
        said(notes) == "Row 30 is not on the board. The prices in row 3 are ignored. Every board has the same prices."
    )


FAULTS = {
    "empty": ("", "The table is empty."),
    "header-only": (text([HEADER]), "The table is empty."),
    "no-name": (text(changed(12, 1, "")), "Row 9: the name is missing."),
    "no-name-in-order": (text([row[1:] for row in changed(3, 1, "")]), "Row 3: the name is missing."),
    "no-row": (text(TABLE[:-2]), "There is no row for square 37, 39."),
    "few-rows": (text(TABLE[:4]), "There is no row for square 6, 8,"),
    "cut-off-forty": (text([HEADER, *FORTY[:28]]), "There is no row for square 28, 29,"),
    "no-number": (text(changed(3, 0, "tre")), 'Row 3: "tre" is not a square\'s number'),
    "empty-number": (text(changed(3, 0, "")), 'Row 3: "Lundene" has no square number.'),
    "square-41": (text(changed(39, 0, 41)), 'Row 29: "41" is not a square\'s number'),
    "twice": (text(changed(3, 0, 1)), "Row 3: square 1 has another name in row 2."),
    "mixed-group": (text(changed(9, 2, "Hatvik")), 'Row 7 says "Hatvik" and row 5 "Kuventræ", but squares 6, 8, 9'),
    "unnumbered-and-sorted": (text([HEADER[1:], *sorted(row[1:] for row in ROWS)]), "are one group"),
    "long": (markdown(changed(1, 1, "å" * 29)), "has 29 characters, and at most 28 fit"),
    "control": (text(changed(1, 1, "\x1b[1mA")), 'Row 2: "?[1mA" has characters that the game cannot draw'),
    "chinese": (text(changed(1, 1, "渡口")), 'Row 2: "渡口" has characters that the game cannot draw'),
    "date": (xlsx(changed(3, 1, datetime.date(2024, 5, 17))), "Row 3: the spreadsheet has made the name a date"),
    "error": (text(changed(3, 1, "#REF!")), "Row 3: the spreadsheet has made the name a date or an error"),
    "sorted-with-prices": (text([["Rute", "Pris"], *sorted(row[1::2] for row in ROWS)]), "the board's order"),
    "start-and-27": ("\n".join(["Start", *NAMES[:27]]), "Rows 2 to 28 have 27 names."),
    "27": ("\n".join(NAMES[1:]), "Rows 1 to 27 have 27 names."),
    "29": ("\n".join(["Bakveien", *NAMES]), "If row 1 is a title"),
    "two-towns": (text([["#", "Os", "Voss"], *([n, a, f"Voss {n}"] for n, a, *_ in ROWS)]), "names: Os, Voss."),
    "no-name-column": (text([[row[0], row[2], row[3]] for row in TABLE]), "No column has the names."),
    "two-sheets": (xlsx(TABLE, changed(1, 1, "Utkast")), "are boards: Ark1, Ark2."),
    "fault-on-the-second-sheet": (xlsx([["Hei"]], changed(1, 1, None)), "Row 2: the name is missing."),
    "card-17": (CSV + "Lykke 17;Hei", "Row 30: the cards are numbered 1 to 16."),
    "card-twice": (CSV + "Lykke 1;Hei\nLykke 1;Hallo", "Row 31: the card has other words in row 30."),
    "cut-off-xlsx": (xlsx(TABLE)[:-99], "cut off"),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(600), "Save the table as xlsx or CSV"),
    "rtf": ("{\\rtf1 Hei}", "Save the table as xlsx or CSV"),
    "long-text": ("x" * 1_000_001, "at most 1 MB"),
    "long-markdown": (markdown([HEADER, *[["[" * 1000]] * 100]), "at most 0.1 MB"),
    "many-rows": ("x\n" * 2001, "more than 2000 rows"),
}


@pytest.mark.parametrize(("content", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_by_its_row(content, message):
    assert message in refusal(content)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("name", ["Søfteland", "Kuventræ", "Særvoll", "Flåten", "Øvre Eide", "Åsen"])
def test_a_table_in_an_old_encoding_is_refused_with_the_cure(encoding, name):
    names = [name, *(f"Gate {letter}{other}" for letter in "abc" for other in "abcdefghi")]
    message = refusal("\r".join(names).encode(encoding))
    assert "Mac" in message and '"CSV UTF-8" or xlsx' in message


@pytest.mark.parametrize(
    "name",
    ["Perrong 9¾", "¿Qué pasa?", "Sacré-Cœur", "SACRÉ-CŒUR", "Œuvre", "Solo® torg", "Per‘s vei", "O‘Brien", "‘Toppen’"],
)
def test_the_same_characters_are_kept_where_they_are_meant(name):
    assert opened(text(changed(1, 1, name)).encode("cp1252")).board.squares[1] == name
