"""Run the rules' state machine for as long as asked.

    python tools/fuzz.py [--seconds 60] [--seed N] > failure.jsonl

A failure is shrunk and printed as a record for `python run.py replay`, with exit status 1. All else goes to
standard error.
"""

import argparse
import sys
from pathlib import Path
from random import randrange


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=randrange(10**9))
    args = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # Run as a script, it sees only its own folder.
    try:
        from tests.kit.fuzzing.machine import fuzz

        return fuzz(args.seconds, args.seed)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
