"""Which games count in the hall of fame, and for whom."""

import errno
import shutil
from random import Random

import pytest
from msgspec.structs import replace

from game.match import Match, Seat, UndoPoint
from game.rules import HouseRules, new_game
from game.rules import moves as m
from game.rules.money import worth
from game.rules.notation import read_position
from game.storage import Champion, fame
from tests.kit.matches import BOARD, SEATS, finish, play_until_real
from tests.storage.helpers import begun, contents, restarted, state


def seated(store, *seats):
    match = Match(BOARD, seats, new_game(len(seats), Random(0)), 0)
    store.begin(match)
    return match


def test_the_hall_counts_wins_games_and_best_worth_once(store):
    best = worth(finish(seated(store, Seat("Åse", 0), Seat("Per", 1))).position, 0).total
    finish(seated(store, Seat("ÅSE", 3), Seat("Per", 1, computer="easy")))
    finish(seated(store, Seat("Per", 2), Seat("Åse", 3))).reseat(0, Seat("Per", 2))
    store.sync()
    store = restarted(store)
    store.resume()
    assert store.fame() == [
        Champion("Åse", 3, False, wins=2, games=3, best_worth=best),
        Champion("Per", 2, False, wins=1, games=2, best_worth=best),
        Champion("Per", 1, True, wins=0, games=1, best_worth=0),
    ]


@pytest.mark.parametrize("ending", [(m.CountUp(),), (m.GiveUp(1), m.GiveUp(2))])
@pytest.mark.parametrize("rounds", [0, 3])
def test_a_game_that_is_ended_at_once_does_not_count(store, ending, rounds):
    match = begun(store)
    for _ in range(rounds):
        match.play(m.Throw((1, 2)), m.End())
    match.play(*ending)
    assert (match.position.step, store.fame(), store.unfinished()) == ("over", [], [])


@pytest.mark.parametrize("start", ['{"players": [{"cash": 90000000}, {}]}', '{"players": [{"square": 9}, {}]}'])
def test_a_game_from_a_composed_position_does_not_count(store, start):
    store.begin(Match(BOARD, SEATS[:2], read_position(start), 0))
    store = restarted(store)
    match = store.resume()
    match.throws = 100
    match.play(m.CountUp())
    assert (store.fame(), store.unfinished(), store.trouble) == ([], [], None)


@pytest.mark.parametrize("rules", [HouseRules(laps=25), HouseRules(minutes=15), HouseRules(cash=(10**7, 10**8, 10**9))])
def test_every_kind_of_game_counts(store, rules):
    finish(begun(store, rules=rules))
    assert store.fame()[0].wins == 1


@pytest.mark.parametrize(("first", "last"), [(None, "hard"), ("hard", None)])
def test_a_win_goes_to_whoever_played_the_seat(store, first, last):
    match = play_until_real(seated(store, Seat("Åse", 0, computer=first), Seat("Per", 1)))
    match.reseat(0, replace(match.seats[0], computer=last))
    store = restarted(store)
    finish(store.resume())
    assert (store.fame()[0].name, store.fame()[0].computer) == ("Åse", first is not None)


@pytest.mark.parametrize("left", [[], ["Bjørn", "Kari"]])
def test_what_is_taken_out_of_the_hall_is_copied_back_from_the_bin(store, left):
    finish(begun(store))
    before = store.fame()
    store.remove_champion(before[0]) if left else store.clear_fame()
    assert [champion.name for champion in restarted(store).fame()] == left
    shutil.copytree(next((store.folder / "bin").iterdir()), store.folder, dirs_exist_ok=True)
    assert store.fame() == before


def test_a_full_hall_keeps_its_best_lets_newcomers_in_and_bins_a_winner(store, monkeypatch):
    monkeypatch.setattr(fame, "MAX_CHAMPIONS", 4)
    for winner in ("Mester", "Mester", "Ein", "To", "Tre"):
        finish(seated(store, Seat(winner, 0), Seat(f"Mot {winner}", 1)))
    assert [champion.name for champion in store.fame()] == ["Mester", "Tre", "To", "Mot Tre"]
    (binned,) = contents(store.folder / "bin").values()
    assert b'"Ein"' in binned


@pytest.mark.parametrize("error", [None, errno.EROFS])
@pytest.mark.parametrize("grace", [0, 1, 3, 5])
def test_an_ending_that_is_undone_leaves_the_hall_and_the_game_goes_on(store, disk, error, grace):
    finish(seated(store, Seat("Åse", 0), Seat("Kari", 1)), winner=1)
    before = store.fame()
    match = play_until_real(seated(store, Seat("Åse", 0), Seat("Per", 1)))
    point = UndoPoint(match.position, len(match.entries))
    disk.error, disk.grace = error, grace
    finish(match)
    match.undo_points = [point]
    match.undo()
    disk.error = None
    store = restarted(store)
    assert (store.fame(), state(store.resume())) == (before, state(match))
    finish(store.resume(), winner=1)
    assert {champion.name: champion.wins for champion in store.fame()} == {"Kari": 1, "Per": 1, "Åse": 0}
