"""The content of a saved game, and reading it back. Nothing here writes, and nothing plays a move.

A game's folder has two snapshots, written in turn, and a journal. A snapshot has the whole state and the entries
that the journal lacks. Now and then one is appended to the journal, which so holds the older history.
"""

import errno
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct, field

from game import files
from game.boards import Board
from game.match import Entry, Match, Seat, UndoPoint
from game.rules.moves import Throw
from game.rules.notation import Notated, NotationError, notate, position_of, write_record
from game.storage.envelope import Damaged, Locked, pack, unpack

SLOTS: Final = ("a.json", "b.json")
JOURNAL: Final = "journal.jsonl"
VERSION: Final = 2
"""Version 2 only adds fields, moves and events, so version 1 is read as it is."""
_GONE: Final = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.EIO)
"""A file that gives one of these is lost. Any other error may pass."""

Reader = Callable[[str], bytes]
"""Gives one of a game's files by its name: empty if it is lost. Raises Locked."""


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
    thrown: list[tuple[int, int]] | None = None
    composed: bool | None = None


class _Stretch(Struct):
    """The part of a journal's snapshot that the history needs."""

    journaled: int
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


def continues(later: Match, earlier: Match) -> bool:
    """Whether `later` has all that was played in `earlier`."""
    same_game = (later.seed, later.start) == (earlier.seed, earlier.start)
    return same_game and later.entries[: len(earlier.entries)] == earlier.entries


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
        match.thrown,
        match.composed,
    )
    return pack(snapshot, VERSION)


def in_folder(folder: Path) -> Reader:
    def read(name: str) -> bytes:
        try:
            return files.read(folder / name)
        except OSError as error:
            if error.errno in _GONE:
                return b""
            raise Locked(folder / name) from error

    return read


def read_heading(folder: Path) -> Heading:
    """Raises Damaged if neither snapshot can be read just now, and Newer."""
    headings = []
    for name in SLOTS:
        with suppress(OSError, Damaged):
            headings.append(unpack((folder / name).read_bytes(), Heading, VERSION))
    if not headings:
        raise Damaged
    return max(headings, key=lambda heading: heading.revision)


def load(read: Reader) -> Loaded:
    """The last good state of a game. Raises Damaged if there is none, Newer and Locked."""
    progress = Progress()
    slots: dict[int, tuple[Snapshot, Match]] = {}
    for slot, name in enumerate(SLOTS):
        try:
            snapshot = unpack(read(name), Snapshot, VERSION)
            slots[slot] = snapshot, _match_of(snapshot)
        except Damaged:
            progress.damaged.append(name)
    # The journal is read last: it only grows, so it has all that those snapshots build on, even during play.
    journal = _read_journal(read(JOURNAL))
    if slots:
        best = max(slots, key=lambda slot: slots[slot][0].revision)
        (snapshot, match), progress.slot = slots[best], 1 - best
    elif journal:
        snapshot = unpack(journal[-1][1], Snapshot, VERSION)
        match = _match_of(snapshot)
    else:
        raise Damaged
    progress.revision = snapshot.revision
    for older, line in journal:
        if progress.journaled < snapshot.journaled:
            match.entries += older.entries
            progress.journaled += len(older.entries)
            progress.journal_bytes += len(line) + 1
    match.entries += snapshot.entries
    if snapshot.thrown is None:  # Version 1 knows only who has each seat now.
        for entry in match.entries:
            match.note_throws(entry.player, sum(isinstance(move, Throw) for move in entry.moves))
    history_lost = progress.journaled != snapshot.journaled
    if history_lost:
        # The position is safe, but not the way to it. The history begins anew, so that its record still replays.
        match.start, match.entries, match.undo_points = match.position.copy(), [], []
    if history_lost or not slots:
        # The journal may go on past a damaged line, so it is kept aside and written anew.
        progress.journaled = progress.journal_bytes = 0
        progress.damaged.append(JOURNAL)
    return Loaded(match, snapshot, progress, history_lost)


def _read_journal(content: bytes) -> list[tuple[_Stretch, bytes]]:
    """Each line with its entries, up to the first that is torn, damaged or out of order."""
    journal: list[tuple[_Stretch, bytes]] = []
    entries = 0
    with suppress(Damaged):
        for line in content.split(b"\n")[:-1]:
            stretch = unpack(line, _Stretch, VERSION)
            if stretch.journaled != entries:
                break
            journal.append((stretch, line))
            entries += len(stretch.entries)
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
    match.thrown = snapshot.thrown or match.thrown
    match.composed = match.composed if snapshot.composed is None else snapshot.composed
    return match
