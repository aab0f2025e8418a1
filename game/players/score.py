"""A player's score, such that the odds of winning are in proportion to e to the score.

    score = wealth + scale * log(1 + rent + holdings + prospects * size)

Each term is a weighted sum of the traits below. Rent is what the player can afford to build for, holdings are whole
groups, torgs and newspapers, and prospects are the hope of more groups. Size is the log of the player's funds.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import log, sqrt
from operator import mul
from typing import Final

from game.players.odds import GROUP_EARNINGS, OF_FAMILY, STEEPEST
from game.players.weights import WEIGHTS
from game.rules.board import FAMILIES, GROUPS, HOTEL, LOTS, SIZE, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS

Owners = tuple[int | None, ...]
"""Who has each lot of a family."""
Worths = tuple[list[float], list[float]]
"""Each seat's holdings, and each seat's prospects: the part of the score that follows from the owners alone."""

MILLION: Final = 1_000_000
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


def size_of(funds: int) -> float:
    """`funds` is what the player can raise."""
    return log(3 + funds / MILLION) if funds > 0 else log(3)


def stage_traits(owner: Sequence[int | None], players: int) -> tuple[float, float, float]:
    """How far the game has come: 1, the seats that are empty, and the share of the lots that are for sale."""
    return 1, MAX_PLAYERS - players, (owner.count(None) - (SIZE - len(LOTS))) / len(LOTS)


def house_trait(built: int) -> float:
    """`built` is what the houses cost."""
    return sqrt(built / MILLION / 10)


def rent_traits(groups: tuple[int, ...], funds: int, built: int) -> tuple[float, float, float]:
    """The rent of a throw, in millions, that the player can afford to build for: now, soon and in the end."""
    curve, budget = rent_curve(groups), funds + built // 2
    now, soon = affordable_rent(curve, budget - 2 * MILLION), affordable_rent(curve, budget + 5 * MILLION)
    return now / MILLION, soon / MILLION, curve[1][-1] / MILLION


def lot_trait(family: int, owners: Owners, seat: int) -> tuple[str, float] | None:
    """A player's part in one family of lots, as a key of `Weights.holdings` or `Weights.streets`, and its amount."""
    own, unsold = owners.count(seat), owners.count(None)
    if not own:
        return None
    if family >= len(GROUPS):
        return f"{own} of the {'torgs' if FAMILIES[family] is TORGS else 'newspapers'}", 1
    if own == len(owners):
        return f"group {family + 1}", 1
    rivals = len(set(owners) - {seat, None})
    return f"{own} of {len(owners)} streets, {unsold} unsold, {rivals} rivals", PROMISE[family]


@cache
def _sharers(owners: Owners) -> tuple[int, ...]:
    """The two players who have streets in a group, if there are just two."""
    holders = sorted({owner for owner in owners if owner is not None})
    return tuple(holders) if len(holders) == 2 else ()


def swap_traits(families: Sequence[Owners]) -> dict[int, list[float]]:
    """By seat: the best group that it can swap for, the players it can swap with, and the swaps that lack a street."""
    shared: dict[tuple[int, ...], list[float]] = {}
    unfinished = []
    for group, promise in enumerate(PROMISE):
        if pair := _sharers(families[group]):
            if None in families[group]:
                unfinished.append(pair)
            else:
                shared.setdefault(pair, []).append(promise)
    traits: dict[int, list[float]] = {}
    for pair, promises in shared.items():
        if len(promises) > 1 or pair in unfinished:
            for seat in pair:
                own = traits.setdefault(seat, [0, 0, 0])
                if len(promises) > 1:
                    own[0], own[1] = max(own[0], *promises), own[1] + 1
                else:
                    own[2] += unfinished.count(pair)
    return traits


@cache
def _family_worth(market: bool, family: int, owners: Owners) -> tuple[float, ...]:
    """What one family adds to each seat's holdings, and then to each seat's prospects."""
    traits = [lot_trait(family, owners, seat) or ("", 0) for seat in range(MAX_PLAYERS)]
    tables = WEIGHTS[market].holdings, WEIGHTS[market].streets
    return tuple(table.get(key, 0) * amount for table in tables for key, amount in traits)


def lot_worths(owner: Sequence[int | None], market: bool) -> Worths:
    families = [owners_of(owner) for owners_of in OF_FAMILY]
    parts = [_family_worth(market, family, owners) for family, owners in enumerate(families)]
    sums = [sum(column) for column in zip(*parts, strict=True)]
    holdings, prospects = sums[:MAX_PLAYERS], sums[MAX_PLAYERS:]
    for seat, traits in swap_traits(families).items():
        prospects[seat] += sumprod(traits, WEIGHTS[market].swaps)
    return holdings, prospects


def sumprod(traits: Sequence[float], weights: Sequence[float]) -> float:
    return float(sum(map(mul, traits, weights)))


class Scorer:
    """Scores at one stage of a game."""

    def __init__(self, owner: Sequence[int | None], players: int, market: bool) -> None:
        stage = stage_traits(owner, players)
        self._weights = weights = WEIGHTS[market]
        self._wealth, self._scale = sumprod(stage, weights.wealth), sumprod(stage, weights.scale)
        self._hope = weights.unsold * stage[-1]

    def score(self, holdings: float, prospects: float, groups: tuple[int, ...], funds: int, built: int) -> float:
        size = size_of(funds)
        wealth, power = self._wealth * size, holdings + (prospects + self._hope) * size
        if groups:
            now, soon, last = rent_traits(groups, funds, built)
            weights = self._weights.rent
            power += now * weights[0] + soon * weights[1] + last * weights[2]
            wealth += self._weights.houses * house_trait(built)
        return wealth + self._scale * log(1 + max(power, LEAST_POWER))
