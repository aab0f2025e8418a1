"""Write static/rule_figures.json: what each house rule, alone, does to the length of a game between Vanlig players.

python -m tools.rule_figures [--games N] [--jobs J]
"""

import json
from argparse import ArgumentParser

from game.paths import STATIC
from game.players import Computer
from game.rules import HouseRules
from game.rules.board import STARTING_CASH
from game.rules.opening import SHORT_LAPS
from game.rules.position import MAX_PLAYERS, MIN_PLAYERS
from game.simulation import Plan, simulate
from game.simulation.one_game import SECONDS_PER_THROW
from game.simulation.parallel import cores

FILE = STATIC / "rule_figures.json"


def variants(seats: int) -> dict[str, HouseRules]:
    return {
        "ordinary": HouseRules(),
        "short": HouseRules(laps=SHORT_LAPS),
        "pot": HouseRules(pot=True),
        "double_start": HouseRules(double_start=True),
        "no_queue_rent": HouseRules(no_queue_rent=True),
        "auction": HouseRules(auction=True),
        "head_start": HouseRules(cash=(STARTING_CASH + 5_000_000, *(STARTING_CASH,) * (seats - 1))),
        "less_cash": HouseRules(cash=(10_000_000,) * seats),
        "more_cash": HouseRules(cash=(20_000_000,) * seats),
    }


def measure(seats: int, rules: HouseRules, games: int, jobs: int) -> dict[str, float]:
    tally = simulate(Plan([Computer("normal").move] * seats, rules=rules), games, jobs)
    return {
        "median": tally.length_at(50),
        "mean": round(tally.throws / games),
        "finished": round(tally.finished / games, 3),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    figures = {
        seats: {key: measure(seats, rules, args.games, args.jobs) for key, rules in variants(seats).items()}
        for seats in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    }
    content = {"games": args.games, "seconds_per_throw": SECONDS_PER_THROW, "figures": figures}
    FILE.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
