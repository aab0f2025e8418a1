"""A player's score, such that the odds of winning are in proportion to e to the score.

    score = wealth + scale * log(1 + power)

Wealth and power are weighted sums of the traits below. Power is the ability to take rent, now or later.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import log, sqrt
from operator import itemgetter
from typing import Final

from game.players.odds import GROUP_EARNINGS, STEEPEST
from game.players.weights import WEIGHTS
from game.rules.board import FAMILIES, GROUPS, HOTEL, LOTS, SIZE, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS

Owners = tuple[int | None, ...]
"""Who has each lot of a family."""

MILLION: Final = 1_000_000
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


def unsold_trait(owner: Sequence[int | None]) -> float:
    """The share of the lots that are still for sale: every player's hope of power to come."""
    return (owner.count(None) - (SIZE - len(LOTS))) / len(LOTS)


@cache
def family_powers(family: int, owners: Owners) -> tuple[float, ...]:
    """By seat, the power that follows from one family of lots."""
    traits = [lot_trait(family, owners, seat) for seat in range(MAX_PLAYERS)]
    return tuple(WEIGHTS.lots.get(trait[0], 0) * trait[1] if trait else 0.0 for trait in traits)


def lot_powers(owner: Sequence[int | None]) -> list[float]:
    """By seat, the power that follows from the owners alone."""
    hope = WEIGHTS.unsold * unsold_trait(owner)
    families = [family_powers(family, owners_of(owner)) for family, owners_of in enumerate(FAMILY_OWNERS)]
    return [sum(powers, hope) for powers in zip(*families, strict=True)]


def score(power: float, groups: tuple[int, ...], funds: int, built: int, players: int) -> float:
    """`power` is the player's from `lot_powers`."""
    if groups:
        (a, b, c), (u, v, w) = rent_traits(groups, funds, built), WEIGHTS.rent
        power += a * u + b * v + c * w
    (a, b, c, d), (u, v, w, x) = wealth_traits(funds, built, players), WEIGHTS.wealth
    return a * u + b * v + c * w + d * x + WEIGHTS.scale * log(1 + (power if power > LEAST_POWER else LEAST_POWER))
