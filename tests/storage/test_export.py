import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.commands.export import latest_game
from game.rules.notation import read_record, replay, write_position
from game.storage import record_of
from game.storage.snapshot import JOURNAL, SLOTS
from tests.kit.matches import finish
from tests.storage.helpers import begun, contents, game_folder

RUN = Path(__file__).parents[2] / "run.py"


def command(*arguments, text=None):
    return subprocess.run([sys.executable, RUN, *arguments], input=text, capture_output=True, text=True, timeout=60)


def test_export_prints_the_open_game_as_one_record_that_replay_accepts(store):
    begun(store, 9, seed=1)
    match = begun(store, 200, seed=2)
    before = contents(store.folder / "games")
    exported = command("export", "--data-dir", store.folder)
    assert (exported.returncode, exported.stdout, exported.stderr) == (0, record_of(match) + "\n", "")
    answer = json.loads(command("replay", "-", text=exported.stdout).stdout)
    assert (answer["position"], answer["refused"]) == (json.loads(write_position(match.position)), [])
    assert contents(store.folder / "games") == before


def test_the_latest_game_may_be_a_finished_one(store):
    begun(store, seed=1)
    match = begun(store, 20, seed=2)
    finish(match)
    assert record_of(latest_game(store.folder).match) == record_of(match)


def test_export_reads_whole_games_while_another_process_plays(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "tools.kill_test", "--child", tmp_path], stdout=subprocess.DEVNULL, cwd=RUN.parent
    ) as game:
        try:
            while not list(tmp_path.glob("finished/*")):
                assert game.poll() is None
                time.sleep(0.01)
            records = set()
            while len(records) < 100:
                assert game.poll() is None
                loaded = latest_game(tmp_path)
                record = record_of(loaded.match)
                position, moves = read_record(record)
                assert (replay(position, moves), position, loaded.history_lost) == ([], loaded.match.position, False)
                records.add(record)
        finally:
            game.kill()


@pytest.mark.parametrize(
    ("names", "content", "status", "words"),
    [
        (SLOTS[:1], "", 0, "last good save"),
        ((JOURNAL,), "", 0, "starts from its last position"),
        ((*SLOTS, JOURNAL), "", 2, "is damaged"),
        (SLOTS, '{"version": 3}', 2, "newer version"),
    ],
)
def test_export_says_in_one_line_what_is_wrong(store, names, content, status, words):
    begun(store, 150)
    for name in names:
        (game_folder(store) / name).write_text(content)
    result = command("export", "--data-dir", store.folder)
    assert (result.returncode, result.stderr.count("\n"), bool(result.stdout)) == (status, 1, not status)
    assert words in result.stderr


def test_export_with_no_game_makes_no_folder(tmp_path):
    result = command("export", "--data-dir", tmp_path / "none")
    assert (result.returncode, result.stderr) == (2, f"ferjekoen: no game is saved in {tmp_path / 'none'}\n")
    assert not (tmp_path / "none").exists()
