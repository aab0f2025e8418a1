"""Damaged files, and those of a newer version."""

import json
import shutil

import pytest

from game.rules import moves as m
from game.rules.notation import read_record, replay
from game.storage import Store, record_of
from game.storage.snapshot import JOURNAL, SLOTS
from tests.kit.matches import finish
from tests.storage.helpers import begun, causes, contents, game_folder, go_on, restarted, state


def change_a_digit(path):
    content = path.read_bytes()
    at = content.index(b'"cash":') + 8
    path.write_bytes(content[:at] + (b"1" if content[at : at + 1] != b"1" else b"2") + content[at + 1 :])


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:700]),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "noise": lambda path: path.write_bytes(bytes(range(256)) * 4 + b"\n"),
    "other JSON": lambda path: path.write_bytes(b'{"version": 1, "data": []}\n'),
    "one digit": change_a_digit,
    "deleted": lambda path: path.unlink(),
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


def by_age(folder):
    return sorted((folder / name for name in SLOTS), key=lambda path: json.loads(path.read_bytes())["data"]["revision"])


def assert_kept_aside(store, broken):
    kept = contents(store.folder / "damaged").values()
    assert all(content in kept for content in broken)


def damaged(damage, *paths):
    for path in paths:
        damage(path)
    return [path.read_bytes() for path in paths if path.exists()]


def assert_healed(store, match):
    go_on(match, 80)
    store = restarted(store)
    assert (state(store.resume()), causes(store)) == (state(match), [])
    position, moves = read_record(record_of(match))
    assert (replay(position, moves), position) == ([], match.position)


@each_damage
def test_a_damaged_snapshot_falls_back_one_move_and_gives_no_second_throw(store, damage):
    match = begun(store, 150)
    while match.position.step != "throw":
        match.play(m.End())
    before = state(match)
    match.play(m.Throw())
    store = restarted(store)
    broken = damaged(damage, by_age(game_folder(store))[1])
    again = store.resume()
    assert (state(again), causes(store), causes(store)) == (before, ["recovered"], [])
    again.play(m.Throw())
    assert state(again) == state(match)
    assert_kept_aside(store, broken)
    assert_healed(store, again)


@each_damage
def test_damage_to_the_older_snapshot_loses_nothing(store, damage):
    match = begun(store, 150)
    store = restarted(store)
    damage(by_age(game_folder(store))[0])
    assert state(store.resume()) == state(match)


@each_damage
def test_with_both_snapshots_damaged_the_journal_has_a_recent_one(store, damage):
    match = begun(store, 300)
    store = restarted(store)
    broken = damaged(damage, *by_age(game_folder(store)))
    again = store.resume()
    assert causes(store) == ["recovered"]
    assert again.entries == match.entries[: len(again.entries)]
    assert len(match.entries) - len(again.entries) < 50
    assert_kept_aside(store, broken)
    assert_healed(store, again)


@each_damage
def test_a_damaged_journal_costs_the_history_but_not_the_position(store, damage):
    match = begun(store, 150)
    store = restarted(store)
    broken = damaged(damage, game_folder(store) / JOURNAL)
    again = store.resume()
    assert (again.position, again.start, again.throws) == (match.position, match.position, match.throws)
    assert (again.entries, causes(store)) == ([], ["recovered"])
    assert_kept_aside(store, broken)
    assert_healed(store, again)


def test_a_torn_journal_tail_is_no_damage(store):
    match = begun(store, 150)
    store = restarted(store)
    journal = game_folder(store) / JOURNAL
    journal.write_bytes(journal.read_bytes() + journal.read_bytes()[:999])
    again = store.resume()
    assert (state(again), causes(store)) == (state(match), [])
    assert_healed(store, again)


@each_damage
@pytest.mark.parametrize("first", [Store.resume, Store.unfinished])
def test_a_game_with_nothing_good_is_kept_aside(store, damage, first):
    begun(store, seed=7)
    begun(store, 150)
    store = restarted(store)
    broken = damaged(damage, *game_folder(store).iterdir())
    first(store)
    assert (store.resume(), causes(store)) == (None, ["damaged"])
    assert_kept_aside(store, broken)
    store = restarted(store)
    assert [store.open(game.id).seed for game in store.unfinished()] == [7]
    assert causes(store) == []


def test_the_list_finds_a_game_that_has_only_its_journal(store):
    begun(store, 150)
    store = restarted(store)
    damaged(DAMAGE["emptied"], *by_age(game_folder(store)))
    (game,) = store.unfinished()
    assert causes(store) == ["recovered"]
    assert store.open(game.id).entries


@pytest.mark.parametrize("lost", ["", *SLOTS, JOURNAL, "../.."])
def test_files_deleted_during_play_are_written_again(store, lost):
    match = begun(store, 150)
    path = (game_folder(store) / lost).resolve()
    shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink()
    go_on(match, 1)
    store = restarted(store)
    assert (state(store.resume()), causes(store)) == (state(match), [])


def test_stray_files_are_ignored(store):
    match = begun(store, 5)
    (store.folder / "games" / "Thumbs.db").write_text("")
    (store.folder / "games" / f"{game_folder(store).name} - Kopi").mkdir()
    store = restarted(store)
    assert (state(store.resume()), len(store.unfinished()), causes(store)) == (state(match), 1, [])


@pytest.mark.parametrize("names", [SLOTS, SLOTS[:1], SLOTS[1:]])
def test_a_newer_save_is_left_alone(store, names):
    begun(store, 150)
    (game,) = store.unfinished()
    store = restarted(store)
    folder = game_folder(store)
    for name in names:
        (folder / name).write_text('{"version": 3, "something": "else"}')
    before = contents(folder)
    assert (store.resume(), causes(store)) == (None, ["newer"])
    assert (store.unfinished(), causes(store)) == ([], [])
    assert (store.open(game.id), causes(store)) == (None, ["newer"])
    store.delete(game.id)
    finish(begun(store, 50))
    assert (contents(folder), store.trouble) == (before, None)
