"""Throws per CPU-second on one core: four Vanlig players, and the peer's four players, by turns in one run.

python -m tools.simulator_speed [--peer FOLDER] [--rounds N] [--games N]

FOLDER is a checkout of github.com/gamescomputersplay/monopoly at commit 7c4df31, outside this repository.
"""

import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any
from unittest.mock import patch

from game.players import Computer, Memory
from game.rules import Position
from game.rules.moves import Move
from game.simulation import Plan, simulate


def our_speed(seed: int, games: int) -> float:
    """All that `simulate --jobs 1` does for a game: the deal, the players, the checks and the statistics."""
    start = process_time()
    tally = simulate(Plan([Computer("normal").move] * 4, seed), games)
    return tally.throws / (process_time() - start)


def speed_without_thought(seed: int, games: int) -> float:
    """The same games, with the moves read from a list: the most that any Vanlig who plays so could reach."""
    think, moves = Computer("normal").move, []

    def noting(p: Position, memory: Memory) -> Move:
        moves.append(think(p, memory))
        return moves[-1]

    simulate(Plan([noting] * 4, seed), games)
    replay = iter(moves)
    start = process_time()
    tally = simulate(Plan([lambda p, memory: next(replay)] * 4, seed), games)
    return tally.throws / (process_time() - start)


class Peer:
    def __init__(self, folder: Path) -> None:
        sys.path.insert(0, str(folder))
        settings = import_module("monopoly.log_settings").LogSettings
        settings.KEEP_GAME_LOG, settings.BANKRUPTCIES_PATH = False, os.devnull
        self._play = import_module("monopoly.core.game").monopoly_game
        self._dice = import_module("monopoly.core.dice").Dice

    def speed(self, seed: int, games: int) -> float:
        """The games are played twice, so that counting the throws is no part of the time."""
        numbers = [(number, seed * games + number) for number in range(games)]
        roll, throws = self._dice.roll, 0

        def counted(dice: Any) -> Any:
            nonlocal throws
            throws += 1
            return roll(dice)

        with patch.object(self._dice, "roll", counted):
            for number in numbers:
                self._play(number)
        start = process_time()
        for number in numbers:
            self._play(number)
        return throws / (process_time() - start)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--games", type=int, default=1000, help="ours in a round; the peer plays a fifth as many")
    args = parser.parse_args()
    if args.peer and not (args.peer / "monopoly" / "core" / "game.py").is_file():
        parser.error(f"{args.peer} is no checkout of the peer")
    peer = Peer(args.peer) if args.peer else None
    ratios = []
    for seed in range(args.rounds):
        ours = our_speed(seed, args.games)
        line = f"ours {ours:9,.0f}   without thought {speed_without_thought(seed, args.games):9,.0f}"
        if peer:
            theirs = peer.speed(seed, max(1, args.games // 5))
            ratios.append(ours / theirs)
            line += f"   peer {theirs:9,.0f}   ratio {ratios[-1]:.2f}"
        print(line, flush=True)
    if not ratios:
        return 0
    print(f"median ratio {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}; the target is 2")
    return int(median(ratios) < 2)


if __name__ == "__main__":
    sys.exit(main())
