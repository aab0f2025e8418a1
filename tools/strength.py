"""How often each level wins, with seats rotating. A game that is cut off at 1 000 throws is nobody's win.

python -m tools.strength [--games N] [--seed S] [--jobs J]

The exit status is 1 if a figure misses its target.
"""

import sys
from argparse import ArgumentParser
from typing import NamedTuple

from game.players import Computer
from game.rules import HouseRules
from game.rules.opening import SHORT_LAPS
from game.simulation import Plan, simulate
from game.simulation.parallel import cores
from game.simulation.tally import interval
from tools.opponents import FIELD, Seasoned

SHORT = HouseRules(laps=SHORT_LAPS)
UNTUNED = {
    "miser": Seasoned(markup=100, splurge=1).move,
    "haggler": Seasoned(reserve=2_500_000, markup=1.75, leeway=-500_000, splurge=2.5).move,
}
"""Opponents that the valuation was not fitted against. One sells no lot, and one wants the better of every swap."""


class Match(NamedTuple):
    players: tuple[str, ...]
    """The first is the one that is measured."""
    target: float = 0
    """The lower end of the interval must lie above this."""
    rules: HouseRules = HouseRules()


def against(player: str, opponent: str, seats: int = 4) -> tuple[str, ...]:
    return (player, *[opponent] * (seats - 1))


MATCHES = (
    Match(against("hard", "seasoned"), 0.5),
    Match(against("hard", "fixed"), 0.91),
    *(Match(against("hard", name)) for name in ("plain", "keen", "wary", *UNTUNED)),
    Match(against("hard", "normal"), 0.25),
    Match(against("normal", "easy"), 0.25),
    Match(against("hard", "normal", 2), 0.5),
    Match(against("normal", "easy", 2), 0.5),
    Match(against("hard", "seasoned"), 0.25, SHORT),
    Match(against("hard", "normal"), 0.25, SHORT),
    Match(against("normal", "easy"), 0.25, SHORT),
)


def share(hits: int, games: int) -> str:
    low, high = interval(hits, games)
    return f"{100 * hits / games:5.1f} % ({100 * low:.1f} to {100 * high:.1f})"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    strategies, missed = FIELD | UNTUNED, False
    for players, target, rules in MATCHES:
        tally = simulate(Plan([strategies[name] for name in players], args.seed, rules), args.games, args.jobs)
        met = interval(tally.wins[0], tally.games)[0] >= target
        missed |= not met
        title = f"{players[0]} against {len(players) - 1} {players[1]}{', short' if rules.laps else ''}"
        cut_off = 100 - 100 * tally.finished / tally.games
        verdict = "" if met else f"   MISSES {target:.0%}"
        print(f"{title:34}wins {share(tally.wins[0], tally.games):26}{cut_off:4.1f} % cut off{verdict}", flush=True)
    tally = simulate(Plan([Computer("normal").move] * 4, args.seed), args.games, args.jobs)
    print(f"{'4 normal':34}ends {share(tally.finished, tally.games)}")
    return int(missed or interval(tally.finished, tally.games)[0] < 0.95)


if __name__ == "__main__":
    sys.exit(main())
