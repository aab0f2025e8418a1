"""The sums over many games. They are whole numbers, so the order of adding them makes no difference."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from operator import add
from typing import Final

from msgspec import Struct, field

from game.rules.board import SIZE
from game.simulation.one_game import Game

_Z: Final = 1.959964
"""For intervals of 95 %."""


def _by_square() -> list[int]:
    return [0] * SIZE


class Tally(Struct):
    wins: list[int]
    """By entry in the plan."""
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """The games by their throws, with those that were cut off at the limit."""
    landings: list[int] = field(default_factory=_by_square)
    rent: list[int] = field(default_factory=_by_square)
    invested: list[int] = field(default_factory=_by_square)

    def count(self, game: Game, entries: Sequence[int]) -> None:
        """Add a game in which seat n was taken by `entries[n]`."""
        self.games += 1
        if game.winner is not None:
            self.wins[entries[game.winner]] += 1
        self.lengths[game.throws] += 1
        self.landings = _sum(self.landings, game.landings)
        self.rent = _sum(self.rent, game.rent)
        self.invested = _sum(self.invested, game.invested)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            _sum(self.wins, other.wins),
            self.games + other.games,
            self.lengths + other.lengths,
            _sum(self.landings, other.landings),
            _sum(self.rent, other.rent),
            _sum(self.invested, other.invested),
        )

    @property
    def finished(self) -> int:
        return sum(self.wins)

    @property
    def throws(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    def length_at(self, percent: int) -> int:
        """The fewest throws that so many per cent of the games stayed within."""
        seen = 0
        for length in sorted(self.lengths):
            seen += self.lengths[length]
            if seen * 100 >= percent * self.games:
                return length
        return 0


def _sum(a: list[int], b: list[int]) -> list[int]:
    return list(map(add, a, b))


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95 % interval for a share."""
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(0.0, centre - half), min(1.0, centre + half)
