"""The CPU time of the computers' moves, and of the judgement that the trade screen asks for, over whole games.

python -m tools.thinking_time [--games N]
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time

from game.players import Level, Memory, counter_offer, suggestions, think, weigh
from game.rules import HouseRules, Position
from game.rules.moves import End, Move
from game.rules.opening import SHORT_LAPS
from game.simulation import Plan, simulate

TIMES: dict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = thread_time()
    try:
        yield
    finally:
        TIMES[name].append(1000 * (thread_time() - start))


def in_slices(p: Position, level: Level, memory: Memory) -> Move:
    thinking = think(p, level, memory)
    with timed(f"a move, {level}"):
        while True:
            try:
                with timed(f"a slice, {level}"):
                    next(thinking)
            except StopIteration as stop:
                move: Move = stop.value.move
                return move


def strategy(p: Position, memory: Memory) -> Move:
    """Every other seat is Vanskelig."""
    move = in_slices(p, "hard" if p.decider % 2 else "normal", memory)
    if p.offer:
        with timed("the scale"):
            weigh(p, p.offer)
        with timed("a counter-offer"):
            counter_offer(p, p.offer, "hard", memory)
    elif isinstance(move, End) and not p.turn:
        with timed("suggestions"):
            suggestions(p, memory)
    return move


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="of each of the ordinary and the short game")
    games = parser.parse_args().games
    for rules in HouseRules(), HouseRules(laps=SHORT_LAPS):
        simulate(Plan([strategy] * 4, rules=rules, people=frozenset({0})), games)
    print(f"{'Milliseconds of CPU time':26}{'median':>8}{'99 %':>8}{'worst':>8}")
    for name, times in sorted(TIMES.items()):
        times.sort()
        print(f"{name:26}{times[len(times) // 2]:8.2f}{times[len(times) * 99 // 100]:8.2f}{times[-1]:8.2f}")


if __name__ == "__main__":
    main()
