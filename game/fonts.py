"""Which characters the game can draw, in every face and on every front end."""

import unicodedata
from functools import cache
from typing import Final

from game.paths import STATIC

LETTERS: Final = STATIC / "fonts" / "letters.txt"
"""The characters that all the fonts have. `tools/make_fonts.py` writes it."""


@cache
def _letters() -> frozenset[str]:
    return frozenset(LETTERS.read_text(encoding="utf-8") + "\n")


def undrawable(text: str) -> str:
    """The characters that would come out as boxes, each once. A letter that the fonts have in parts is drawn."""
    letters = _letters()
    if letters.issuperset(text):
        return ""
    lacking = (character for character in dict.fromkeys(text) if character not in letters)
    return "".join(each for each in lacking if not letters.issuperset(unicodedata.normalize("NFD", each)))


def drawable(text: str) -> str:
    """For text that cannot be refused, such as a name in an old save: a question mark for what cannot be drawn."""
    lacking = undrawable(text)
    return text.translate(dict.fromkeys(map(ord, lacking), "?")) if lacking else text
