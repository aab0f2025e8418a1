"""A tally as figures: the JSON of `simulate`, and the same as text."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules import HouseRules
from game.rules.board import FAMILIES, SIZE, SQUARES
from game.simulation.runner import Plan
from game.simulation.tally import Tally, interval


class Length(Struct):
    """In throws. A game that was cut off counts with the throws that it had."""

    mean: float
    shortest: int
    p10: int
    median: int
    p90: int
    longest: int


class Earnings(Struct):
    """In kroner a game."""

    name: str
    squares: tuple[int, ...]
    rent: int
    invested: int


class Report(Struct):
    games: int
    finished: int
    throws: int
    players: Sequence[str]
    wins: list[int]
    intervals: list[tuple[float, float]]
    length: Length
    lengths: dict[int, int]
    landings: list[int]
    groups: list[Earnings]
    seed: int
    rules: HouseRules
    max_throws: int
    seconds_per_throw: float


def report(plan: Plan, names: Sequence[str], tally: Tally) -> Report:
    games = tally.games

    def a_game(by_square: list[int], squares: tuple[int, ...]) -> int:
        return round(sum(by_square[square] for square in squares) / games)

    return Report(
        games,
        tally.finished,
        tally.throws,
        names,
        tally.wins,
        [(round(low, 4), round(high, 4)) for low, high in (interval(wins, games) for wins in tally.wins)],
        Length(round(tally.throws / games, 1), *map(tally.length_at, (0, 10, 50, 90, 100))),
        dict(sorted(tally.lengths.items())),
        tally.landings,
        [Earnings(_name(s), s, a_game(tally.rent, s), a_game(tally.invested, s)) for s in FAMILIES],
        plan.seed,
        plan.rules,
        plan.max_throws,
        plan.seconds_per_throw,
    )


def _name(family: tuple[int, ...]) -> str:
    square = SQUARES[family[0]]
    return f"{square.kind}s" if square.group is None else f"group {square.group + 1}"


def spaced(number: float) -> str:
    return f"{number:,.0f}".replace(",", " ")


def headline(r: Report) -> str:
    return f"{spaced(r.games)} games, {spaced(r.finished)} finished within {spaced(r.max_throws)} throws"


def setting(r: Report) -> str:
    rules = r.rules
    named = {
        f"short ({rules.laps} turns each)": rules.laps,
        f"{rules.minutes} minutes, at an assumed {r.seconds_per_throw:g} seconds a throw": rules.minutes,
        f"starting cash {' / '.join(map(spaced, rules.cash))}": rules.cash,
        "pot": rules.pot,
        "double-start": rules.double_start,
        "no-queue-rent": rules.no_queue_rent,
        "auction": rules.auction,
    }
    return f"Rules: {', '.join(name for name, on in named.items() if on) or 'ordinary'}. Seed {r.seed}."


def as_text(r: Report) -> str:
    lines = [f"{headline(r)}; {spaced(r.throws)} throws in all.", setting(r), ""]
    lines.append(f"{'Player':10}{'Wins':>10}{'Share':>9}   95 % interval")
    for n, (name, wins, (low, high)) in enumerate(zip(r.players, r.wins, r.intervals, strict=True), 1):
        lines.append(
            f"{n} {name:8}{spaced(wins):>10}{100 * wins / r.games:7.1f} %   {100 * low:.1f} to {100 * high:.1f}"
        )
    length = r.length
    lines += [
        "",
        f"Throws a game: mean {length.mean:.0f}, median {length.median}, "
        f"four in five from {length.p10} to {length.p90}, all from {length.shortest} to {length.longest}.",
        "",
        f"{'A game, in kr':14}{'Squares':14}{'Rent':>12}{'Invested':>12}{'Rent / invested':>17}",
    ]
    for group in r.groups:
        ratio = f"{group.rent / group.invested:.2f}" if group.invested else "-"
        squares = " ".join(map(str, group.squares))
        lines.append(f"{group.name:14}{squares:14}{spaced(group.rent):>12}{spaced(group.invested):>12}{ratio:>17}")
    lines += ["", "Where throws end, in per cent", f"{'Square':6}" + "".join(f"{f'+{n}':>7}" for n in range(10))]
    for side in range(0, SIZE, 10):
        lines.append(f"{side:6}" + "".join(f"{100 * n / r.throws:7.2f}" for n in r.landings[side : side + 10]))
    return "\n".join(lines)
