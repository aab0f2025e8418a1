"""A player's score, such that the odds of winning are in proportion to e to the score.

    score = wealth + scale * log(1 + power)

Wealth and power are weighted sums of the traits below. Power is the ability to take rent, now or later.
"""

from bisect import bisect
from functools import cache
from math import log, sqrt
from operator import itemgetter
from typing import Final

from game.players.odds import GROUP_EARNINGS, STEEPEST
from game.players.ownership import Owners, Ownership
from game.players.weights import Weights
from game.rules.board import GROUPS, HOTEL, LOTS, NEWSPAPERS, SIZE, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS

MILLION: Final = 1_000_000
FAMILIES: Final = (*GROUPS, TORGS, NEWSPAPERS)
FAMILY_OWNERS: Final = tuple(itemgetter(*family) for family in FAMILIES)
PROMISE: Final = (0.3, 0.95, 0.9, 1.2, 1.0, 1.0, 0.85, 1.0)
"""By group, roughly what having it does for a player with ordinary means."""
LEAST_POWER: Final = -0.5


def _outlay(group: int, houses: int) -> int:
    """The funds tied up in a group that is free of mortgage and has so many houses on each street."""
    return sum(SQUARES[street].mortgage + houses * SQUARES[street].house for street in GROUPS[group])


_OUTLAYS: Final = tuple(tuple(_outlay(group, houses) for houses in range(HOTEL + 1)) for group in range(len(GROUPS)))

Curve = tuple[list[float], list[float], list[float]]


@cache
def rent_curve(groups: tuple[int, ...]) -> Curve:
    """The rent of a throw against the funds put into these groups, best first, as (funds, rent, slope) at each bend."""
    order = sorted(groups, key=lambda group: _OUTLAYS[group][STEEPEST] / GROUP_EARNINGS[group][STEEPEST])
    steps = [(group, houses) for group in order for houses in range(STEEPEST + 1)]
    steps += [(group, houses) for group in order for houses in range(STEEPEST + 1, HOTEL + 1)]
    funds, rents, slopes = [0.0], [0.0], []
    for group, houses in steps:
        cost = _OUTLAYS[group][houses] - (_OUTLAYS[group][houses - 1] if houses else 0)
        gain = GROUP_EARNINGS[group][houses] - (GROUP_EARNINGS[group][houses - 1] if houses else 0)
        funds.append(funds[-1] + cost)
        rents.append(rents[-1] + gain)
        slopes.append(gain / cost)
    return funds, rents, [*slopes, 0.0]


def affordable_rent(curve: Curve, budget: float) -> float:
    if budget <= 0:
        return 0.0
    funds, rents, slopes = curve
    bend = bisect(funds, budget) - 1
    return rents[bend] + slopes[bend] * (budget - funds[bend])


def wealth_traits(funds: int, built: int, players: int) -> tuple[float, float, float, float]:
    """`funds` is what the player can raise, `built` what the houses cost, and `players` how many are still in."""
    millions = 3 + (funds / MILLION if funds > 0 else 0)
    size = log(millions)
    return size, sqrt(millions), size * (MAX_PLAYERS - players), sqrt(built / MILLION / 10)


def rent_traits(groups: tuple[int, ...], funds: int, built: int) -> tuple[float, float, float]:
    """The rent of a throw, in millions, that the player can afford to build for: now, soon and in the end."""
    curve, budget = rent_curve(groups), funds + built // 2
    now, soon = affordable_rent(curve, budget - 2 * MILLION), affordable_rent(curve, budget + 5 * MILLION)
    return now / MILLION, soon / MILLION, curve[1][-1] / MILLION


def lot_trait(family: int, owners: Owners, seat: int) -> tuple[str, float] | None:
    """A player's part in one family of lots, as a key of `Weights.lots` and its amount."""
    own, unsold = owners.count(seat), owners.count(None)
    if not own:
        return None
    if family >= len(GROUPS):
        return f"{own} of the {'torgs' if FAMILIES[family] is TORGS else 'newspapers'}", 1
    if own == len(owners):
        return f"group {family + 1}", 1
    rivals = len(set(owners) - {seat, None})
    return f"{own} of {len(owners)} streets, {unsold} unsold, {rivals} rivals", PROMISE[family]


def unsold_trait(ownership: Ownership) -> float:
    """The share of the lots that are still for sale: every player's hope of power to come."""
    return (ownership.owner.count(None) - (SIZE - len(LOTS))) / len(LOTS)


class Scorer:
    """Scores under one set of weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._families: list[dict[Owners, list[float]]] = [{} for _ in FAMILIES]

    def lot_powers(self, ownership: Ownership) -> list[float]:
        """By seat, the power that follows from the owners alone."""
        if ownership.powers is not None and ownership.powers[0] is self:
            return ownership.powers[1]
        owner = ownership.owner
        a = b = c = d = self._weights.unsold * unsold_trait(ownership)
        for family, known in enumerate(self._families):
            owners = FAMILY_OWNERS[family](owner)
            e, f, g, h = known.get(owners) or self._family(family, owners)
            a, b, c, d = a + e, b + f, c + g, d + h
        powers = [a, b, c, d]
        ownership.powers = self, powers
        return powers

    def _family(self, family: int, owners: Owners) -> list[float]:
        powers = self._families[family][owners] = [0.0] * MAX_PLAYERS
        for seat in set(owners):
            if seat is not None and (trait := lot_trait(family, owners, seat)):
                powers[seat] = self._weights.lots.get(trait[0], 0) * trait[1]
        return powers

    def score(self, power: float, groups: tuple[int, ...], funds: int, built: int, players: int) -> float:
        """`power` is the player's from `lot_powers`."""
        weights = self._weights
        if groups:
            (a, b, c), (u, v, w) = rent_traits(groups, funds, built), weights.rent
            power += a * u + b * v + c * w
        (a, b, c, d), (u, v, w, x) = wealth_traits(funds, built, players), weights.wealth
        return a * u + b * v + c * w + d * x + weights.scale * log(1 + (power if power > LEAST_POWER else LEAST_POWER))
