import unicodedata

import pygame
import pytest

from game.draw.marks import FONT_FILES
from game.fonts import LETTERS, drawable, undrawable
from game.paths import STATIC

ALPHABETS = {
    "Norwegian": "æøåéèêóòôü",
    "Sámi": "áčđŋšŧžïöäńâǩǥǧʒǯõʹ",
    "other Latin": "ąćęłńśźżğışßẞðþěřůőűșțñçāēīūėįųễơư",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
    "Cyrillic": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓќѕ",
}


@pytest.mark.parametrize("letters", ALPHABETS.values(), ids=ALPHABETS)
def test_an_alphabet_can_be_drawn(letters):
    assert undrawable(letters + unicodedata.normalize("NFC", letters.upper())) == ""


def test_what_cannot_be_drawn_is_named_once_or_replaced():
    assert undrawable("Li 李李 علي 😀\u202e") == "李علي😀\u202e"
    assert drawable("Åse 😀") == "Åse ?"


@pytest.mark.parametrize("file", FONT_FILES.values())
def test_every_face_has_every_listed_letter(file):
    pygame.font.init()
    font, letters = pygame.Font(STATIC / "fonts" / file, 20), LETTERS.read_text(encoding="utf-8")
    box = pygame.image.tobytes(font.render("李", True, "black"), "RGBA")
    visible = [letter for letter in letters if unicodedata.category(letter)[0] not in "MZ"]
    assert [each for each in visible if pygame.image.tobytes(font.render(each, True, "black"), "RGBA") == box] == []


def test_all_shipped_text_can_be_drawn():
    for file in (*STATIC.glob("text/*.toml"), *STATIC.glob("board/*/board.toml")):
        assert undrawable(file.read_text(encoding="utf-8")) == "", file
