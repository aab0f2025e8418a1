import csv
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

from game.rules import HouseRules, new_game, play
from game.rules import moves as m

THROWS = 1_000_000


def test_a_long_run_lands_as_the_published_table_says():
    rng, ends = Random(1), Counter()
    p, end = new_game(2, rng, HouseRules(cash=(10**14,) * 2)), m.End()
    for throw in rng.choices([m.Throw(dice) for dice in product(range(1, 7), repeat=2)], k=THROWS):
        player = p.players[p.turn]
        assert not play(p, throw, [])
        ends[player.square if player.queue is None else "queue"] += 1
        if player.saved:  # The table assumes that a saved card goes straight back into its deck.
            p.decks[player.saved[0]].append(3)
            player.saved = ()
        play(p, end, [])
    shares = {str(square): 100 * count / THROWS for square, count in ends.items()}
    with (Path(__file__).parents[1] / "data" / "landing.csv").open(encoding="utf-8", newline="") as file:
        table = list(csv.DictReader(file))
    assert len(table) == 41
    for column in "our_rules_percent", "collins_percent":
        gaps = {row["square"]: abs(shares.get(row["square"], 0) - float(row[column])) for row in table}
        assert {square: gap for square, gap in gaps.items() if gap > 0.15} == {}, column
