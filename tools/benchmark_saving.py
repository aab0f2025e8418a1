"""Time saving, opening, the list of games, the hall and backups, with real syncs.

python -m tools.benchmark_saving [--folder DIR] [--games 5000]
"""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from statistics import quantiles

from game import files
from game.desktop.locks import FileLock
from game.match import Match
from game.rules import HouseRules, check
from game.rules import moves as m
from game.statistics import Statistics
from game.storage import Store, backup
from game.storage.data_folder import DataFolder
from game.storage.documents import encode
from game.storage.fame import MAX_CHAMPIONS
from game.storage.game_folders import UNFINISHED, GameFolder, GameFolders, new_id
from tests.kit.matches import SEATS, finish, new_match


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds of wall time and of CPU time."""
    wall, cpu = time.perf_counter(), time.process_time()
    job()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def move(match: Match) -> None:
    match.play(next(move for move in (m.Throw(), m.Buy(), m.End()) if check(match.position, move) is None))


def report(what: str, job: Callable[[], object], times: int) -> None:
    walls, cpus = zip(*(timed(job) for _ in range(times)), strict=True)
    wall, cpu = quantiles(walls, n=100, method="inclusive"), quantiles(cpus, n=100, method="inclusive")
    print(f"{what:44}{cpu[49]:10.2f}{wall[49]:10.2f}{wall[98]:10.2f}")


def long_game(folder: Path) -> None:
    store, match = Store(folder, FileLock), new_match(1, HouseRules(cash=(10**12,) * 3))
    store.begin(match)
    for length in (100, 10_000):
        while len(match.entries) < length:
            move(match)
        report(f"a move and its save, from move {length}", partial(move, match), 320)
        report("  the story catching up", Statistics(match).refresh().refresh, 50)
        report("  opening the game", store.resume, 10)
        match = store.resume() or match
    store.close()


def many_games(folder: Path, games: int) -> None:
    store = Store(folder, FileLock)
    folders = GameFolders(store.data)
    store.begin(new_match(1))
    store.put_away()
    (first,) = folders.within(UNFINISHED)
    for order in range(2, games + 1):
        shutil.copytree(folders.path(first), folders.path(GameFolder(order, new_id())))
    report(f"a new game beside {games} unfinished", lambda: store.begin(new_match(2)), 20)
    report("  listing them", store.unfinished, 20)
    store.close()
    report("  start-up into the latest", lambda: start_up(folder), 20)


def full_hall(folder: Path) -> None:
    row = {"token": 0, "computer": False, "wins": 1, "games": 2, "best_worth": 10**7}
    rows = [
        {"name": f"Spelar {n}", "won": f"{new_id()}-0", "lost": f"{new_id()}-1"} | row for n in range(MAX_CHAMPIONS)
    ]
    for names in (20, MAX_CHAMPIONS - len(SEATS)):
        files.write(folder / "fame.json", encode({"champions": rows[:names]}))
        store = Store(folder, FileLock)
        matches = [finish(new_match(seed)) for seed in range(10)]
        report(f"ending a game, with {names} in the hall", partial(enter, store, matches), len(matches))
        store.close()


def enter(store: Store, matches: list[Match]) -> None:
    store.begin(matches.pop())


def backups(folder: Path) -> None:
    store, file, numbers = Store(folder / "data", FileLock), folder / "backup.zip", count()
    for seed in range(50):
        store.begin(match := new_match(seed, HouseRules(cash=(10**12,) * 3)))
        for _ in range(300):
            move(match)
    for square in range(40):
        files.write(store.folder / f"board/os/{square}.jpg", os.urandom(4_000_000))
    report("a backup of 50 games and 160 MB of photos", partial(backup.make, store.folder, file), 3)
    report("  opening it", lambda: backup.restore(DataFolder(folder / str(next(numbers)), FileLock), file), 3)
    store.close()


def start_up(folder: Path) -> None:
    store = Store(folder, FileLock)
    store.resume()
    store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folder", type=Path, help="a folder on the disk to measure")
    parser.add_argument("--games", type=int, default=5000)
    args = parser.parse_args()
    print(f"{'milliseconds':44}{'CPU':>10}{'median':>10}{'99 %':>10}")
    with tempfile.TemporaryDirectory(dir=args.folder) as folder:
        long_game(Path(folder, "long"))
        many_games(Path(folder, "full"), args.games)
        full_hall(Path(folder, "hall"))
        backups(Path(folder, "backups"))


if __name__ == "__main__":
    main()
