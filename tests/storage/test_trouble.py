"""A disk that fails, and a second copy on the same folder."""

import errno
import os
from itertools import count
from pathlib import Path

import pytest

from game.rules import moves as m
from game.storage import Notice, Unsaved
from game.storage.snapshot import JOURNAL, SLOTS
from game.storage.store import MAX_UNSAVED
from tests.kit.matches import finish, new_match, play_until_real
from tests.storage.helpers import begun, causes, contents, game_folder, go_on, open_store, restarted, state

each_failure = pytest.mark.parametrize(("error", "trouble"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])


@each_failure
def test_play_goes_on_and_saving_resumes_whole(store, disk, error, trouble):
    match = begun(store, 100)
    disk.error = error
    go_on(match, 150)
    store.sync()
    assert store.trouble == trouble
    disk.error = None
    store.sync()
    assert store.trouble is None
    store = restarted(store)
    assert (state(store.resume()), causes(store)) == (state(match), [])


@each_failure
def test_failed_writes_never_touch_the_last_good_save(store, disk, error, trouble):
    match = begun(store, 100)
    good = state(match)
    disk.error = error
    go_on(match, 150)
    store = restarted(store)
    again = store.resume()
    assert (state(again), store.trouble) == (good, trouble)
    go_on(again, 50)
    disk.error = None
    go_on(again, 1)
    store = restarted(store)
    assert (state(store.resume()), len(store.unfinished())) == (state(again), 1)


@each_failure
def test_all_that_happens_while_the_folder_cannot_be_made_is_saved_later(tmp_path, disk, error, trouble):
    disk.error = error
    store = open_store(tmp_path / "new" / "data")
    assert (store.trouble, store.resume()) == (trouble, None)
    store.log_crash("no room for this")
    left = begun(store, 60, seed=1)
    finish(begun(store, seed=2), winner=1)
    store.settings.muted = True
    store.save_settings()
    assert store.resume() is None
    assert state(store.open(store.unfinished()[0].id)) == state(left)
    current = begun(store, 60, seed=3)
    games, fame = store.unfinished(), store.fame()
    assert (len(games), fame[0].name, fame[0].wins) == (2, "Bjørn", 1)
    disk.error = None
    store.sync()
    assert store.trouble is None
    store = restarted(store)
    assert (store.unfinished(), store.fame(), store.settings.muted) == (games, fame, True)
    assert state(store.resume()) == state(current)
    assert state(store.open(games[1].id)) == state(left)


def test_a_file_in_the_folders_place_is_trouble_and_is_left(tmp_path):
    (tmp_path / "data").write_text("mine")
    store = open_store(tmp_path / "data")
    finish(begun(store, 5))
    store.save_settings()
    store.log_crash("x")
    store.close()
    assert (store.trouble, (tmp_path / "data").read_text()) == ("read-only", "mine")


def test_games_waiting_for_the_disk_are_bounded_and_finished_ones_go_first(store, disk):
    disk.error = errno.EROFS
    begun(store, seed=77)
    for _ in range(MAX_UNSAVED + 10):
        finish(begun(store))
    assert store.fame()[0].wins == MAX_UNSAVED - 1
    assert store.take_notices() == [Notice("dropped", "games", "Åse, Bjørn, Kari")]
    assert store.open(store.unfinished()[0].id).seed == 77


def test_a_delete_and_a_cleared_hall_wait_for_the_disk(store, disk):
    finish(begun(store), winner=0)
    begun(store)
    disk.error = errno.EROFS
    store.delete(store.unfinished()[0].id)
    finish(begun(store), winner=1)
    store.clear_fame()
    finish(begun(store), winner=2)
    for _ in range(2):
        assert [(champion.wins, champion.games) for champion in store.fame()] == [(1, 1), (0, 1), (0, 1)]
        assert (store.fame()[0].name, store.unfinished(), store.resume()) == ("Kari", [], None)
        disk.error = None
        store = restarted(store)


def test_a_stop_at_any_write_leaves_a_whole_save_and_one_result(tmp_path, disk):
    for grace in count():
        disk.error, disk.grace = errno.EROFS, grace
        store = open_store(tmp_path / str(grace))
        match = play_until_real(new_match(1))
        store.begin(match)
        states, shown = [None, state(match)], 1 - bool(store.trouble)
        for change in (*[lambda match: go_on(match, 1, 5)] * 3, finish):
            change(match)
            states.append(state(match))
            shown += not store.trouble
        store.close()
        disk.error = None
        after = open_store(store.folder)
        again = after.resume()
        wins = sum(champion.wins for champion in after.fame())
        found = states[-1] if wins else again and state(again)
        assert wins <= 1 and not (wins and again)
        assert found in states[shown : shown + 2], grace
        assert "damaged" not in causes(after)
        after.close()
        if not store.trouble:
            break
    assert grace > 20


