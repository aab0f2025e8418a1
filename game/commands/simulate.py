"""`simulate`: many games between computer players."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from typing import Final

import msgspec

from game.errors import UserError
from game.players import LEVELS, Computer
from game.rules import HouseRules
from game.rules.opening import SHORT_LAPS
from game.rules.position import MAX_PLAYERS, MIN_PLAYERS
from game.simulation.one_game import MAX_THROWS, SECONDS_PER_THROW
from game.simulation.parallel import MAX_JOBS, cores
from game.simulation.report import Report, as_text, report, spaced
from game.simulation.runner import Plan, running_totals
from game.simulation.tally import Tally

RULES: Final = ("ordinary", "short", "pot", "double-start", "no-queue-rent", "auction")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int("".join(text.split()))
        except ValueError:
            number = least - 1
        if not least <= number <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {spaced(least)} to {spaced(most)}")
        return number

    return parse


def _names(known: Collection[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        names = text.lower().replace(",", " ").split()
        for name in names:
            if name not in known:
                raise ArgumentTypeError(f"{name!r} is none of {', '.join(known)}")
        return names

    return parse


def _sums(text: str) -> tuple[int, ...]:
    parts = [part.strip() for part in text.split(",")]
    if any(len(part) > 1 and part.startswith("0") for part in parts):
        raise ArgumentTypeError("a comma parts one player's sum from the next; write 15000000, not 15,000,000")
    return tuple(map(_whole(0, 10**12), parts))


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=_whole(1, 10**9), default=1000, metavar="N", help="games to play (default: 1000)")
    add(
        "--players",
        type=_names(LEVELS),
        default=["normal"] * MAX_PLAYERS,
        metavar="LEVEL,...",
        help=f"two to four of {', '.join(LEVELS)} (default: four normal); they take every order of seats in turn",
    )
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games (default: 0)")
    add("--jobs", type=_whole(1, MAX_JOBS), metavar="J", help="processes to use (default: one for each core)")
    add("--rules", type=_names(RULES), action="extend", default=[], metavar="RULE,...", help=", ".join(RULES))
    add("--cash", type=_sums, default=(), metavar="KR,...", help="starting cash: one sum for all, or one for each")
    add("--minutes", type=_whole(1, 10_000), metavar="M", help="play against a clock of so many minutes")
    add(
        "--seconds-per-throw",
        type=_whole(1, 3600),
        default=SECONDS_PER_THROW,
        metavar="S",
        help=f"the pace that is assumed against the clock (default: {SECONDS_PER_THROW})",
    )
    add(
        "--max-throws",
        type=_whole(1, 100_000),
        default=MAX_THROWS,
        metavar="N",
        help=f"cut a game off, with no winner, after so many throws (default: {MAX_THROWS})",
    )
    add("--json", action="store_true", help="print the figures as one line of JSON")
    add("--plot", type=Path, metavar="FILE.png", help="also draw the figures")


def _plan(args: Namespace) -> Plan:
    seats, cash = len(args.players), args.cash
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise UserError(f"--players takes {MIN_PLAYERS} to {MAX_PLAYERS} levels, not {seats}")
    if len(cash) not in (0, 1, seats):
        raise UserError(f"--cash takes one sum for all, or one for each of the {seats} players, not {len(cash)}")
    rules = HouseRules(
        laps=SHORT_LAPS if "short" in args.rules else None,
        minutes=args.minutes,
        cash=cash * seats if len(cash) == 1 else cash,
        pot="pot" in args.rules,
        double_start="double-start" in args.rules,
        no_queue_rent="no-queue-rent" in args.rules,
        auction="auction" in args.rules,
    )
    players = [Computer(level).move for level in args.players]
    return Plan(players, args.seed, rules, args.max_throws, args.seconds_per_throw)


def _check_plot(path: Path) -> None:
    """Find out before a long run, not after it."""
    if path.suffix.lower() != ".png":
        raise UserError(f"--plot writes a PNG, so {path} should end in .png")
    if not os.access(path.parent / ".", os.W_OK) or not path.parent.is_dir():
        raise UserError(f"cannot write {path}: its folder is missing or read-only")


def _plot(path: Path, figures: Report) -> None:
    from game.desktop.plot import as_png

    picture = as_png(figures)
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


def _play(plan: Plan, games: int, jobs: int) -> Tally:
    """The tally of all the games, or after Ctrl+C of those played so far."""
    from tqdm import tqdm

    tally = plan.tally(range(0))
    tqdm.monitor_interval = 0  # No thread may run while the workers are forked.
    try:
        with (
            tqdm(
                total=games, unit=" games", leave=False, delay=1, mininterval=0.2 if sys.stderr.isatty() else 5
            ) as bar,
            closing(running_totals(plan, games, jobs)) as totals,
        ):
            for tally in totals:
                bar.update(tally.games - bar.n)
    except KeyboardInterrupt:
        print(f"ferjekoen: stopped after {spaced(tally.games)} of {spaced(games)} games", file=sys.stderr)
    return tally


def run(args: Namespace) -> int:
    plan = _plan(args)
    if args.plot:
        _check_plot(args.plot)
    tally = _play(plan, args.games, args.jobs or cores())
    if tally.games:
        figures = report(plan, args.players, tally)
        print(msgspec.json.encode(figures).decode() if args.json else as_text(figures), flush=True)
        if args.plot:
            _plot(args.plot, figures)
    return 0 if tally.games == args.games else 130
