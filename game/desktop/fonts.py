"""Fitting text into a space: wrap, then hyphenate, then shrink."""

import re
import string
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final, Literal, NamedTuple

import pygame

from game.paths import STATIC
from game.ui.theme import Colour

Face = Literal["body", "bold", "narrow", "logo"]

_FILES: Final = {
    "body": "SourceSans3-SemiBold.ttf",
    "bold": "SourceSans3-Bold.ttf",
    "narrow": "BarlowSemiCondensed-SemiBold.ttf",
    "logo": "BarlowSemiCondensed-ExtraBoldItalic.ttf",
}
LEADING: Final[dict[Face, float]] = {"body": 1.2, "bold": 1.16, "narrow": 1.02, "logo": 1.1}
CAP_HEIGHT: Final = 0.67
_MASTERS: Final = (56, 128, 256)
"""Text is rendered at one of these sizes and reduced. SDL puts each letter on a whole pixel, which spaces small text
unevenly, and each size that it opens costs a millisecond and half a megabyte."""
_COMMON: Final = f"{string.ascii_letters}{string.digits}æøåÆØÅ.,:!?…"
_SMALLEST: Final = 0.45
"""The share of the wanted size below which text is cut off instead."""
# Norwegian names are compounds, and read best when broken at a joint.
_JOINT: Final = re.compile(
    "(?<=...)(?=vege?n|veien|vei$|veg$|gate|gata|terminal|allmenning|dalen|haugen|posten|avisen|torget|parken|fjorden"
    "|gaards|skatt|penger|stasjon|senter|leir|myra|neset|flaten|skiftet|kaia|plass|vikjo|skogen|væring|køen|kai$|siden)"
)
_SYLLABLE: Final = re.compile("(?<=..)(?=[bdfghjklmnprstv][aeiouyæøå].)")


class Setting(NamedTuple):
    size: int
    lines: tuple[str, ...]
    whole: bool
    """False if some of the text had to be cut off."""


@cache
def _font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(STATIC / "fonts" / _FILES[face], size)


def _master(face: Face, size: int) -> pygame.Font:
    wanted = min(size * 1.4, max(size, _MASTERS[1]))
    return _font(face, next((master for master in _MASTERS if master >= wanted), _MASTERS[-1]))


def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    """A line, `width_of` it wide, with its baseline `ascent` from the top."""
    font = _master(face, size)
    line, zoom = font.render(text, True, colour), font.point_size / size
    # Cropped so that the baseline falls between two rows of pixels.
    top = font.get_ascent() - round(ascent(face, size) * zoom)
    rows = int((line.height - top) / zoom)
    cropped = line.subsurface(0, top, line.width, round(rows * zoom))
    return pygame.transform.smoothscale(cropped, (width_of(text, face, size), rows))


@cache
def ascent(face: Face, size: int) -> int:
    font = _master(face, size)
    return int(font.get_ascent() * size / font.point_size)


@lru_cache(maxsize=4096)
def _ems(text: str, face: Face) -> float:
    if " " in text:
        return sum(_ems(word, face) for word in text.split(" ")) + text.count(" ") * _ems("\N{NO-BREAK SPACE}", face)
    return _font(face, _MASTERS[0]).size(text)[0] / _MASTERS[0]


def width_of(text: str, face: Face, size: int) -> int:
    return round(_ems(text, face) * size)


def warm_up(size: int) -> Iterator[None]:
    """Have SDL shape the common letters of text of that size, a few at each step."""
    for face in "bold", "body", "narrow":
        for start in range(0, len(_COMMON), 8):
            render(_COMMON[start : start + 8], face, size, (0, 0, 0))
            yield


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, size: int, width: int, height: int, hyphens: bool = False) -> Setting:
    """The largest setting, of at most `size` pixels, that fits."""
    smallest = max(5, round(size * _SMALLEST))
    sizes = [max(size, smallest)]
    while sizes[-1] > smallest:
        sizes.append(min(sizes[-1] - 1, round(sizes[-1] * 0.94)))
    # A step of size is given up before a word is broken at a joint, and three before it is broken anywhere else.
    tries = [(step, step, 0) for step in range(len(sizes))]
    if hyphens:
        tries += [(step + cost, step, breaks) for breaks, cost in ((1, 1), (2, 3)) for step in range(len(sizes))]
    for _, step, breaks in sorted(tries, key=lambda attempt: (attempt[0], attempt[2])):
        room = int((height + 1) / (sizes[step] * LEADING[face]))
        if room and (lines := _wrap(text, face, sizes[step], width, breaks)) and len(lines) <= room:
            return Setting(sizes[step], lines, True)
    room = max(1, int(height / (smallest * LEADING[face])))
    lines = _wrap(text, face, smallest, width, 2) or (text,)
    if len(lines) <= room and width_of(lines[0], face, smallest) <= width and smallest * LEADING[face] <= height + 1:
        return Setting(smallest, lines, True)
    return Setting(smallest, (*lines[: room - 1], lines[min(room, len(lines)) - 1][:-2] + "…"), False)


def _wrap(text: str, face: Face, size: int, width: int, breaks: int) -> tuple[str, ...] | None:
    """Lines no wider than `width`. `breaks` allows words to be broken: 0 not, 1 at joints, 2 anywhere."""
    lines: list[str] = []
    space, room = _ems(" ", face), width / size
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in paragraph.split(" "):
            length = _ems(word, face)
            if line and used + space + length <= room:
                line, used = f"{line} {word}", used + space + length
                continue
            if line:
                lines.append(line)
            while length > room:
                head = _head(word, face, size, width, breaks)
                if not head:
                    return None
                lines.append(head.rstrip("-") + "-")
                word = word[len(head) :]
                length = _ems(word, face)
            line, used = word, length
        lines.append(line)
    return tuple(lines)


def _head(word: str, face: Face, size: int, width: int, breaks: int) -> str | None:
    """The longest start of a word that fits with its hyphen, at the best kind of break that has one."""
    if not breaks:
        return None
    kinds = [sorted([at.end() for at in re.finditer("-(?=.)", word)] + [at.start() for at in _JOINT.finditer(word)])]
    if breaks > 1:
        kinds += [[at.start() for at in _SYLLABLE.finditer(word)], list(range(1, len(word)))]
    heads = (word[:at] for places in kinds for at in reversed(places))
    return next((head for head in heads if width_of(head.rstrip("-") + "-", face, size) <= width), None)