def test_a_second_copy_plays_its_own_game_and_leaves_the_first_alone(store):
    first = begun(store, 50, seed=1)
    folder = game_folder(store)
    before, other = contents(folder), open_store(store.folder)
    assert (other.resume(), causes(other)) == (None, ["busy"])
    (game,) = other.unfinished()
    assert (other.open(game.id), causes(other)) == (None, ["busy"])
    other.delete(game.id)
    assert (causes(other), contents(folder)) == (["busy"], before)
    second = begun(other, seed=2)
    for seed in range(50):
        go_on(first, 2, seed)
        go_on(second, 2, seed)
    assert (store.trouble, other.trouble) == (None, None)
    other.close()
    store = restarted(store)
    assert [state(store.open(game.id)) for game in store.unfinished()] == [state(second), state(first)]


def test_two_copies_that_opened_one_game_on_a_read_only_disk_both_keep_theirs(store, disk):
    begun(store, 50)
    store.close()
    disk.error = errno.EROFS
    other = open_store(store.folder)
    first, second = go_on(store.resume(), 9, seed=1), go_on(other.resume(), 20, seed=2)
    disk.error = None
    store.close()
    other.close()
    found = [state(store.open(game.id)) for game in store.unfinished()]
    assert found in ([state(first), state(second)], [state(second), state(first)])


def test_both_copies_enter_their_results_and_wait_for_each_other(store):
    other = open_store(store.folder)
    first, second = begun(store), begun(other)
    finish(first)
    lock = store.data.lock("fame")
    finish(second)
    assert other.trouble == "busy"
    lock.release()
    other.sync()
    assert (other.trouble, store.fame()[0].wins) == (None, 2)


@pytest.mark.parametrize("name", [*SLOTS, JOURNAL])
def test_a_file_that_another_program_holds_is_not_damaged(store, disk, name):
    match = begun(store, 150)
    store = restarted(store)
    folder = game_folder(store)
    before = contents(folder)
    disk.held = lambda path: path == folder / name
    assert store.resume() is None
    assert store.take_notices() == [Notice("unavailable", f"games/{folder.name}/{name}")]
    (game,) = store.unfinished()
    disk.held = lambda path: False
    assert contents(folder) == before
    assert (state(store.open(game.id)), causes(store)) == (state(match), [])


def test_a_scanner_that_holds_new_files_gets_none_to_hold_at_the_next_try(store, disk):
    disk.held = lambda path: path.is_file() and path.stat().st_size and path.parent.parent.name == "scratch"
    match = begun(store)
    written = disk.written
    store.sync()
    assert store.trouble and disk.written == written
    disk.held = lambda path: False
    go_on(match, 1)
    assert state(restarted(store).resume()) == state(match)


def test_moves_are_saved_while_the_games_folder_cannot_be_renamed(store, disk):
    begun(store, 10)
    store.put_away()
    (game,) = store.unfinished()
    (game_folder(store) / "Thumbs.db").touch()
    disk.held = lambda path: path.name == "Thumbs.db"
    match = go_on(store.open(game.id), 10)
    assert store.trouble is None
    assert state(restarted(store).resume()) == state(match)


def test_what_would_be_lost_is_counted(store, disk):
    match = begun(store)
    assert not store.unsaved()
    disk.error = errno.ENOSPC
    match.play(m.Throw((1, 2)))
    match.play(m.End())
    assert store.unsaved() == Unsaved(moves=2)
    finish(begun(store))
    store.settings.muted = True
    store.save_settings()
    assert store.unsaved() == Unsaved(games=1, results=1, changes=True)
    disk.error = None
    store.sync()
    assert not store.unsaved()


def test_a_front_ends_failed_commit_is_trouble(store):
    store.commit_trouble = "full"
    begun(store, 3)
    assert (store.trouble, bool(store.unsaved())) == ("full", True)
    store.commit_trouble = None
    assert store.trouble is None


def test_tries_that_fail_fill_neither_the_bin_nor_damaged(store, disk, monkeypatch):
    finish(begun(store))
    begun(store)
    store.put_away()
    hall = store.folder / "fame.json"
    hall.write_bytes(hall.read_bytes().replace(b'"token": 1', b'"token": 6'))
    replace = os.replace

    def held(source, target):
        if Path(target) == hall or Path(source).parent.name == "games":
            raise PermissionError
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    store.delete(store.unfinished()[0].id)
    store.clear_fame()
    for _ in range(5):
        store.sync()
    assert store.trouble
    assert (len(store.data.bin.items()), len(contents(store.folder / "damaged"))) == (1, 1)
