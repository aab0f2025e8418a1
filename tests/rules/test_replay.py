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


def record(*moves, **start):
    return json.dumps({"start": {"players": [{}, {}]} | start, "moves": moves}).encode()


def run(content=b"", file="-", python=()):
    command = [COMMAND[0], *python, *COMMAND[1:], file]
    result = subprocess.run(command, input=content, capture_output=True, timeout=60)
    return (
        result.returncode,
        [json.loads(line) for line in result.stdout.splitlines()],
        result.stderr.decode().replace("\r\n", "\n"),
    )


BAD = [
    (record(players=[{}, {"cash": -1}]), "impossible position: player 1 has negative cash"),
    (b"{'start': 1}", "JSON is malformed"),
    (b'{"start": {', "whole on one line"),
    (b"[]", "Expected `object`"),
    (b'{"moves": []}', "`start`"),
    (record()[:-1] + b', "x": ' + b"[" * 5_000_000 + b"}", "while deserializing"),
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
