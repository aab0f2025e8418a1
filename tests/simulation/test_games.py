import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game.paths import STATIC
from game.players import Computer
from game.players.odds import LANDING
from game.rules import HouseRules, new_game
from game.rules import moves as m
from game.rules.events import Owed, Paid, Threw
from game.rules.opening import SHORT_LAPS
from game.simulation import IllegalMove, Plan, Tally, play_game, simulate
from game.simulation.tally import interval
from tests.rules.helpers import position

NORMAL = Computer("normal").move


def idler(p, memory):
    return m.UseCard() if p.step == "throw" else m.Pay() if p.debts else m.End()


def test_a_refused_move_stops_the_game():
    with pytest.raises(IllegalMove, match=r"player 0's Build\(square=1\) was refused.*not-owner"):
        play_game(position(step="act"), [lambda p, memory: m.Build(1)] * 2, Random(0))


def test_a_round_without_end_stops_the_game():
    def nag(p, memory):
        return m.Decline() if p.offer else m.Offer(1, take_cash=1)

    with pytest.raises(IllegalMove, match="did not end"):
        play_game(position(step="act"), [nag] * 2, Random(0))


def test_a_game_that_is_cut_off_is_no_win():
    tally = simulate(Plan([NORMAL] * 4, max_throws=10), 5)
    assert (tally.games, tally.finished, tally.throws, tally.wins) == (5, 0, 50, [0] * 4)


def test_the_dice_are_fair_and_the_landings_are_the_known_ones():
    game = play_game(position({"cash": 10**12}, {"cash": 10**12}), [idler] * 2, Random(0), max_throws=90_000)
    dice = Counter(event.dice for event in game.log if isinstance(event, Threw))
    assert len(dice) == 36
    assert sum((count - 2500) ** 2 / 2500 for count in dice.values()) < 66.6  # Chi-squared, 35 degrees, 0.1 %.
    shares = [landings / game.throws for landings in game.landings]
    assert shares[:10] + shares[11:] == pytest.approx(LANDING[:10] + LANDING[11:], abs=0.003)


@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(pot=True, double_start=True, no_queue_rent=True, auction=True)]
)
def test_rent_and_investments_are_those_of_the_events(rules):
    rng = Random(3)
    game = play_game(new_game(4, rng, rules), [NORMAL, Computer("easy").move] * 2, rng)
    rent, invested = [0] * 40, [0] * 40
    for event in game.log:
        if isinstance(event, Paid | Owed) and event.why.startswith("rent"):
            rent[event.square] += event.amount
        if isinstance(event, Paid) and event.why in ("buy", "build", "auction"):
            invested[event.square] += event.amount
    assert (game.rent, game.invested) == (rent, invested)
    assert sum(rent) > 0
    assert any(isinstance(event, Paid) and event.why == "auction" for event in game.log) == rules.auction


def test_people_follow_their_entries_to_their_seats():
    for game, entries in Plan([NORMAL] * 3, max_throws=0, people=frozenset({0})).games(range(6)):
        assert game.memory.people == {entries.index(0)}


def test_every_entry_takes_every_seat_equally_with_its_own_cash():
    plan = Plan([NORMAL] * 3, rules=HouseRules(cash=(1, 2, 3)), max_throws=0)
    games = list(plan.games(range(12)))
    assert set(Counter(entries for _, entries in games).values()) == {2}
    assert all([player.cash - 1 for player in game.position.players] == list(entries) for game, entries in games)


def test_wins_go_to_the_entry_and_not_the_seat():
    assert simulate(Plan([NORMAL] * 2, rules=HouseRules(laps=1, cash=(0, 10**9))), 10).wins == [0, 10]


def test_the_clock_ends_the_game_with_the_lap():
    tally = simulate(Plan([NORMAL] * 4, rules=HouseRules(minutes=10), seconds_per_throw=15), 100)
    assert tally.finished == 100
    assert (min(tally.lengths), max(tally.lengths) <= 40 + 11) == (40, True)


def test_the_short_game_is_short():
    tally = simulate(Plan([NORMAL] * 4, rules=HouseRules(laps=SHORT_LAPS)), 200)
    assert tally.finished == 200
    assert tally.throws / 200 <= 130


def test_percentiles():
    tally = Tally([], 10, Counter({5: 4, 7: 1, 9: 4, 20: 1}))
    assert [tally.length_at(percent) for percent in (0, 50, 90, 100)] == [5, 7, 9, 20]


def test_wilson_intervals():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=0.0001)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=0.0001)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_shipped_figures_are_those_of_todays_players(seats):
    shipped = json.loads((STATIC / "rule_figures.json").read_text(encoding="utf-8"))["figures"][str(seats)]
    for key, rules in (
        ("ordinary", HouseRules()),
        ("short", HouseRules(SHORT_LAPS)),
        ("auction", HouseRules(auction=True)),
    ):
        tally = simulate(Plan([NORMAL] * seats, rules=rules), 150)
        measured = {"median": tally.length_at(50), "mean": tally.throws / 150, "finished": tally.finished / 150}
        assert measured == pytest.approx(shipped[key], rel=0.12)


def test_the_example_in_the_library_guide_runs(capsys):
    guide = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    example, printed = re.search(
        r"## Your own computer player.*?```python\n(.*?)```.*?```text\n(.*?)```", guide, re.S
    ).groups()
    assert len(example.splitlines()) <= 20
    exec(example, {})
    assert capsys.readouterr().out == printed
