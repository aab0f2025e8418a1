"""Fitting text into a space: wrap, then hyphenate, then shrink."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import Final, NamedTuple, Protocol

from game.draw.marks import Face
from game.fonts import drawable

LEADING: Final[dict[Face, float]] = {"body": 1.2, "bold": 1.16, "narrow": 1.02, "logo": 1.1}
CAP_HEIGHT: Final = 0.67
_SMALLEST: Final = 0.45
"""The share of the wanted size below which text is cut off instead."""
# Norwegian names are compounds, and read best when broken at a joint.
_JOINT: Final = re.compile(
    "(?<=...)(?=vege?n|veien|vei$|veg$|gate|gata|terminal|allmenning|dalen|haugen|posten|avisen|torget|parken|fjorden"
    "|gaards|skatt|penger|stasjon|senter|leir|myra|neset|flaten|skiftet|kaia|plass|vikjo|skogen|væring|køen|kai$|siden)"
)
_SYLLABLE: Final = re.compile("(?<=..)(?=[bdfghjklmnprstv][aeiouyæøå].)")


class Lines(NamedTuple):
    size: int
    lines: tuple[str, ...]
    whole: bool
    """False if some of the text had to be cut off."""


class Fonts(Hashable, Protocol):
    def width(self, word: str, face: Face, /) -> float:
        """How far a word advances, in ems."""


@lru_cache(maxsize=4096)
def _ems(fonts: Fonts, text: str, face: Face) -> float:
    if " " in text:
        spaces = text.count(" ") * _ems(fonts, "\N{NO-BREAK SPACE}", face)
        return sum(_ems(fonts, word, face) for word in text.split(" ")) + spaces
    return fonts.width(drawable(text), face)


def width_of(fonts: Fonts, text: str, face: Face, size: int) -> int:
    return round(_ems(fonts, text, face) * size)


@lru_cache(maxsize=2048)
def fit(
    fonts: Fonts, text: str, face: Face, size: int, width: int, height: int, hyphens: bool = False, legible: int = 0
) -> Lines:
    """The text at the largest size, up to `size` pixels, at which it fits. Under `legible` is a last resort."""
    text = drawable(text)
    smallest = max(5, round(size * _SMALLEST))
    sizes = [max(size, smallest)]
    while sizes[-1] > smallest:
        smaller = min(sizes[-1] - 1, round(sizes[-1] * 0.94))
        sizes.append(max(smaller, legible if sizes[-1] > legible else smallest))
    # A step of size is given up before a word is broken at a joint, and three before it is broken anywhere else.
    tries = [(step, step, 0) for step in range(len(sizes))]
    if hyphens:
        tries += [(step + cost, step, breaks) for breaks, cost in ((1, 1), (2, 3)) for step in range(len(sizes))]
    for _, step, breaks in sorted(tries, key=lambda attempt: (sizes[attempt[1]] < legible, attempt[0], attempt[2])):
        room = int((height + 1) / (sizes[step] * LEADING[face]))
        if room and (lines := _wrap(fonts, text, face, sizes[step], width, breaks)) and len(lines) <= room:
            return Lines(sizes[step], lines, True)
    room = max(1, int(height / (smallest * LEADING[face])))
    lines = _wrap(fonts, text, face, smallest, width, 2) or (text,)
    if (
        len(lines) <= room
        and width_of(fonts, lines[0], face, smallest) <= width
        and smallest * LEADING[face] <= height + 1
    ):
        return Lines(smallest, lines, True)
    return Lines(smallest, (*lines[: room - 1], lines[min(room, len(lines)) - 1][:-2] + "…"), False)


def _wrap(fonts: Fonts, text: str, face: Face, size: int, width: int, breaks: int) -> tuple[str, ...] | None:
    """Lines no wider than `width`. `breaks` allows words to be broken: 0 not, 1 at joints, 2 anywhere."""
    lines: list[str] = []
    space, room = _ems(fonts, " ", face), width / size
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in paragraph.split(" "):
            length = _ems(fonts, word, face)
            if line and used + space + length <= room:
                line, used = f"{line} {word}", used + space + length
                continue
            if line:
                lines.append(line)
            while length > room:
                head = _head(fonts, word, face, size, width, breaks)
                if not head:
                    return None
                lines.append(head.rstrip("-") + "-")
                word = word[len(head) :]
                length = _ems(fonts, word, face)
            line, used = word, length
        lines.append(line)
    return tuple(lines)


def _head(fonts: Fonts, word: str, face: Face, size: int, width: int, breaks: int) -> str | None:
    """The longest start of a word that fits with its hyphen, at the best kind of break that has one."""
    if not breaks:
        return None
    kinds = [sorted([at.end() for at in re.finditer("-(?=.)", word)] + [at.start() for at in _JOINT.finditer(word)])]
    if breaks > 1:
        kinds += [[at.start() for at in _SYLLABLE.finditer(word)], list(range(1, len(word)))]
    heads = (word[:at] for places in kinds for at in reversed(places))
    return next((head for head in heads if width_of(fonts, head.rstrip("-") + "-", face, size) <= width), None)
