"""Saving and opening on a healthy disk."""

import time
from random import Random

import pytest
from msgspec.structs import replace

from game.match import Match
from game.rules import HouseRules, engine
from game.rules import moves as m
from game.rules.notation import read_position
from game.storage import Store
from game.storage import shelf as shelves
from game.storage.shelf import KEPT_FINISHED
from game.storage.snapshot import load
from tests.storage.helpers import begun, finish, game_folder, go_on, restarted, state
from tools import kill_test
from tools.kill_test import BOARD, SEATS, step


def test_an_empty_folder_has_nothing_and_no_trouble(store):
    assert (store.resume(), store.unfinished(), store.fame(), store.take_notices()) == (None, [], [], [])
    assert store.trouble is None


def test_every_change_is_synced_and_whole_when_play_returns(store, disk):
    match, rng = begun(store), Random(4)
    for _ in range(200):
        syncs = disk.syncs
        step(match, rng)
        assert disk.syncs > syncs
        loaded = load(game_folder(store))
        assert (state(loaded.match), loaded.progress.damaged) == (state(match), [])


def test_play_goes_on_the_same_across_restarts(store):
    match, unbroken = begun(store), begun(Store(store.folder / "other"))
    for seed in range(8):
        store = restarted(store)
        match = go_on(store.resume(), 40, seed)
        assert state(match) == state(go_on(unbroken, 40, seed))
        assert store.take_notices() == []


def test_start_up_goes_back_into_a_debt_and_an_offer_without_playing_a_move(store, monkeypatch):
    start = read_position('{"players": [{"cash": 5}, {}, {}], "lots": {"39": {"owner": 0}}}')
    match = Match(BOARD, SEATS, start, 1)
    store.begin(match)
    match.play(m.Throw((1, 3)))
    match.play(m.Offer(1, give=(39,), take_cash=3_000_000))
    match.reseat(2, replace(match.seats[2], computer="hard"))
    assert match.position.debts and match.position.offer
    monkeypatch.setattr(engine, "_RULES", None, raising=False)
    monkeypatch.setattr(Match, "play", None)
    assert state(restarted(store).resume()) == state(match)


def test_resuming_after_a_crash_drops_what_the_old_match_does(store):
    old = begun(store, 10)
    saved = state(old)
    old.position.players[0].cash = -1
    new = store.resume()
    go_on(old, 1)
    assert state(new) == saved == state(restarted(store).resume())


def test_a_new_game_keeps_the_unfinished_ones(store):
    first, second = begun(store, 50, seed=1), begun(store, 5, seed=2)
    store = restarted(store)
    games = store.unfinished()
    assert [(game.seats, game.board) for game in games] == [(SEATS, "Prøvebrettet")] * 2
    assert games[0].saved_at == pytest.approx(time.time(), abs=600)
    assert state(store.resume()) == state(second)
    assert state(store.open(games[1].id)) == state(first)
    assert [game.id for game in store.unfinished()] == [games[1].id, games[0].id]
    assert state(restarted(store).resume()) == state(first)


def test_a_game_put_away_is_listed_but_not_resumed(store):
    match = begun(store, 10)
    match.seconds = 12.5
    store.put_away()
    assert store.resume() is None
    store = restarted(store)
    assert store.resume() is None
    (game,) = store.unfinished()
    assert state(store.open(game.id)) == state(match)


def test_the_list_follows_a_game_that_is_opened_again(store):
    begun(store)
    store.put_away()
    opened = store.open(store.unfinished()[0].id)
    opened.reseat(1, replace(opened.seats[1], computer="easy"))
    store.put_away()
    assert store.unfinished()[0].seats[1].computer == "easy"


def test_a_finished_game_is_neither_listed_nor_resumed(store):
    begun(store, seed=1)
    finish(begun(store, seed=2))
    store = restarted(store)
    assert store.resume() is None
    assert [store.open(game.id).seed for game in store.unfinished()] == [1]


def test_delete_removes_one_game_and_its_files(store):
    for seed in range(3):
        begun(store, seed=seed)
    current, middle, oldest = store.unfinished()
    store.delete(middle.id)
    store.delete(current.id)
    store.delete("no such game")
    assert store.unfinished() == [oldest]
    assert (store.resume(), store.open(middle.id), store.trouble) == (None, None, None)
    assert not list(store.folder.rglob(f"*{middle.id}*"))


def test_latest_does_not_depend_on_the_clock(store, monkeypatch):
    for seed, now in enumerate((2e9, 0.0, 1e9)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        begun(store, seed=seed)
        store.close()
    assert store.resume().seed == 2
    assert [store.open(game.id).seed for game in store.unfinished()] == [2, 1, 0]


def test_sync_saves_a_running_clock(store):
    match = begun(store, rules=HouseRules(minutes=30))
    match.seconds = 61.0
    store.sync()
    assert load(game_folder(store)).match.seconds_left == 1739


@pytest.mark.parametrize(("minutes", "seconds"), [(None, 5.0), (30, 0.0)])
def test_sync_with_nothing_to_do_touches_no_file(store, disk, minutes, seconds):
    begun(store, rules=HouseRules(minutes=minutes)).seconds = seconds
    before = disk.calls, disk.syncs
    store.sync()
    assert (disk.calls, disk.syncs) == before


def test_a_late_move_writes_and_syncs_no_more_than_an_early_one(store, disk):
    def cost(moves):
        disk.written = disk.syncs = 0
        for _ in range(moves // 2):
            match.play(m.Throw())
            match.play(m.End())
        return disk.written, disk.syncs

    match = begun(store)
    cost(100)
    early = cost(320)
    cost(2000)
    late = cost(320)
    assert late[0] < 1.2 * early[0]
    assert late[1] == early[1] == 330


def test_snapshots_shrink_again_after_a_long_round(store):
    match = begun(store)
    match.play(m.Throw((1, 2)), m.Buy())
    for move in (m.Mortgage(3), m.Redeem(3)) * 50:
        match.play(move)
    assert min(path.stat().st_size for path in game_folder(store).glob("?.json")) > 50_000
    for move in (m.End(), m.Throw(), m.End()):
        match.play(move)
    assert max(path.stat().st_size for path in game_folder(store).glob("?.json")) == 4096
    assert state(restarted(store).resume()) == state(match)


def test_finished_games_are_pruned_and_unfinished_ones_never(store):
    for seed in range(KEPT_FINISHED + 5):
        begun(store, seed=seed)
        finish(begun(store))
    assert len(list((store.folder / "finished").iterdir())) == KEPT_FINISHED
    assert len(store.unfinished()) == KEPT_FINISHED + 5


@pytest.mark.parametrize("cache_damaged", [False, True])
def test_the_list_reads_only_games_that_it_has_not_seen(store, monkeypatch, cache_damaged):
    for seed in range(10):
        begun(store, seed=seed)
    store.put_away()
    games, read, read_heading = store.unfinished(), [], shelves.read_heading
    monkeypatch.setattr(shelves, "read_heading", lambda path: read.append(path) or read_heading(path))
    if cache_damaged:
        (store.folder / "list-1.json").write_text("{")
    assert restarted(store).unfinished() == games
    assert len(read) == 10 * cache_damaged


def test_kills_at_random_moments_lose_no_shown_move(tmp_path):
    result = kill_test.run(tmp_path, kills=6, seed=1)
    assert result.faults == []
    assert result.shown > result.kills == 6
