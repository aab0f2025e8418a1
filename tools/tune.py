"""Fit the weights of the score to who won, in games between seasoned opponents.

python -m tools.tune [--games N] [--seed S] [--jobs J] [--out FILE]

The games are shaken now and then, by moving lots and cash at random, so that the fit sees what these cause, and not
only what goes with them. They do not depend on the weights, so the same command gives the same weights.
"""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from random import Random

import msgspec
from tqdm import tqdm

from game.players.weights import FILE
from game.simulation.parallel import BATCH, cores, in_batches
from tests.kit.fitting import Samples, fit, joined, named, samples_of
from tests.kit.shaken_games import positions

FIRST_SEED = 1_000_000
"""Seeds below this are kept for measuring."""


def collect(seed: int, numbers: range) -> Samples:
    return samples_of(noted for number in numbers for noted in positions(Random(f"{seed}:{number}")))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    if args.seed < FIRST_SEED:
        parser.error(f"seeds below {FIRST_SEED} are kept for measuring")
    batches = in_batches(partial(collect, args.seed), args.games, args.jobs)
    weights = named(fit(joined(tqdm(batches, total=args.games // BATCH, disable=None))))
    args.out.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
