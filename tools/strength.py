"""How often each level wins, with seats rotating and the table's manners on. A game that is cut off is nobody's win.

python -m tools.strength [--games N] [--seed S] [--jobs J] [--only TITLE] [--released FOLDER]

FOLDER is a checkout of commit d057ea9, outside this repository. The exit status is 1 if a figure misses its target.
"""

import sys
from argparse import ArgumentParser
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from game.players import LEVELS
from game.rules import HouseRules
from game.rules.opening import SHORT_LAPS
from game.simulation import Plan, Strategy, simulate
from game.simulation.parallel import cores
from game.simulation.tally import interval
from tests.kit.milking import Milker
from tests.kit.opponents import OPPONENTS
from tools.released_player import ReleasedPlayer

SHORT = HouseRules(laps=SHORT_LAPS)
LONGEST_MEDIAN = 220
"""Of a game between four Vanlig, in throws."""


class Row(NamedTuple):
    player: str
    opponent: str
    least: float = 0
    most: float = 1
    seats: int = 4
    rules: HouseRules = HouseRules()

    @property
    def title(self) -> str:
        variant = ", short" if self.rules.laps else ", auctions" if self.rules.auction else ""
        return f"{self.player} against {self.seats - 1} {self.opponent}{variant}"

    def plan(self, strategies: dict[str, Strategy], seed: int) -> Plan:
        """Whoever is not one of our levels is treated as a person."""
        names = [self.player, *[self.opponent] * (self.seats - 1)]
        people = frozenset(entry for entry, name in enumerate(names) if name not in LEVELS)
        return Plan([strategies[name] for name in names], seed, self.rules, people=people)


ROWS = (
    Row("hard", "miser", 0.42),
    Row("hard", "seasoned", 0.61),
    Row("hard", "released", 0.35),
    Row("normal", "seasoned", 0.27),
    Row("milker", "normal", most=0.65),
    Row("spender", "easy", 0.3),
    Row("hard", "normal", 0.25),
    Row("normal", "easy", 0.25),
    Row("hard", "normal", 0.5, seats=2),
    Row("normal", "easy", 0.5, seats=2),
    Row("hard", "normal", 0.25, rules=SHORT),
    Row("normal", "easy", 0.25, rules=SHORT),
    Row("hard", "normal", 0.25, rules=HouseRules(auction=True)),
    Row("normal", "easy", 0.25, rules=HouseRules(auction=True)),
    *(Row("hard", name) for name in ("haggler", "purist", "wary", "fixed")),
    Row("normal", "normal"),
)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--only", default="*", metavar="TITLE", help="only these rows, as in 'hard against 3 *'")
    parser.add_argument("--released", type=Path, metavar="FOLDER")
    args = parser.parse_args()
    strategies = OPPONENTS | {"milker": Milker("normal").move}
    if args.released:
        strategies["released"] = ReleasedPlayer(args.released)
    missed = False
    for row in ROWS:
        if not fnmatch(row.title, args.only) or row.opponent not in strategies:
            continue
        tally = simulate(row.plan(strategies, args.seed), args.games, args.jobs)
        share, (low, high) = tally.wins[0] / tally.games, interval(tally.wins[0], tally.games)
        median, cut_off = tally.length_at(50), 1 - tally.finished / tally.games
        met = row.least <= share <= row.most and (row.player != row.opponent or median <= LONGEST_MEDIAN)
        missed |= not met
        print(
            f"{row.title:34}wins {share:6.1%} ({low:.1%} to {high:.1%})   {cut_off:5.1%} cut off"
            f"   median {median} throws{'' if met else '   MISSES ITS TARGET'}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
