"""Run the rules' state machine for as long as asked.

    python tools/fuzz.py [--seconds 60] [--seed N] > failure.jsonl

A failure is shrunk and printed as a record for `python run.py replay`, with exit status 1. All else goes to
standard error.
"""

import argparse
import os
import signal
import sys
from pathlib import Path
from random import randrange


def _interrupt(*_: object) -> None:
    """A KeyboardInterrupt is lost if it comes inside hypothesis's callback from the garbage collector."""
    os.write(sys.stderr.fileno(), b"Interrupted.\n")
    os._exit(130)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=randrange(10**9))
    args = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # Run as a script, it sees only its own folder.
    signal.signal(signal.SIGINT, _interrupt)
    from tests.kit.fuzzing.machine import fuzz

    return fuzz(args.seconds, args.seed)


if __name__ == "__main__":
    sys.exit(main())
