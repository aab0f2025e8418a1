"""Settings and the hall of fame as people edit them, the crash log, and a sample of each kind of file."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match import Seat
from game.rules import moves as m
from game.rules.notation import read_record, replay
from game.storage import Champion, Notice, Settings, record_of
from game.storage.crashes import MAX_LOG
from tests.kit.matches import BOARD, SEATS, finish
from tests.storage.helpers import begun, causes, contents, open_store, restarted

SAMPLES = Path(__file__).parents[1] / "data" / "stored"
EDITED = SAMPLES.with_name("edited")
CHOSEN = Settings(
    language="nn",
    large_text=True,
    speed="fast",
    muted=True,
    board="bergen",
    seats=(Seat("Bjørn", 0), Seat("Åse", 1, 0, "hard")),
)


def with_file(store, name, content):
    (store.folder / name).write_bytes(content)
    return restarted(store)


def wins(store):
    return {champion.name: champion.wins for champion in store.fame()}


def test_settings_come_back(store):
    store.settings.language, store.settings.volume, store.settings.seats = "en", 5, SEATS
    store.settings.hints_seen.append("buy")
    store.save_settings()
    assert restarted(store).settings == Settings(language="en", volume=5, seats=SEATS, hints_seen=["buy"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_by_windows_programs_read_the_same(store, encoding):
    for name in ("settings.json", "fame.json"):
        store = with_file(store, name, (SAMPLES / name).read_text("utf-8").replace(",", ",\r\n").encode(encoding))
    assert (store.settings.seats, wins(store), causes(store)) == (SEATS, {"Bjørn": 1, "Åse": 0, "Kari": 0}, [])


@pytest.mark.parametrize(
    ("old", "new", "detail", "changes"),
    [
        ('"volume":3', '"volume":0', "volume = 0", {}),
        ('"volume":3', '"volum":5', "volum = 5", {}),
        ('"fast"', '"rask"', 'speed = "rask"', {"speed": "normal"}),
        ("Bjørn", "Bjørn Kristiansen", 'seat 1: name = "Bjørn Kristiansen"', {"seats": (Seat("", 0), CHOSEN.seats[1])}),
        ("Bjørn", "李", 'seat 1: name = "李"', {"seats": (Seat("", 0), CHOSEN.seats[1])}),
        ('"token":1', '"token":0', "seat 2: token = 0", {}),
    ],
)
def test_a_bad_setting_costs_only_itself(store, old, new, detail, changes):
    text = (EDITED / "settings-volume-0.json").read_text("utf-8").replace('"volume":0', '"volume":3')
    content = text.replace(old, new).encode()
    store = with_file(store, "settings.json", content)
    assert store.settings == replace(CHOSEN, **changes)
    store.save_settings()
    assert store.take_notices() == [Notice("bad-entry", "settings.json", detail)]
    assert list(contents(store.folder / "damaged").values()) == [content]
    store = restarted(store)
    assert (store.settings, causes(store)) == (replace(CHOSEN, **changes), [])


@pytest.mark.parametrize(
    ("name", "before", "notices"),
    [
        ("fame-misspelling-corrected.json", {"Bjørn": 13}, []),
        ("fame-token-6.json", {"Åse": 18, "Bjørn": 12}, [Notice("bad-entry", "fame.json", "Åse: token = 6")]),
        ("fame-trailing-comma.json", {"Åse": 18, "Bjørn": 12}, [Notice("syntax", "fame.json", "1")]),
    ],
)
def test_a_slip_in_the_hall_costs_no_win(store, name, before, notices):
    store = with_file(store, "fame.json", (EDITED / name).read_bytes())
    assert wins(store) == before
    assert all(champion.token < 6 for champion in store.fame())
    finish(begun(store), winner=2)
    assert store.take_notices() == notices
    assert wins(restarted(store)) == {"Åse": 0, "Kari": 1} | before


def test_a_slip_is_named_by_its_line(store):
    finish(begun(store))
    lines = (store.folder / "fame.json").read_text("utf-8").split("\n")
    at = next(number for number, line in enumerate(lines) if '"wins": 1,' in line)
    lines[at] = lines[at].replace('"wins"', "wins")
    store = with_file(store, "fame.json", "\n".join(lines).encode())
    assert wins(store)["Åse"] == 1
    assert store.take_notices() == [Notice("syntax", "fame.json", str(at + 1))]


@pytest.mark.parametrize(("old", "new", "name"), [(b"45000000", b"NaN", "Bjørn"), ('"Bjørn"'.encode(), b"null", "?")])
def test_a_row_keeps_its_wins_whatever_else_is_bad(store, old, new, name):
    content = (EDITED / "fame-trailing-comma.json").read_bytes().replace(old, new)
    assert wins(with_file(store, "fame.json", content)) == {name: 12, "Åse": 18}


def test_rows_that_run_together_give_nobody_anothers_wins(store):
    content = (EDITED / "fame-trailing-comma.json").read_bytes().replace(b"45000000", b"45 000 000")
    assert wins(with_file(store, "fame.json", content)).get("Bjørn", 12) == 12


@pytest.mark.parametrize("content", [b"", b"\xff\xfe{", b"[" * 9999, b'{"version": 1, "data": 9}', bytes(99)], ids=len)
def test_an_unreadable_file_is_named_and_kept(store, content):
    for name in ("settings.json", "fame.json"):
        store = with_file(store, name, content)
    assert (store.settings, store.fame()) == (Settings(), [])
    assert store.take_notices() == [Notice("unreadable", name) for name in ("settings.json", "fame.json")]
    store.save_settings()
    finish(begun(store))
    assert list(contents(store.folder / "damaged").values()) == [content] * 2
    assert store.fame()[0].wins == 1


def test_newer_settings_and_fame_are_named_and_left_alone(store):
    for name in ("settings.json", "fame.json"):
        store = with_file(store, name, b'{"version": 2}')
    store.save_settings()
    finish(begun(store))
    store.clear_fame()
    assert [path.read_text() for path in store.folder.glob("*.json")] == ['{"version": 2}'] * 2
    assert (store.trouble, causes(store)) == (None, ["newer-file"] * 2)


def test_files_that_are_held_at_the_start_are_not_reset(store, disk):
    for name in ("settings.json", "fame.json"):
        shutil.copy(SAMPLES / name, store.folder)
    disk.held = lambda path: path.name in ("settings.json", "fame.json")
    store = restarted(store)
    store.settings.muted = True
    store.save_settings()
    finish(begun(store), winner=1)
    assert (store.trouble, causes(store)) == ("busy", ["unavailable"] * 2)
    disk.held = lambda path: False
    store = restarted(store)
    assert (store.settings.language, store.settings.muted, wins(store)["Bjørn"]) == ("en", True, 2)
    assert not (store.folder / "damaged").exists()


def test_an_edit_made_while_the_game_runs_stays(store):
    (store.folder / "settings.json").write_text(json.dumps({"version": 1, "data": {"volume": 5}}))
    store.settings.muted = True
    store.save_settings()
    assert restarted(store).settings == Settings(volume=5, muted=True)


def test_the_crash_log_is_bounded_and_keeps_the_latest(store):
    for number in range(12):
        store.log_crash(f"Feil {number} \udc80 " + "ø" * 200_000)
    store.log_crash("x" * 3 * MAX_LOG)
    store.log_crash("the last")
    assert [path.stat().st_size <= MAX_LOG for path in store.folder.glob("crash*")] == [True, True]
    assert (store.folder / "crash.log").read_text().endswith("the last\n")


def test_the_samples_of_version_1_open(tmp_path):
    store = open_store(shutil.copytree(SAMPLES, tmp_path / "data"))
    assert store.settings == Settings(language="en", volume=4, hints_seen=["buy"], seats=SEATS)
    assert store.fame()[0] == Champion("Bjørn", 1, False, wins=1, games=1, best_worth=15_000_000)
    assert [game.board for game in store.unfinished()] == ["Prøvebrettet"] * 2
    match = store.resume()
    assert (match.board, match.seats, match.seed, match.seconds) == (BOARD, SEATS, 3, 90.0)
    assert (len(match.entries), match.throws, match.undoable.moves) == (59, 18, (m.End(),))
    assert (sum(person for person, _ in match.thrown), match.real) == (18, True)
    position, moves = read_record(record_of(match))
    assert (replay(position, moves), position) == ([], match.position)
    assert (causes(store), store.trouble) == ([], None)
    store.close()
