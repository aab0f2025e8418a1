"""How long a game takes: the simulator's throws, at the pace of those who play."""

from collections.abc import Sequence
from functools import cache
from typing import Final

import msgspec
from msgspec import Struct

from game.match import Seat
from game.paths import STATIC
from game.text import Language

COMPUTER_SECONDS: Final = 2.2
"""What a computer's throw takes at the table, as docs/measurements.md has it. A person's is an assumption."""
_NOTICEABLE: Final = 0.03
"""A smaller change in a game's length is within the simulation's noise."""


class _Length(Struct):
    median: float


class _Figures(Struct):
    seconds_per_throw: float
    figures: dict[int, dict[str, _Length]]


@cache
def _figures() -> _Figures:
    return msgspec.json.decode((STATIC / "rule_figures.json").read_bytes(), type=_Figures)


def _minutes(seats: Sequence[Seat], rule: str) -> float:
    seconds = sum(COMPUTER_SECONDS if seat.computer else _figures().seconds_per_throw for seat in seats) / len(seats)
    return _figures().figures[len(seats)][rule].median * seconds / 60


def about_minutes(seats: Sequence[Seat], rule: str) -> int:
    """For the ordinary game, or one with that rule alone."""
    minutes = _minutes(seats, rule)
    return max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5)


def effect(say: Language, seats: Sequence[Seat], rule: str) -> str:
    """What a house rule does to the length of an ordinary game."""
    ordinary = _minutes(seats, "ordinary")
    change = _minutes(seats, rule) - ordinary
    if abs(change) < max(0.5, _NOTICEABLE * ordinary):
        return say("house.as-long")
    return say("house.longer" if change > 0 else "house.shorter", minutes=round(abs(change)))
