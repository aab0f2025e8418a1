"""Fitting text into a space: wrap, then hyphenate, then shrink."""

import re
from functools import lru_cache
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


def _zoom(size: int) -> int:
    """SDL puts each letter on a whole pixel, which spaces small text unevenly. So that is set larger, and reduced."""
    return 3 if size < 18 else 1


@lru_cache(maxsize=64)
def _font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(STATIC / "fonts" / _FILES[face], size * _zoom(size))


def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    sprite, zoom = _font(face, size).render(text, True, colour), _zoom(size)
    if zoom == 1:
        return sprite
    # Padded so that the baseline falls between two rows of pixels.
    above = -_font(face, size).get_ascent() % zoom
    w, h = -(-sprite.width // zoom), -(-(sprite.height + above) // zoom)
    padded = pygame.Surface((w * zoom, h * zoom), pygame.SRCALPHA, sprite)
    padded.fill((*colour, 0))
    padded.blit(sprite, (0, above))
    return pygame.transform.smoothscale(padded, (w, h))


def ascent(face: Face, size: int) -> int:
    return -(-_font(face, size).get_ascent() // _zoom(size))


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    return -(-_font(face, size).size(text)[0] // _zoom(size))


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
    space = width_of("n n", face, size) - width_of("nn", face, size)
    for paragraph in text.split("\n"):
        line, used = "", 0
        for word in paragraph.split(" "):
            length = width_of(word, face, size)
            # Rounding makes the sum of the words a little off, so a close call is measured whole.
            slack = width - used - space - length
            if line and (slack > size or (slack > -size and width_of(f"{line} {word}", face, size) <= width)):
                line, used = f"{line} {word}", used + space + length
                continue
            if line:
                lines.append(line)
            while length > width:
                head = _head(word, face, size, width, breaks)
                if not head:
                    return None
                lines.append(head.rstrip("-") + "-")
                word = word[len(head) :]
                length = width_of(word, face, size)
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
