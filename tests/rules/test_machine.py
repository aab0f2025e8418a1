import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from game.rules import moves as m
from game.rules.invariants import fault
from game.rules.notation import read_record, replay
from game.rules.refusals import Reason
from tests.kit.fuzzing import chance, machine
from tests.rules.faults import FAULTS


def test_the_rules_hold_and_the_machine_reaches_every_corner():
    wanted = {"hotel built", "debt out of turn", "trade in debt", "last one left", "last lap ended"}
    wanted |= {"auction won", "auction unsold", "bid out of order", "from: opening", "from: middle_game"}
    wanted |= {f"made: {kind.__struct_config__.tag}" for kind in get_args(m.Move)}
    wanted |= {f"refused: {reason}" for reason in get_args(Reason)}
    seen = machine.run(games=200, number=0)
    for number in range(1, 20):  # What a seed gives changes with hypothesis's version, so the rarest may need more.
        if wanted - set(seen):
            seen += machine.run(games=100, number=number)
    assert wanted - set(seen) == set()


@pytest.mark.parametrize("combination", chance.COMBINATIONS, ids=lambda on: "".join(str(int(rule)) for rule in on))
def test_the_rules_hold_under_every_combination_of_house_rules(combination):
    rng, seen = Random(str(combination)), Counter()
    while seen["made: throw"] < 20:
        for start in chance.opening, chance.middle_game:
            position = start(rng, combination)
            assert fault(position) is None
            assert (
                tuple(bool(getattr(position.rules, rule)) for rule in position.rules.__struct_fields__) == combination
            )
            machine.Referee(position, seen).play_on(rng, 100)


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_caught_by_the_right_check(name):
    check, engine = FAULTS[name]
    with pytest.raises(machine.Failure) as caught:
        for number in range(15):  # What a seed gives also changes with the constants in whatever code is imported.
            machine.run(games=200, number=number, engine=engine, shrink=False)
    assert caught.value.check == check


def test_fuzz_prints_a_failure_as_a_record_that_replays(capsys):
    assert machine.fuzz(0, 0, FAULTS["uneven selling"][1], shrink=False) == 1
    record, message = capsys.readouterr()
    position, moves = read_record(record)
    assert "even_building" in message
    assert (type(moves[-1]), replay(position, moves)[-1]) == (m.Sell, len(moves) - 1)


def test_ctrl_c_stops_the_fuzzer_with_one_line_even_inside_the_collector(tmp_path):
    script = Path(__file__).parents[2] / "tools" / "fuzz.py"
    interrupted = """
import gc, runpy, signal, sys
main = runpy.run_path(sys.argv.pop())["main"]
gc.callbacks.append(lambda *_: "hypothesis" in sys.modules and signal.raise_signal(signal.SIGINT))
sys.argv.append("--seconds=0")
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", interrupted, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr, done.returncode) == ("", "Interrupted.\n", 130)
