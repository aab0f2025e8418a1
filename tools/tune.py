"""Fit the weights of Vanskelig's valuation to who won, in games against a varied field.

python -m tools.tune [--games N] [--seed S] [--jobs J] [--epochs E] [--out FILE]

Each game is shaken once, by moving lots and cash at random, so that the fit sees what these cause, and not only what
goes with them. The games are played with today's weights, so a second run refines the first.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import exp, log, sqrt
from pathlib import Path
from random import Random

import msgspec
from tqdm import tqdm

from game.players.ownership import Ownership
from game.players.score import FAMILY_OWNERS, LEAST_POWER, lot_trait, rent_traits, unsold_trait, wealth_traits
from game.players.weights import FILE, WEIGHTS, Weights
from game.players.win_odds import WinOdds
from game.rules import Position, new_game
from game.rules.board import LOTS, SQUARES
from game.rules.lots import check_bare
from game.simulation import play_game
from game.simulation.parallel import BATCH, cores, in_batches
from tests.kit.opponents import OPPONENTS

FIRST_SEED = 1_000_000
"""Seeds below this are kept for measuring."""
SHARES = {"hard": 1, "normal": 2, "easy": 0.5, "fixed": 1, "seasoned": 3, "plain": 2, "keen": 2, "wary": 1}
"""How often each takes a seat beside one Vanskelig."""
GAPS = (0, 12, 12, 24, 24, 36, 48)
"""The throws between the positions that are noted, from the shake on."""

Traits = list[tuple[str, float]]
Sample = list[tuple[Traits, Traits]]
"""The traits of wealth and of power for each player who is in, the later winner first."""


def shake(p: Position, rng: Random) -> None:
    seats = [seat for seat, player in enumerate(p.players) if not player.out]
    lots = [lot for lot in LOTS if p.owner[lot] is not None and check_bare(p, lot) is None]
    for lot in rng.sample(lots, min(len(lots), rng.randrange(5))):
        holders = [p.owner[other] for other in SQUARES[lot].family if p.owner[other] is not None]
        p.owner[lot] = rng.choice([*holders, rng.choice(seats)])
    for _ in range(2):
        payer, payee = (p.players[seat] for seat in rng.sample(seats, 2))
        amount = int(payer.cash * rng.uniform(0, 0.7))
        payer.cash -= amount
        payee.cash += amount


def traits(p: Position, names: list[str]) -> dict[int, tuple[Traits, Traits]]:
    ownership = Ownership(p.owner[:])
    odds = WinOdds(p, ownership)
    found = {}
    for seat in odds.funds:
        funds, built = odds.funds[seat], odds.built[seat]
        # A trait for who plays keeps skill from being taken for the worth of what the skilful tend to own.
        wealth = [*_numbered("wealth", wealth_traits(funds, built, len(odds.funds))), (f"skill {names[seat]}", 1.0)]
        power = _numbered("rent", rent_traits(ownership.groups[seat], funds, built))
        power.append(("unsold", unsold_trait(p.owner)))
        power += filter(None, (lot_trait(family, owners(p.owner), seat) for family, owners in enumerate(FAMILY_OWNERS)))
        found[seat] = wealth, power
    return found


def _numbered(name: str, amounts: Sequence[float]) -> Traits:
    return [(f"{name} {index}", amount) for index, amount in enumerate(amounts) if amount]


def collect(seed: int, numbers: range) -> list[Sample]:
    samples = []
    for number in numbers:
        rng = Random(f"{seed}:{number}")
        seats = rng.choice((4, 4, 4, 4, 4, 4, 3, 2))
        names = ["hard", *rng.choices(list(SHARES), list(SHARES.values()), k=seats - 1)]
        strategies = [OPPONENTS[name] for name in names]
        p = new_game(seats, rng)
        game = play_game(p, strategies, rng, rng.randrange(2 * seats, 28 * seats))
        if game.winner is not None:
            continue
        shake(p, rng)
        noted = []
        for gap in GAPS:
            if play_game(p, strategies, rng, gap, memory=game.memory).winner is None:
                noted.append(traits(p, names))
        if (winner := play_game(p, strategies, rng, 500, memory=game.memory).winner) is not None:
            samples += [[found.pop(winner), *found.values()] for found in noted]
    return samples


def by_trait(weights: Weights) -> dict[str, float]:
    flat = defaultdict(float, weights.lots, scale=weights.scale, unsold=weights.unsold)
    flat.update(_numbered("wealth", weights.wealth) + _numbered("rent", weights.rent))
    return flat


def gradient(weights: dict[str, float], sample: Sample) -> tuple[float, dict[str, float]]:
    """The loss, which is minus the log of the odds given to the winner, and its slope by each weight."""
    scale = weights["scale"]
    powers = [1 + max(LEAST_POWER, sum([weights[key] * x for key, x in power])) for _, power in sample]
    odds = [
        exp(sum([weights[key] * x for key, x in wealth]) + scale * log(power))
        for (wealth, _), power in zip(sample, powers, strict=True)
    ]
    total = sum(odds)
    slopes: dict[str, float] = defaultdict(float)
    for index, (wealth, power) in enumerate(sample):
        error = odds[index] / total - (index == 0)
        slopes["scale"] += error * log(powers[index])
        for key, x in wealth:
            slopes[key] += error * x
        for key, x in power:
            slopes[key] += error * x * scale / powers[index]
    return log(total / odds[0]), slopes


def fit(samples: list[Sample], start: Weights, epochs: int) -> Weights:
    """AdaGrad on the log-loss. More money or another lot must never lower a score, so those weights stay above 0."""
    weights = by_trait(start)
    squares: dict[str, float] = defaultdict(lambda: 1.0)
    rng = Random(0)
    for epoch in range(epochs):
        rng.shuffle(samples)
        rate, total = 0.5 * (1 - epoch / epochs) ** 2 + 0.01, 0.0
        for sample in samples:
            loss, slopes = gradient(weights, sample)
            total += loss
            for key, slope in slopes.items():
                squares[key] += slope * slope
                weight = weights[key] - rate * slope / sqrt(squares[key])
                weights[key] = weight if weight > 0 or key.startswith(("skill", "group")) else 0.0
        print(f"epoch {epoch + 1}: loss {total / len(samples):.4f}", flush=True)

    def numbered(name: str) -> list[float]:
        return [round(weights.pop(f"{name} {index}", 0), 3) for index in range(len(getattr(start, name)))]

    scale, unsold, wealth, rent = weights.pop("scale"), weights.pop("unsold"), numbered("wealth"), numbered("rent")
    lots = {key: round(weights[key], 3) for key in sorted(weights) if not key.startswith("skill")}
    return Weights(round(scale, 3), wealth, rent, round(unsold, 3), lots)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    if args.seed < FIRST_SEED:
        parser.error(f"seeds below {FIRST_SEED} are kept for measuring")
    batches = in_batches(partial(collect, args.seed), args.games, args.jobs)
    samples = [sample for batch in tqdm(batches, total=args.games // BATCH, disable=None) for sample in batch]
    args.out.write_bytes(msgspec.json.format(msgspec.json.encode(fit(samples, WEIGHTS, args.epochs))) + b"\n")


if __name__ == "__main__":
    main()
