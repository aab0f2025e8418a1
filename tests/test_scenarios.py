import json
from pathlib import Path

import msgspec
import pytest

from game.commands.replay import answer
from game.rules.notation import read_record

LINES = (Path(__file__).parent / "data" / "scenarios.jsonl").read_text(encoding="utf-8").splitlines()


def in_any_order(result):
    return result | {"legal": sorted(result["legal"], key=lambda move: sorted(move.items()))}


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["name"])
def test_scenario_gives_its_expected_answer(line):
    result = json.loads(msgspec.json.encode(answer(*read_record(line))))
    assert in_any_order(result) == in_any_order(json.loads(line)["expect"])
