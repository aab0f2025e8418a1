"""Saving and opening on a healthy disk."""

import shutil
import time
from random import Random

import pytest
from msgspec.structs import replace

from game.match import Match
from game.rules import HouseRules, engine
from game.rules import moves as m
from game.rules.notation import read_position
from game.storage import game_folders
from game.storage.game_folders import KEPT_FINISHED
from game.storage.snapshot import in_folder, load
from tests.kit.matches import BOARD, SEATS, finish, step
from tests.storage.helpers import begun, causes, contents, game_folder, go_on, open_store, restarted, state
from tools import kill_test


def test_an_empty_folder_has_nothing_and_no_trouble(store):
    assert (store.resume(), store.unfinished(), store.fame(), causes(store)) == (None, [], [], [])
    assert store.trouble is None


def test_every_change_is_synced_and_whole_when_play_returns(store, disk):
    match, rng = begun(store), Random(4)
    for _ in range(200):
        syncs = disk.syncs
        step(match, rng)
        assert disk.syncs > syncs
        loaded = load(in_folder(game_folder(store)))
        assert (state(loaded.match), loaded.progress.damaged) == (state(match), [])


def test_play_goes_on_the_same_across_restarts(store):
    match, unbroken = begun(store), begun(open_store(store.folder / "other"))
    for seed in range(8):
        store = restarted(store)
        match = go_on(store.resume(), 40, seed)
        assert state(match) == state(go_on(unbroken, 40, seed))
        assert causes(store) == []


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


def test_a_deleted_game_is_copied_back_from_the_bin(store):
    for seed in range(3):
        begun(store, seed=seed)
    current, middle, oldest = store.unfinished()
    store.delete(middle.id)
    store.delete(current.id)
    store.delete("no such game")
    assert store.unfinished() == [oldest]
    assert (store.resume(), store.open(middle.id), store.trouble) == (None, None, None)
    for item in (store.folder / "bin").iterdir():
        shutil.copytree(item, store.folder, dirs_exist_ok=True)
    assert [store.open(game.id).seed for game in store.unfinished()] == [2, 1, 0]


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
    assert load(in_folder(game_folder(store))).match.seconds_left == 1739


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
    games, read, read_heading = store.unfinished(), [], game_folders.read_heading
    monkeypatch.setattr(game_folders, "read_heading", lambda path: read.append(path) or read_heading(path))
    if cache_damaged:
        (store.folder / "list-1.json").write_text("{")
    assert restarted(store).unfinished() == games
    assert len(read) == 10 * cache_damaged


def test_kills_at_random_moments_lose_no_shown_move(tmp_path):
    result = kill_test.run(tmp_path, kills=6, seed=1)
    assert result.faults == []
    assert result.shown > result.kills == 6


def copy_over(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


@pytest.mark.parametrize("start_on", ["backup", "data"])
def test_a_folder_copied_over_an_older_copy_has_the_game_once_at_its_newest(store, tmp_path, start_on):
    begun(store, 20).play(m.GiveUp(2))
    store.close()
    copy_over(store.folder, tmp_path / "backup")
    match = go_on(store.resume(), 50)
    store.close()
    copy_over(tmp_path / ("data" if start_on == "backup" else "backup"), tmp_path / start_on)
    store = open_store(tmp_path / start_on)
    assert len(store.unfinished()) == 1
    assert state(store.resume()) == state(match)


def test_twins_that_were_played_differently_are_two_games_and_the_chosen_one_goes(store, tmp_path):
    begun(store, 20)
    store.close()
    copy_over(store.folder, tmp_path / "other")
    here = go_on(store.resume(), 30, seed=1)
    store.close()
    other = open_store(tmp_path / "other")
    other.resume()
    go_on(other.resume(), 60, seed=2)
    other.close()
    copy_over(other.folder, store.folder)
    store = restarted(store)
    there, _ = store.unfinished()
    store.delete(there.id)
    assert [state(store.open(game.id)) for game in store.unfinished()] == [state(here)]


def test_names_are_forgotten_in_every_file_of_old_games(store):
    finish(begun(store, 100, seed=1))
    begun(store, 100, seed=2)
    store.delete(store.unfinished()[0].id)
    match = begun(store, 100, seed=3)
    begun(store, seed=4)
    current, old = store.unfinished()
    store.forget_names(0, lambda seat: "Too soon")
    assert store.unfinished() == [current, old]
    store.forget_names(time.time() + 1, lambda seat: f"Nr. {seat.token}")
    named = {path.parts[-2:][0] for path, content in contents(store.folder).items() if b"Kari" in content}
    assert named == {"fame.json", game_folder(store).name}
    match.seats = tuple(replace(seat, name=f"Nr. {seat.token}") for seat in SEATS)
    assert store.unfinished() == [current, replace(old, seats=match.seats)]
    assert (state(store.open(old.id)), causes(store)) == (state(match), [])
