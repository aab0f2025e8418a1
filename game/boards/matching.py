"""Which square a photo is meant for, going by its file name."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from game.rules.board import LOTS, SIZE

MAX_AT_ONCE: Final = 100
"""Photos that can be taken in one go."""

_NUMBERED: Final = re.compile(r"(?:(?:rute|square|felt|nr|no) ?)?([0-9]{1,3})(?: (?![0-9]{2})(.*))?")
"""12, "rute 12" and "12 om vinteren", but neither a camera's "IMG 0012" nor the date "12 05 2024"."""
_MONTH: Final = re.compile(r"(januar|februar|mars|april|mai|juni|juli|august|september|oktober|november|desember)\b")
_SPELLINGS: Final = ({"æ": "ae", "ø": "o", "å": "a"}, {"æ": "ae", "ø": "oe", "å": "aa"}, {"æ": "a", "ø": "o", "å": "a"})


def match_photos(photos: Iterable[Path], names: Sequence[str]) -> dict[Path, int | None]:
    """Each photo's square, or None if its name says none or several, or another photo has a better claim.

    `names` are those of all forty squares.
    """
    spelt = [_spellings(name) for name in names]
    claims = {photo: _claim(photo.stem, spelt) for photo in photos}
    squares: dict[Path, int | None] = dict.fromkeys(claims)
    ranked = sorted((claim[1], len(photo.stem), photo, claim[0]) for photo, claim in claims.items() if claim)
    for *_, photo, square in ranked:
        if square not in squares.values():
            squares[photo] = square
    return squares


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).casefold())


def _joined(words: list[str]) -> str:
    """Without spaces, except that "3 1" does not become 31."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _spellings(name: str) -> set[str]:
    """A name with no spaces, as it is and as people write it where they avoid æ, ø, å and accents."""
    plain = _joined(_words(name))
    decomposed = (unicodedata.normalize("NFD", plain.translate(str.maketrans(table))) for table in _SPELLINGS)
    return {plain, *(re.sub("[\u0300-\u036f]", "", letters) for letters in decomposed)}


def _claim(stem: str, spelt: list[set[str]]) -> tuple[int, int] | None:
    """The square, and the rank of the claim: 0 if the file name says nothing else."""
    words = _words(stem)[:20]
    numbered = _NUMBERED.fullmatch(" ".join(words))
    number = int(numbered[1]) if numbered and int(numbered[1]) < SIZE else None
    if numbered and not numbered[2]:
        return None if number is None else (number, 0)
    if numbered and _MONTH.match(numbered[2]):
        number = None
    found = [
        (start, end, square)
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
        for run in [_joined(words[start:end])]
        for square, spellings in enumerate(spelt)
        # Start and Lykke are everyday words, so they count only as the whole file name.
        if run in spellings and (square in LOTS or end - start == len(words))
    ]
    # "Osøyro busstasjon" is not also Osøyro.
    widest = [a for a in found if not any(b[0] <= a[0] and a[1] <= b[1] and a[:2] != b[:2] for b in found)]
    named = {square for _, _, square in widest}
    if len(named) == 1:  # A name outweighs a number, which may be only the photo's place in a series.
        return named.pop(), 0 if widest[0][:2] == (0, len(words)) else 1
    return (number, 1) if number is not None and (number in named or not named) else None
