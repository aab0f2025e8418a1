import csv
from pathlib import Path

import pytest

from game.players.odds import LANDING, next_turn
from game.rules.position import Player


def test_the_landing_odds_are_those_of_the_markov_chain():
    with (Path(__file__).parents[1] / "data" / "landing.csv").open(encoding="utf-8") as file:
        shares = {row["square"]: float(row["our_rules_percent"]) / 100 for row in csv.DictReader(file)}
    shares["10"] += shares.pop("queue")
    assert pytest.approx(list(shares.values()), abs=0.00006) == LANDING


def test_the_next_turn_follows_the_dice_and_the_queue():
    assert next_turn(Player(0, 37), 4) == pytest.approx(6 / 36, abs=0.005)
    assert next_turn(Player(0, 10, queue=0), 17) == 0
    assert next_turn(Player(0, 10, queue=0), 18) == pytest.approx(1 / 36)
    assert next_turn(Player(0, 10, queue=2), 17) == pytest.approx(6 / 36, abs=0.005)
