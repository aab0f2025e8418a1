from math import exp
from random import Random

import numpy as np
import pytest

from game.players import Memory
from game.players.weights import WEIGHTS
from game.players.win_odds import odds_at
from tests.kit import fitting
from tests.kit.shaken_games import positions
from tests.rules.helpers import position


def samples(seeds):
    return fitting.samples_of(noted for seed in seeds for noted in positions(Random(seed)))


def test_the_fit_is_of_the_odds_that_the_players_use():
    lots = {lot: {"owner": 0, "houses": 2} for lot in (16, 18, 19)} | {1: 1, 3: 2, 5: 1, 21: 1, 23: 2, 24: 2, 12: 2}
    p = position({"cash": 2_000_000}, {}, {"cash": 9_000_000}, lots=lots)
    fitted = fitting.forward(fitting.flat(WEIGHTS[False]), np.array(fitting.traits(p)))[0]
    odds = odds_at(p, Memory())
    assert [*(1 / (1 + exp(-odds.edge_without_trade(seat))) for seat in range(3)), 0] == pytest.approx(fitted)
    assert fitting.named(fitting.flat(WEIGHTS[False])) == WEIGHTS[False]


def test_a_small_fit_comes_nearer_to_the_shipped_odds_in_games_that_it_has_not_seen():
    weights, unseen = fitting.fit(samples(range(150)), rounds=1, steps=100), samples(range(150, 200))
    shipped = fitting.forward(fitting.flat(WEIGHTS[False]), unseen.traits)[0]

    def distance(weights):
        return np.abs(fitting.forward(weights, unseen.traits)[0] - shipped).mean()

    assert distance(weights) < 0.8 * distance(fitting.first_guess())
