"""The score of `game.players.score` on arrays, and its fit to how games went."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.players import score
from game.players.odds import OF_FAMILY
from game.players.ownership import Ownership
from game.players.weights import Weights
from game.players.win_odds import WinOdds
from game.rules import Position
from game.rules.board import FAMILIES
from game.rules.position import MAX_PLAYERS

Floats = NDArray[np.float64]

_KEYS = sorted(
    {
        trait[0]
        for family, lots in enumerate(FAMILIES)
        for owners in product((None, 0, 1, 2), repeat=len(lots))
        if (trait := score.lot_trait(family, owners, 0))
    },
    key=lambda key: ("streets" in key, key),
)
_STREETS = [key for key in _KEYS if "streets" in key]
_HOLDINGS = _KEYS[: -len(_STREETS)]
# The columns of the traits and of the weights: wealth (3), houses, scale (3), rent (3), lots, unsold, swaps (3).
_WEALTH, _SCALE, _POWER = slice(0, 4), slice(4, 7), slice(7, None)
_LOTS = {key: column for column, key in enumerate(_KEYS, 10)}
WIDTH = 10 + len(_KEYS) + 4


class Samples(NamedTuple):
    traits: NDArray[np.float32]
    """By position, seat and column. A player who is out has only zeros."""
    goes_on: NDArray[np.bool_]
    """Whether the next position follows from this one by play alone."""


def traits(p: Position) -> list[list[float]]:
    ownership = Ownership(p.owner)
    odds, families = WinOdds(p, ownership), [owners_of(p.owner) for owners_of in OF_FAMILY]
    stage, swaps = score.stage_traits(p.owner, len(odds.funds)), score.swap_traits(families)
    rows = [[0.0] * WIDTH for _ in range(MAX_PLAYERS)]
    for seat, funds in odds.funds.items():
        row, size, built = rows[seat], score.size_of(funds), odds.built[seat]
        row[:7] = *(size * trait for trait in stage), score.house_trait(built), *stage
        row[7:10] = score.rent_traits(ownership.groups[seat], funds, built)
        for family, owners in enumerate(families):
            if trait := score.lot_trait(family, owners, seat):
                row[_LOTS[trait[0]]] += trait[1] * (size if trait[0] in _STREETS else 1)
        row[-4:] = (size * amount for amount in (stage[-1], *swaps.get(seat, (0, 0, 0))))
    return rows


def samples_of(positions: Iterable[tuple[Position, bool]]) -> Samples:
    rows = [(np.array(traits(p), np.float32), goes_on) for p, goes_on in positions]
    return Samples(np.array([row for row, _ in rows]), np.array([goes_on for _, goes_on in rows]))


def joined(parts: Iterable[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def forward(weights: Floats, x: NDArray[np.float32]) -> tuple[Floats, Floats, Floats]:
    """Each seat's odds of winning, and the scale and the 1 + power that went into them."""
    scale = x[..., _SCALE] @ weights[_SCALE]
    power = 1 + np.maximum(score.LEAST_POWER, x[..., _POWER] @ weights[_POWER])
    odds = np.exp(x[..., _WEALTH] @ weights[_WEALTH] + scale * np.log(power)) * x[..., _SCALE.start]
    return odds / odds.sum(axis=-1, keepdims=True), scale, power


def _targets(weights: Floats, samples: Samples) -> Floats:
    """For each position, the odds where its stretch of play ended: at a shake, at the limit, or with a winner."""
    ends = np.flatnonzero(~samples.goes_on)
    odds = forward(weights, samples.traits[ends])[0]
    targets: Floats = odds[np.searchsorted(ends, np.arange(len(samples.goes_on)))]
    return targets


def _gradient(weights: Floats, x: NDArray[np.float32], targets: Floats) -> Floats:
    """Of the cross-entropy."""
    odds, scale, power = forward(weights, x)
    error = odds - targets
    parts = (error, _WEALTH), (error * np.log(power), _SCALE), (error * scale / power, _POWER)
    slope: Floats = np.concatenate([np.einsum("ps,psc->c", factor, x[..., columns]) for factor, columns in parts])
    return slope / len(x)


def first_guess() -> Floats:
    weights = np.full(WIDTH, 0.5)
    weights[:10] = 1, 0, 0, 0, 1.5, 0, 0, 10, 10, 1
    return weights


def fit(samples: Samples, rounds: int = 3, steps: int = 900) -> Floats:
    """Adam, against targets that are worked out anew for each round."""
    rng, weights, on = np.random.default_rng(0), first_guess(), np.flatnonzero(samples.goes_on)
    rates = np.full(WIDTH, 0.02)
    rates[7 : 10 + len(_HOLDINGS)] = 0.1
    mean, square = np.zeros(WIDTH), np.full(WIDTH, 1e-4)
    for _ in range(rounds):
        targets = _targets(weights, samples)
        for step in range(steps):
            batch = rng.choice(on, 1024)
            slope = _gradient(weights, samples.traits[batch], targets[batch])
            mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
            weights = weights - rates * (1.02 - step / steps) * mean / np.sqrt(square + 1e-12)
            # A street or a swap must never lower a score.
            weights[10 + len(_HOLDINGS) :] = weights[10 + len(_HOLDINGS) :].clip(0)
    return weights


def named(weights: Floats) -> Weights:
    w = [round(float(weight), 3) for weight in weights]
    holdings, streets = ({key: w[_LOTS[key]] for key in keys} for keys in (_HOLDINGS, _STREETS))
    return Weights(w[:3], w[3], w[4:7], w[7:10], holdings, streets, w[-4], w[-3:])


def flat(w: Weights) -> Floats:
    lots = w.holdings | w.streets
    return np.array([*w.wealth, w.houses, *w.scale, *w.rent, *(lots[key] for key in _KEYS), w.unsold, *w.swaps])
