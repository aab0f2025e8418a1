"""The `replay` command, as a process."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.commands.records import MAX_LINE

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, ROOT / "run.py", "replay"]
ACT = {"step": "act", "dice": [1, 2]}
OUT = {"out": True}
DEBT = {"debtor": 0, "creditor": 1, "amount": 5}
OFFER = {"by": 0, "to": 1, "give_cash": 1}


def record(*moves, **start):
    return json.dumps({"start": {"players": [{}, {}]} | start, "moves": moves}).encode()


def lots(*deeds):
    return {square: dict(zip(("owner", "houses", "mortgaged"), deed, strict=False)) for square, *deed in deeds}


def run(content=b"", file="-", python=()):
    command = [COMMAND[0], *python, *COMMAND[1:], file]
    result = subprocess.run(command, input=content, capture_output=True, timeout=60)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()], result.stderr.decode()


IMPOSSIBLE = [
    ({"players": [{}]}, "2 to 4 players, not 1"),
    ({"players": [{}] * 5}, "2 to 4 players, not 5"),
    ({"players": [{}, {"cash": -1}]}, "player 1 has negative cash"),
    ({"players": [{"square": 40}, {}]}, "square 40 is out of range"),
    ({"lots": lots((-1, 0))}, "square -1 is out of range"),
    ({"lots": lots((1, 2))}, "owner 2 is out of range"),
    ({"turn": -1}, "turn -1 is out of range"),
    ({"lots": lots((2, 0))}, "is no lot"),
    ({"lots": lots((1, 0, 2), (3, 0, 0))}, "uneven"),
    ({"lots": lots((1, 0, 1))}, "incomplete group"),
    ({"lots": lots((1, 0, 1), (3, 0, 0, True))}, "has a mortgage"),
    ({"lots": lots((1, 0, 6), (3, 0, 5))}, "cannot have 6 houses"),
    ({"lots": lots((5, 0, 1))}, "square 5 cannot have 1 house"),
    ({"players": [{"queue": 0}, {}]}, "not on square 10"),
    ({"players": [{"queue": 3, "square": 10}, {}]}, "queue must be"),
    ({"dice": [1, 2]}, "dice do not fit"),
    ({"step": "act"}, "dice do not fit"),
    ({"debts": [DEBT]}, "do not fit the step"),
    ({"offer": OFFER}, "do not fit the step"),
    ({"doubles": 3}, "doubles cannot be 3"),
    (ACT | {"debts": [DEBT | {"creditor": 0}]}, "a debt is owed by"),
    (ACT | {"debts": [DEBT | {"amount": 0}]}, "above 0"),
    (ACT | {"offer": OFFER | {"give": [1]}}, "offer could not be made (not-owner)"),
    (ACT | {"offer": OFFER | {"by": 1, "to": 0}}, "offer could not be made"),
    ({"decks": {"lykke": [1] * 16}}, "the deck lykke"),
    ({"players": [{"saved": ["sjanse"]}] * 2}, "the deck sjanse"),
    ({"players": [{}, {}, OUT | {"cash": 1}]}, "player 2 is out, but has"),
    ({"players": [{}, {}, OUT], "lots": lots((1, 2))}, "player 2 is out, but has"),
    ({"players": [{}, {}, OUT | {"saved": ["lykke"]}]}, "player 2 is out, but has"),
    ({"players": [OUT, {}, {}]}, "has the turn"),
    ({"step": "over"}, "with 2 player(s) left"),
    ({"players": [{}, OUT]}, "with 1 player(s) left"),
    ({"players": [{}, OUT], "step": "over", "doubles": 1}, "doubles cannot be 1"),
    ({"pot": 5}, "the pot"),
    ({"laps_left": 2}, "laps_left cannot be 2"),
    ({"rules": {"laps": 0}}, "at least 1"),
    ({"rules": {"cash": [1]}}, "one sum for each player"),
    ({"first": 2}, "first 2 is out of range"),
    ({"players": [{"cash": 1}, {}], "step": "over", "counted": True}, "the richest on turn"),
]
MALFORMED = [
    (b"{'start': 1}", "JSON is malformed"),
    (b'{"start": {', "whole on one line"),
    (b"[]", "Expected `object`"),
    (b'{"moves": []}', "`start`"),
    (record()[:-1] + b', "x": ' + b"[" * 100_000 + b"}", "recursion"),
    (record().decode().encode("utf-16"), "UTF-8"),
    (record({"do": "fly\n"}), "'fly\\n' - at `$.moves[0].do`"),
    (record({"do": "x" * 9999}), "x ... x"),
    (record({"do": "end"}, {"do": "build"}), "`square` - at `$.moves[1]`"),
    (record({"do": "build", "square": "6"}), "Expected `int`, got `str`"),
    (record({"do": "throw"}), "two dice of 1 to 6"),
    (record({"do": "throw", "dice": [1, 7]}), "<= 6 - at `$.moves[0].dice[1]`"),
    (record({"do": "throw", "dice": [1, 2, 3]}), "length 2"),
    (record(players=[{"cash": 1.5}, {}]), "$.start.players[0].cash"),
    (record(players=[{"cash": 10**15 + 1}, {}]), "<= 1000000000000000"),
    (record(turn=7).replace(b"7", b"7" * 5000), "out of range"),
    (record(step="wait"), "$.start.step"),
]
BAD = [(record(**start), cause) for start, cause in IMPOSSIBLE] + MALFORMED


@pytest.mark.parametrize(("line", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_record_ends_the_run_with_its_line_and_cause(line, cause):
    status, answers, error = run(b"\n".join((record(), b"", line, record())))
    assert (status, len(answers), error.count("\n")) == (2, 1, 1)
    assert error.startswith("ferjekoen: line 3: ") and cause in error


def test_a_record_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "long.jsonl"
    with path.open("wb") as file:
        file.truncate(MAX_LINE + 1)
    assert run(file=path) == (2, [], "ferjekoen: line 1: a record may be at most 64 MiB\n")


@pytest.mark.parametrize("name", ["missing.jsonl", ""])
def test_a_file_that_cannot_be_read_gets_one_line(tmp_path, name):
    status, _, error = run(file=tmp_path / name)
    assert (status, error.count("\n"), error.startswith("ferjekoen: cannot read")) == (2, 1, True)


def test_a_file_saved_by_notepad_gives_the_same_answers(tmp_path):
    line = record({"do": "buy"}, {"do": "throw", "dice": [1, 2]}, {"do": "build", "square": 99}, name="Åse")
    path = tmp_path / "spill æøå.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + line + b" \r\n \t\r\n" + line)
    status, answers, error = run(file=path)
    assert (status, answers, error) == (0, run(line)[1] * 2, "")
    assert (answers[0]["refused"], answers[0]["position"]["players"][0]["square"]) == ([0, 2], 3)


def test_each_answer_comes_before_the_next_record_is_sent(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with (
        ThreadPoolExecutor(1) as reader,
        subprocess.Popen([*COMMAND, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process,
    ):
        try:
            for turn in 0, 1:
                process.stdin.write(record(turn=turn) + b"\n")
                answer = reader.submit(process.stdout.readline).result(timeout=30)
                assert json.loads(answer)["position"]["turn"] == turn
        finally:
            process.kill()


def test_replay_loads_no_pygame():
    status, answers, imports = run(record(), python=("-X", "importtime"))
    assert (status, len(answers), "game.rules" in imports, "pygame" in imports) == (0, 1, True, False)
