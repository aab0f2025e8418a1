from random import Random

from game.desktop.locks import FileLock
from game.rules import HouseRules
from game.storage import Store
from tests.kit.matches import new_match, step

RICH = HouseRules(cash=(10**12,) * 3)
"""Nobody ever has to give up."""


def state(match):
    """Everything that a save must bring back, as a value that later play does not change."""
    return (
        match.board,
        match.seats,
        match.seed,
        match.seconds,
        match.throws,
        list(match.thrown),
        match.composed,
        match.start.copy(),
        match.position.copy(),
        list(match.entries),
        list(match.undo_points),
    )


def go_on(match, changes, seed=0):
    rng = Random(seed)
    for _ in range(changes):
        step(match, rng)
    return match


def begun(store, changes=0, seed=1, rules=RICH):
    match = new_match(seed, rules)
    store.begin(match)
    return go_on(match, changes)


def open_store(folder):
    return Store(folder, FileLock)


def causes(store):
    return [notice.cause for notice in store.take_notices()]


def restarted(store):
    store.close()
    return open_store(store.folder)


def game_folder(store):
    return max((store.folder / "games").iterdir())


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
