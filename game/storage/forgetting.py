"""Taking the players' names out of old games, for a machine in a public place."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game import files
from game.match import Seat, distinct
from game.storage.envelope import Damaged, Newer
from game.storage.game_folders import FINISHED, UNFINISHED, GameFolders, folder_named
from game.storage.snapshot import JOURNAL, SLOTS, Progress, in_folder, line_of, load, read_heading


def forget_names(games: GameFolders, before: float, name_of: Callable[[Seat], str], in_play: set[str]) -> None:
    """Games in the bin too. One that cannot be changed now is left for the next time."""

    def renamed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return distinct([replace(seat, name=name_of(seat)) for seat in seats])

    done = {
        saved.id for _, saved in games.survey()[0] if saved.saved_at >= before or renamed(saved.seats) == saved.seats
    }
    paths = [games.path(folder) for folder in games.within(UNFINISHED) if folder.id not in done]
    paths += [games.path(folder) for folder in games.within(FINISHED)]
    with suppress(OSError):
        paths += games.data.bin.folder.glob(f"*/{UNFINISHED}/*")
    for path in paths:
        folder = folder_named(path.name, path.parent.name)
        if folder and folder.id not in in_play:
            with suppress(OSError, Damaged, Newer):
                heading = read_heading(path)
                if heading.saved_at < before and renamed(heading.seats) != heading.seats:
                    with games.data.locked(folder.id):
                        games.forget_list()
                        _rewrite(path, renamed(heading.seats))


def _rewrite(path: Path, seats: tuple[Seat, ...]) -> None:
    """Each step leaves a whole game, and the newest snapshot has the old names until no other file has."""
    loaded = load(in_folder(path))
    match, heading = loaded.match, loaded.heading

    def write(slot: int, revision: int) -> None:
        line = line_of(match, Progress(revision), heading.saved_at, heading.put_away)
        files.write(path / SLOTS[slot], line + b"\n")

    write(0, heading.revision + 1)
    match.seats = seats
    write(1, heading.revision)
    files.remove(path / JOURNAL)
    write(0, heading.revision + 1)
