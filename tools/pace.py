"""How long routine takes, and how often each moment comes, in game time: `python -m tools.pace`.

The robot plays one seat against three computers at the default settings, and never hurries anything.
"""

import argparse
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Final

from game.match import Match
from game.rules import HouseRules, new_game
from game.rules import events as e
from game.rules import moves as m
from game.ui.app import Options
from game.ui.clock import STEP
from game.ui.live_game.moments import NearMiss, NewLeader, weight
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import COMPUTERS
from tests.kit.robot import Robot, running

_MOST_THROWS: Final = 600
_ROUTINE: Final = "Threw", "Moved", "Paid", "Waited"
_MOMENTS: Final = "heavy", "ruinous", NearMiss.__name__, NewLeader.__name__, e.GaveUp.__name__
_PATIENCE: Final = 6 * STEP
"""From one try at a button to the next."""


@dataclass
class Timings:
    plain_rounds: list[float] = field(default_factory=list)
    """From the tap that throws to the tap that ends the round, with no card, queue, moment or business between."""
    three_computers: list[float] = field(default_factory=list)
    """From the end of the person's turn to their next, while all three are in and none asks the person anything."""
    routine_computers: list[float] = field(default_factory=list)
    """Those of them with no moment, whole group or trade."""
    computer_seconds: float = 0
    computer_throws: int = 0
    throws: int = 0
    shown: Counter[str] = field(default_factory=Counter)


class Player:
    """Takes the easy way through the person's business, and taps Kast and Avslutt runden as soon as they take a tap."""

    def __init__(self, robot: Robot, timings: Timings) -> None:
        self._robot, self._game, self._timings = robot, robot.game, timings
        self._shown: list[str] = []
        self._last: object = None

    def _frame(self) -> None:
        """On to whatever the game does next. What lies between is only composed, so it is skipped."""
        game = self._game
        if (event := game.playback.event) and (game.playback.since, event) != self._last:
            self._last = game.playback.since, event
            heft = weight(game.shown, event) if isinstance(event, e.Paid | e.Owed) else "routine"
            self._shown.append(type(event).__name__ if heft == "routine" else heft)
        due = game.playback.since + game.playback.seconds - game.app.now if game.busy else game.due_in()
        self._robot.frame(min(0.25, max(STEP, due or 0)))

    def _tap(self, name: str) -> None:
        game, changes = self._game, self._game.changes
        while game.changes == changes:
            self._robot.touch(name)
            if game.changes == changes:
                # A tap that is not taken may be an echo, and only a pause ends one.
                self._robot.wait(_PATIENCE)

    def _computers(self) -> None:
        game, timings = self._game, self._timings
        began, throws, first, entries = game.app.now, game.match.throws, len(self._shown), len(game.match.entries)
        whole_lap = game.position.turn == 1 and game.position.step == "throw"
        while (game.computer or game.busy) and not game.over:
            self._frame()
        p = game.position
        timings.computer_seconds += game.app.now - began
        timings.computer_throws += game.match.throws - throws
        if whole_lap and (p.turn, p.step) == (0, "throw") and not any(player.out for player in p.players):
            timings.three_computers.append(game.app.now - began)
            traded = any(isinstance(entry.moves[0], m.Accept) for entry in game.match.entries[entries:])
            if not traded and not {*_MOMENTS, e.Completed.__name__} & {*self._shown[first:]}:
                timings.routine_computers.append(game.app.now - began)

    def play(self) -> None:
        game, robot = self._game, self._robot
        threw_at, first = None, 0
        while not (game.over or game.position.players[0].out) and game.match.throws < _MOST_THROWS:
            if game.busy:
                self._frame()
            elif game.computer:
                self._computers()
            elif isinstance(move := game.advice("normal").move, m.Throw):
                first = len(self._shown)
                self._tap("throw")
                threw_at = game.changed_at
            elif isinstance(move, m.End):
                self._tap("end")
                if threw_at is not None and all(kind in _ROUTINE for kind in self._shown[first:]):
                    self._timings.plain_rounds.append(game.changed_at - threw_at)
            else:
                threw_at = None
                robot.play(move)
        self._timings.throws += game.match.throws
        self._timings.shown.update(self._shown)


def measure(seeds: range, rules: HouseRules) -> Timings:
    timings = Timings()
    with tempfile.TemporaryDirectory() as folder, running(Options(Path(folder), seed=1)) as robot:
        for seed in seeds:
            sit_down(robot.app, Match(robot.app.board, COMPUTERS, new_game(len(COMPUTERS), Random(seed), rules), seed))
            robot.settle()
            Player(robot, timings).play()
    return timings


def _spread(seconds: list[float]) -> str:
    ninth = quantiles(seconds, n=10)[-1]
    return f"mean {mean(seconds):.2f} s, median {median(seconds):.2f}, 90 % within {ninth:.2f}, of {len(seconds)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    for name, rules in ("Ordinary games", HouseRules()), ("Kort spill", HouseRules(laps=25)):
        timings = measure(range(args.seed, args.seed + args.games), rules)
        print(f"{name}: {args.games} games, {timings.throws} throws")
        print(f"  A plain round: {_spread(timings.plain_rounds)}")
        print(f"  Three computers' turns: {_spread(timings.three_computers)}")
        print(f"  The same, with no moment, whole group or trade: {_spread(timings.routine_computers)}")
        print(f"  A computer's throw, all in: {timings.computer_seconds / timings.computer_throws:.2f} s")
        for kind in _MOMENTS:
            count = timings.shown[kind]
            print(f"  {kind}: {count / args.games:.1f} a game, {100 * count / timings.throws:.1f} in 100 throws")


if __name__ == "__main__":
    main()
