from math import exp, log

import pytest

from game.players import Memory
from game.players.weights import WEIGHTS, Weights
from game.players.win_odds import WinOdds, edge
from tests.rules.helpers import position
from tools import tune


def test_the_tuner_fits_the_odds_that_the_player_uses():
    lots = {lot: {"owner": 0, "houses": 2} for lot in (16, 18, 19)} | {1: 1, 3: 1, 5: 1, 21: 1, 23: 2, 24: 2, 12: 2}
    p = position({"cash": 2_000_000}, {}, {"cash": 9_000_000}, lots=lots)
    odds = WinOdds(p, Memory().ownership(p))
    loss, _ = tune.gradient(tune.by_trait(WEIGHTS), list(tune.traits(p, ["hard"] * 4).values()))
    assert edge(0, odds.scores) == pytest.approx(-log(exp(loss) - 1))


def test_fitting_lowers_the_loss_of_games_that_it_has_not_seen():
    blank = Weights(1.0, [0.0] * 4, [0.0] * 3, 0.0, {})
    fitted = tune.fit(tune.collect(tune.FIRST_SEED, range(60)), blank, epochs=2)
    unseen = tune.collect(tune.FIRST_SEED, range(60, 90))

    def loss(weights):
        return sum(tune.gradient(tune.by_trait(weights), sample)[0] for sample in unseen)

    assert loss(fitted) < 0.8 * loss(blank)
