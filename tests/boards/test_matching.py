import unicodedata
from pathlib import Path

import pytest

from game.boards.board_file import parse_board
from game.boards.matching import match_photos
from game.text import load
from game.text.words import Words
from tests.boards.samples import OS_TEXT

NAMES = Words(load("nb"), parse_board(OS_TEXT.encode(), "os")).squares


def matched(*files, names=NAMES):
    return list(match_photos(map(Path, files), names).values())


@pytest.mark.parametrize(
    ("file", "square"),
    [
        *((file, 12) for file in ("12.jpg", "012.PNG", "Rute 12.jpg", "rute12.jpg", "12 avisa.jpg", "12 (1).jpg")),
        *((file, 1) for file in ("Søftelandsvegen.jpg", "SOFTELANDSVEGEN.JPG", "soeftelandsvegen_2.heic")),
        *((file, 11) for file in ("nore-neset.jpg", "NoreNeset.jpg", "Sommer på Nore Neset 2024.jpg")),
        (unicodedata.normalize("NFD", "Flåten.jpg"), 13),
        ("flaaten.jpg", 13),
        ("Lundene 12.jpg", 3),
        ("02 Lundene.jpg", 3),
        ("Osøyro.jpg", 26),
        ("Osøyro busstasjon.jpg", 25),
        ("Kuventræ.jpg", 6),
        ("Start.jpg", 0),
        ("17 Lykke.jpg", 17),
        *((file, None) for file in ("IMG_0012.jpg", "IMG_12.jpg", "40.jpg", "2024-05-17.jpg", "12.05.2024.jpg")),
        *((file, None) for file in ("Lykke.jpg", "God start.jpg", "Lundene og Flåten.jpg", "Lundeneset.jpg", "-.jpg")),
        ("17. mai.jpg", None),
    ],
)
def test_a_photo_goes_where_its_name_says(file, square):
    assert matched(file) == [square]


def test_the_best_claim_wins_and_the_rest_wait():
    assert matched("Lundene (2).jpg", "Lundene.jpg", "Lundene om våren.jpg") == [None, 3, None]


def test_names_that_end_in_numbers_are_kept_apart():
    names = [f"Prøveveg {number}" for number in range(40)]
    assert matched("Prøveveg 1.jpg", "proveveg11.jpg", "Prøveveg 3 (1).jpg", names=names) == [1, 11, 3]


def test_a_number_tells_two_squares_of_one_name_apart():
    names = ["Storgata"] * 40
    assert matched("Storgata.jpg", "8 Storgata.jpg", names=names) == [None, 8]
