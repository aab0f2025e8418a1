"""Kill a saving game at random moments, and check that no shown move is lost.

    python tools/kill_test.py [--kills 200] [--seed 0]

A child process plays as fast as it can, with undo and endings, and reports each move when the screen would show
it. After each kill the save must be the last reported state, or the one after, and the next child goes on from it.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from zlib import crc32

import msgspec

from game.commands.export import latest_game
from game.desktop.locks import FileLock
from game.match import Match
from game.rules.notation import notate
from game.storage import Store
from tests.kit.matches import BOARD, SEATS, new_match, step  # noqa: F401


def fingerprint(match: Match) -> str:
    undo = [(notate(point.position), point.entries) for point in match.undo_points]
    return f"{match.seed}:{crc32(msgspec.json.encode((notate(match.position), match.entries, undo, match.throws)))}"


def child(folder: Path, seed: int) -> None:
    """Print `saving X` before the state X is saved, and `shown X` after."""
    store, rng = Store(folder, FileLock), Random(seed)
    match = store.resume()
    while True:
        if match is None or match.position.step == "over":
            match = new_match(rng.getrandbits(48))
            print("saving", fingerprint(match), flush=True)
            store.begin(match)
        play_out(match, rng)


def play_out(match: Match, rng: Random) -> None:
    save = match.on_change

    def announce_and_save() -> None:
        print("ending" if match.position.step == "over" and match.real else "saving", fingerprint(match), flush=True)
        save()

    match.on_change = announce_and_save
    print("shown", fingerprint(match), flush=True)
    while match.position.step != "over":
        step(match, rng)
        print("shown", fingerprint(match), flush=True)


class Result(msgspec.Struct):
    kills: int = 0
    shown: int = 0
    mid_save: int = 0
    finished: int = 0
    faults: list[str] = []


def run(folder: Path, kills: int, seed: int) -> Result:
    rng, result = Random(seed), Result()
    for kill in range(kills):
        command = [sys.executable, "-m", "tools.kill_test", "--child", str(folder), "--seed", str(rng.getrandbits(32))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]) as process:
            assert process.stdout
            lines = [process.stdout.readline()]
            while lines[-1].startswith("saving"):
                lines.append(process.stdout.readline())
            time.sleep(rng.uniform(0, 0.08))
            if process.poll() is not None:
                raise RuntimeError("the game ended before it was killed")
            process.kill()
            reports = [line.split() for line in lines + process.stdout.readlines() if line.endswith("\n")]
        shown = [state for word, state in reports if word == "shown"]
        state = fingerprint(latest_game(folder).match)
        if state not in (shown[-1], reports[-1][1]):
            result.faults.append(f"kill {kill}: {shown[-1]} was shown, but the save has {state}")
        result.kills += 1
        result.shown += len(shown)
        result.mid_save += reports[-1][0] != "shown"
        result.finished += sum(word == "ending" and (x in shown or x == state) for word, x in reports)
    store = Store(folder, FileLock)
    store.resume()
    if (wins := sum(champion.wins for champion in store.fame())) != result.finished:
        result.faults.append(f"{result.finished} games ended, but the hall of fame has {wins} wins")
    store.close()
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--child", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        child(args.child, args.seed)
    with tempfile.TemporaryDirectory() as folder:
        result = run(Path(folder), args.kills, args.seed)
    print(f"{result.kills} kills, {result.mid_save} of them during a save; {result.shown} moves shown")
    print("\n".join(result.faults) or f"No shown move was lost. All {result.finished} ended games count once.")
    return bool(result.faults)


if __name__ == "__main__":
    sys.exit(main())
