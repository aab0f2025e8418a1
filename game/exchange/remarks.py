"""What a reader has to say of a file. The words are in the language files, for the screen and the command alike."""

from collections.abc import Iterable
from itertools import groupby
from typing import Final

from game.text.language import Language

_LISTED: Final = 8
_QUOTED: Final = 32


class Remark:
    def __init__(self, key: str, **values: object) -> None:
        self.key, self.values = key, values

    def text(self, say: Language) -> str:
        return say(self.key, **self.values)


class Refused(Exception):
    """The file gives no board."""

    def __init__(self, *remarks: Remark) -> None:
        super().__init__(remarks[0].key)
        self.remarks = remarks


def some(things: Iterable[object]) -> str:
    """The first few, so that a message stays a line."""
    texts = [quoted(str(thing)) for thing in things]
    return ", ".join(texts[:_LISTED]) + " …" * (len(texts) > _LISTED)


def runs(numbers: Iterable[int]) -> str:
    """Such as "2–9, 12"."""
    groups = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    found = ([number for _, number in run] for _, run in groups)
    return some(run[0] if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in found)


def quoted(text: str) -> str:
    """Short, and safe to print."""
    return "".join(letter if letter.isprintable() else "?" for letter in text[:_QUOTED]) + "…" * (len(text) > _QUOTED)
