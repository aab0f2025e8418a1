"""A player's score: a weighted sum of traits, such that the odds of winning are in proportion to e to the score."""

from bisect import bisect
from functools import cache
from math import log, sqrt
from operator import itemgetter
from typing import Final

from game.players.holdings import Holdings, Owners
from game.players.odds import GROUP_EARNINGS, STEEPEST
from game.players.weights import Weights
from game.rules.board import GROUPS, HOTEL, NEWSPAPERS, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS

MILLION: Final = 1_000_000
FAMILIES: Final = (*GROUPS, TORGS, NEWSPAPERS)
FAMILY_OWNERS: Final = tuple(itemgetter(*family) for family in FAMILIES)
_SEATS: Final = range(MAX_PLAYERS)


def _outlay(group: int, houses: int) -> int:
    """The funds tied up in a group that is free of mortgage and has so many houses on each street."""
    return sum(SQUARES[street].mortgage + houses * SQUARES[street].house for street in GROUPS[group])


OUTLAYS: Final = tuple(tuple(_outlay(group, houses) for houses in range(HOTEL + 1)) for group in range(len(GROUPS)))
YIELDS: Final = tuple(GROUP_EARNINGS[group][STEEPEST] / OUTLAYS[group][STEEPEST] for group in range(len(GROUPS)))
"""By group, the rent of a throw for each krone put into it."""
PROMISE: Final = (0.35, 0.85, 0.9, 1.15, 1.0, 1.0, 0.8, 0.95)
"""By group, roughly what having it does for a player with ordinary means."""

Curve = tuple[list[float], list[float], list[float]]


@cache
def rent_curve(groups: tuple[int, ...]) -> Curve:
    """The rent of a throw against the funds put into these groups, best first, as (funds, rent, slope) at each bend."""
    order = sorted(groups, key=YIELDS.__getitem__, reverse=True)
    steps = [(group, houses) for group in order for houses in range(STEEPEST + 1)]
    steps += [(group, houses) for group in order for houses in range(STEEPEST + 1, HOTEL + 1)]
    funds, rents, slopes = [0.0], [0.0], []
    for group, houses in steps:
        cost = OUTLAYS[group][houses] - (OUTLAYS[group][houses - 1] if houses else 0)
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


def money_traits(groups: tuple[int, ...], funds: int, built: int) -> tuple[float, ...]:
    """What a player can raise, and the rent that it could pay for: now, soon and in the end."""
    millions = funds / MILLION if funds > 0 else 0.0
    if not groups:
        return log(millions + 3), sqrt(millions + 3), 0.0, 0.0, 0.0, 0.0
    curve = rent_curve(groups)
    budget = funds + built // 2
    return (
        log(millions + 3),
        sqrt(millions + 3),
        sqrt(affordable_rent(curve, budget - 2 * MILLION) / MILLION),
        sqrt(affordable_rent(curve, budget + 5 * MILLION) / MILLION),
        sqrt(curve[1][-1] / MILLION),
        sqrt(built / MILLION / 10),
    )


# The traits of lots: a street of each group; the six ways to hold part of a group; each whole group; torgs; newspapers.
_PART: Final = len(GROUPS)
_WHOLE: Final = _PART + 6
_TORGS: Final = _WHOLE + len(GROUPS)
_NEWSPAPERS: Final = _TORGS + len(TORGS)


def lot_traits(family: int, owners: Owners, seat: int) -> list[tuple[int, float]]:
    """A player's part in one family of lots, as (index in `Weights.lots`, amount)."""
    own, unsold = owners.count(seat), owners.count(None)
    if not own:
        return []
    if family >= len(GROUPS):
        return [((_TORGS if FAMILIES[family] is TORGS else _NEWSPAPERS) + own - 1, 1)]
    missing = len(owners) - own
    if not missing:
        return [(family, own), (_WHOLE + family, 1)]
    if missing == 1:
        part = 4 if unsold else 5
    elif unsold:
        part = 0 if unsold == missing else 1
    else:
        part = 2 if len(set(owners)) > 2 else 3
    return [(family, own), (_PART + part, PROMISE[family] * (1 if len(owners) > 2 else 0.6))]


def swap_traits(holdings: Holdings, seat: int) -> tuple[float, float]:
    """The best swap of group for group that is open to the player: the group to get, and its lead on that to give."""
    best = lead = 0.0
    for better, worse, _ in holdings.swaps[seat]:
        best = max(best, PROMISE[better])
        lead = max(lead, PROMISE[better] - PROMISE[worse])
    return best, lead


class Valuation:
    """Scores under one set of weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._families: list[dict[Owners, list[float]]] = [{} for _ in FAMILIES]

    def lots(self, holdings: Holdings) -> list[float]:
        """By seat, the part of the score that follows from the owners."""
        if holdings.scores is not None and holdings.scores[0] is self:
            return holdings.scores[1]
        owner = holdings.owner
        a = b = c = d = 0.0
        for family, known in enumerate(self._families):
            owners = FAMILY_OWNERS[family](owner)
            e, f, g, h = known.get(owners) or self._family(family, owners)
            a, b, c, d = a + e, b + f, c + g, d + h
        scores = [a, b, c, d]
        for seat, swaps in enumerate(holdings.swaps):
            if swaps:
                best, lead = swap_traits(holdings, seat)
                scores[seat] += best * self._weights.swaps[0] + lead * self._weights.swaps[1]
        holdings.scores = self, scores
        return scores

    def _family(self, family: int, owners: Owners) -> list[float]:
        weights = self._weights.lots
        scores = [sum([weights[i] * amount for i, amount in lot_traits(family, owners, seat)]) for seat in _SEATS]
        self._families[family][owners] = scores
        return scores

    def money(self, groups: tuple[int, ...], funds: int, built: int) -> float:
        """The rest of the score. `funds` is what the player can raise, and `built` what the houses cost."""
        a, b, c, d, e, f = money_traits(groups, funds, built)
        u, v, w, x, y, z = self._weights.money
        return a * u + b * v + c * w + d * x + e * y + f * z


valuation = cache(Valuation)
