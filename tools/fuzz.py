"""Run the rules' state machine for as long as asked.

    python tools/fuzz.py [--seconds 60] [--seed N] > failure.jsonl

A failure is shrunk and printed as a record for `python run.py replay`, with exit status 1. All else goes to
standard error.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import randrange

from tools.fuzzing import machine

GAMES_A_SEED = 100


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=randrange(10**9))
    args = parser.parse_args(arguments)
    end = time.monotonic() + args.seconds
    seen: Counter[str] = Counter()
    for seed in count(args.seed):
        try:
            seen += machine.run(GAMES_A_SEED, seed)
        except machine.Failure as failure:
            print(f"With --seed {seed}, {failure.check} fails after the last move of this record:", file=sys.stderr)
            print(failure.record)
            return 1
        if time.monotonic() >= end:
            break
    for name, times in sorted(seen.items()):
        print(f"{times:10} {name}", file=sys.stderr)
    print(f"No failure with the seeds {args.seed} to {seed}.", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
