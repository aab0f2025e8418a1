"""The content of a saved game, and reading it back. Nothing here writes, and nothing plays a move.

A game's folder has two snapshots, written in turn, and a journal. A snapshot has the whole state and the entries
that the journal lacks. Now and then one is appended to the journal, which so holds the older history.
"""

from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct, field

from game.boards import Board
from game.match import Entry, Match, Seat, UndoPoint
from game.rules.notation import Notated, NotationError, notate, position_of, write_record
from game.storage.files import Damaged, pack, unpack

SLOTS: Final = ("a.json", "b.json")
JOURNAL: Final = "journal.jsonl"


class Heading(Struct):
    """The part of a snapshot that the list of games needs."""

    revision: int
    saved_at: float
    put_away: bool
    over: bool
    board: Board
    seats: tuple[Seat, ...]


class Snapshot(Heading):
    seed: int
    throws: int
    seconds: float
    start: Notated
    position: Notated
    undo: list[tuple[Notated, int]]
    journaled: int
    """How many entries come before `entries`."""
    entries: list[Entry]


class Progress(Struct):
    """How far a game's files have got: what the next write builds on."""

    revision: int = 0
    slot: int = 0
    """The snapshot to write next. The other is the last good one."""
    journaled: int = 0
    journal_bytes: int = 0
    damaged: list[str] = field(default_factory=list)
    """The files that were missing or unreadable."""


class Loaded(Struct):
    match: Match
    heading: Heading
    progress: Progress
    history_lost: bool


def record_of(match: Match) -> str:
    """The game from its start, as one line that `replay` accepts."""
    return write_record(match.start, [move for entry in match.entries for move in entry.moves])


def line_of(match: Match, progress: Progress, saved_at: float, put_away: bool) -> bytes:
    snapshot = Snapshot(
        progress.revision,
        saved_at,
        put_away,
        match.position.step == "over",
        match.board,
        match.seats,
        match.seed,
        match.throws,
        match.seconds,
        notate(match.start),
        notate(match.position),
        [(notate(point.position), point.entries) for point in match.undo_points],
        progress.journaled,
        match.entries[progress.journaled :],
    )
    return pack(snapshot, checksum=True)


def read_heading(folder: Path) -> Heading:
    """Raises Damaged if neither snapshot can be read, and Newer."""
    headings = []
    for name in SLOTS:
        with suppress(OSError, Damaged):
            headings.append(unpack((folder / name).read_bytes(), Heading, checksum=True))
    if not headings:
        raise Damaged
    return max(headings, key=lambda heading: heading.revision)


def load(folder: Path) -> Loaded:
    """The last good state of a game. Raises Damaged if there is none, and Newer."""
    progress = Progress()
    slots: dict[int, tuple[Snapshot, Match]] = {}
    for slot, name in enumerate(SLOTS):
        try:
            snapshot = unpack((folder / name).read_bytes(), Snapshot, checksum=True)
            slots[slot] = snapshot, _match_of(snapshot)
        except (OSError, Damaged):
            progress.damaged.append(name)
    # The journal is read last: it only grows, so it has all that those snapshots build on, even during play.
    journal = _read_journal(folder / JOURNAL)
    if slots:
        best = max(slots, key=lambda slot: slots[slot][0].revision)
        (snapshot, match), progress.slot = slots[best], 1 - best
    elif journal:
        snapshot = journal[-1][0]
        match = _match_of(snapshot)
    else:
        raise Damaged
    progress.revision = snapshot.revision
    for older, size in journal:
        if progress.journaled < snapshot.journaled:
            match.entries += older.entries
            progress.journaled += len(older.entries)
            progress.journal_bytes += size
    match.entries += snapshot.entries
    history_lost = progress.journaled != snapshot.journaled
    if history_lost:
        # The position is safe, but not the way to it. The history begins anew, so that its record still replays.
        match.start, match.entries, match.undo_points = match.position.copy(), [], []
    if history_lost or not slots:
        # The journal may go on past a damaged line, so it is kept aside and written anew.
        progress.journaled = progress.journal_bytes = 0
        progress.damaged.append(JOURNAL)
    return Loaded(match, snapshot, progress, history_lost)


def _read_journal(path: Path) -> list[tuple[Snapshot, int]]:
    """The snapshots with their sizes in bytes, up to the first that is torn, damaged or out of order."""
    journal: list[tuple[Snapshot, int]] = []
    entries = 0
    with suppress(OSError, Damaged):
        for line in path.read_bytes().split(b"\n")[:-1]:
            snapshot = unpack(line, Snapshot, checksum=True)
            if snapshot.journaled != entries:
                break
            journal.append((snapshot, len(line) + 1))
            entries += len(snapshot.entries)
    return journal


def _match_of(snapshot: Snapshot) -> Match:
    """The match, but for its entries."""
    try:
        match = Match(snapshot.board, snapshot.seats, position_of(snapshot.start), snapshot.seed)
        match.position = position_of(snapshot.position)
        match.undo_points = [UndoPoint(position_of(position), entries) for position, entries in snapshot.undo]
    except NotationError as error:
        raise Damaged from error
    match.throws, match.seconds = snapshot.throws, snapshot.seconds
    return match
