"""Settings, the hall of fame, the crash log, and a sample of each kind of file."""

import shutil
from pathlib import Path

import pytest

from game.match import Match, Seat
from game.rules import moves as m
from game.rules.notation import read_position, read_record, replay
from game.storage import Champion, Settings, Store, record_of
from game.storage.crashes import MAX_LOG
from game.storage.fame import MAX_CHAMPIONS
from tests.storage.helpers import begun, contents, finish, restarted
from tools.kill_test import BOARD, SEATS

SAMPLES = Path(__file__).parent.parent / "data" / "stored"


def win(store, winner, loser, cash=15_000_000):
    match = Match(BOARD, (winner, loser), read_position(f'{{"players": [{{"cash": {cash}}}, {{}}]}}'), 0)
    store.begin(match)
    finish(match)
    return match


def test_settings_come_back(store):
    store.settings.language, store.settings.volume, store.settings.seats = "en", 5, SEATS
    store.settings.hints_seen.append("buy")
    store.save_settings()
    assert restarted(store).settings == Settings(language="en", volume=5, seats=SEATS, hints_seen=["buy"])


def test_settings_edited_in_notepad_are_read(store):
    (store.folder / "settings.json").write_bytes(b'\xef\xbb\xbf{"version": 1,\r\n "data": {"muted": true}}\r\n')
    assert restarted(store).settings == Settings(muted=True)


@pytest.mark.parametrize("content", [b"", b"\xff\xfe{", b'{"version": 1, "data": {"volume": 9, "champions": 9}}'])
def test_damaged_settings_and_fame_give_the_defaults_and_are_kept_aside(store, content):
    for name in ("settings.json", "fame.json"):
        (store.folder / name).write_bytes(content)
    store = restarted(store)
    assert (store.settings, store.fame()) == (Settings(), [])
    store.save_settings()
    finish(begun(store))
    assert list(contents(store.folder / "damaged").values()) == [content] * 2
    assert store.fame()[0].wins == 1


def test_newer_settings_and_fame_are_left_alone(store):
    paths = [store.folder / "settings.json", store.folder / "fame.json"]
    for path in paths:
        path.write_text('{"version": 2}')
    store = restarted(store)
    store.save_settings()
    finish(begun(store))
    store.clear_fame()
    assert [path.read_text() for path in paths] == ['{"version": 2}'] * 2
    assert store.trouble is None


def test_the_hall_counts_wins_games_and_best_worth_once(store):
    win(store, Seat("Åse", 0), Seat("Per", 1), cash=20_000_000)
    win(store, Seat("ÅSE", 3), Seat("Per", 1, computer="easy"), cash=9)
    win(store, Seat("Per", 2), Seat("Åse", 3)).reseat(0, Seat("Per", 2))
    store.sync()
    store = restarted(store)
    store.resume()
    assert store.fame() == [
        Champion("Åse", 3, False, wins=2, games=3, best_worth=20_000_000),
        Champion("Per", 2, False, wins=1, games=2, best_worth=15_000_000),
        Champion("Per", 1, True, wins=0, games=1, best_worth=0),
    ]
    store.clear_fame()
    assert restarted(store).fame() == []


def test_a_game_that_begins_finished_is_not_counted(store):
    store.begin(Match(BOARD, SEATS[:2], read_position('{"players": [{}, {"out": true}], "step": "over"}'), 0))
    assert (store.fame(), store.unfinished(), store.trouble) == ([], [], None)


def test_a_full_hall_keeps_its_best_and_lets_newcomers_in(store):
    for _ in range(2):
        win(store, Seat("Mester", 0), Seat("Taper", 1))
    for number in range(MAX_CHAMPIONS + 5):
        win(store, Seat(f"Vinner {number}", 0), Seat(f"Taper {number}", 1))
    names = [champion.name for champion in store.fame()]
    assert (len(names), names[0], names[-1]) == (MAX_CHAMPIONS, "Mester", f"Taper {number}")
    assert f"Vinner {number}" in names and "Vinner 0" not in names


def test_the_crash_log_is_bounded_and_keeps_the_latest(store):
    for number in range(12):
        store.log_crash(f"Feil {number} \udc80 " + "ø" * 200_000)
    store.log_crash("x" * 3 * MAX_LOG)
    store.log_crash("the last")
    assert [path.stat().st_size <= MAX_LOG for path in store.folder.glob("crash*")] == [True, True]
    assert (store.folder / "crash.log").read_text().endswith("the last\n")


def test_the_samples_of_version_1_open(tmp_path):
    store = Store(shutil.copytree(SAMPLES, tmp_path / "data"))
    assert store.settings == Settings(language="en", volume=4, hints_seen=["buy"], seats=SEATS)
    assert store.fame()[0] == Champion("Bjørn", 1, False, wins=1, games=1, best_worth=15_000_000)
    assert [game.board for game in store.unfinished()] == ["Prøvebrettet"] * 2
    match = store.resume()
    assert (match.board, match.seats, match.seed, match.seconds) == (BOARD, SEATS, 3, 90.0)
    assert (len(match.entries), match.throws, match.undoable.moves) == (59, 18, (m.End(),))
    position, moves = read_record(record_of(match))
    assert (replay(position, moves), position) == ([], match.position)
    assert (store.take_notices(), store.trouble) == ([], None)
    store.close()
