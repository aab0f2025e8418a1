"""The CPU time of `advise`, over every move of whole games, and with nothing remembered from earlier calls.

python -m tools.thinking_time [--games N]
"""

import subprocess
import sys
from argparse import ArgumentParser
from time import thread_time

from game.players import LEVELS, Level, Memory, advise
from game.rules import HouseRules, Position
from game.rules.moves import Move
from game.rules.notation import write_position
from game.rules.opening import SHORT_LAPS
from game.simulation import Plan, simulate

FIRST_CALL = """
import sys, time
from game.rules.notation import read_position
position = read_position(sys.stdin.read())
start = time.thread_time()
from game.players import Memory, advise
imported = time.thread_time()
advise(position, sys.argv[1], Memory())
print(1000 * (imported - start), 1000 * (time.thread_time() - imported))
"""


def measure(level: Level, rules: HouseRules, games: int) -> str:
    times: list[float] = []
    slowest = (0.0, "")

    def timed(position: Position, memory: Memory) -> Move:
        nonlocal slowest
        start = thread_time()
        move = advise(position, level, memory).move
        times.append(1000 * (thread_time() - start))
        if times[-1] > slowest[0]:
            slowest = times[-1], write_position(position)
        return move

    simulate(Plan([timed] * 4, rules=rules), games)
    times.sort()
    command = [sys.executable, "-c", FIRST_CALL, level]
    importing, first = map(float, subprocess.check_output(command, input=slowest[1], text=True).split())
    return (
        f"median {times[len(times) // 2]:.3f}   99.9 % {times[len(times) * 999 // 1000]:.2f}   worst {times[-1]:.2f}"
        f"   that as a first call {first:.2f}   import {importing:.1f}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    print("Milliseconds of CPU time")
    for name, rules in ("ordinary", HouseRules()), ("short", HouseRules(laps=SHORT_LAPS)):
        for level in LEVELS:
            print(f"{level:7}{name:9}{measure(level, rules, games)}", flush=True)


if __name__ == "__main__":
    main()
