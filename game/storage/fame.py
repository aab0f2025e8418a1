"""The hall of fame."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match import TOKENS, Match, name_key
from game.rules.money import worth
from game.storage.data_folder import DataFolder
from game.storage.documents import Document, Faults
from game.storage.envelope import Locked

MAX_CHAMPIONS: Final = 5000
_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Champion(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=r"\S", max_length=100)]
    token: Annotated[int, Meta(ge=0, lt=TOKENS)]
    computer: bool
    wins: _Count
    games: _Count
    best_worth: Annotated[int, Meta(ge=0, le=10**18)]
    """The most that they were worth at the end of a game."""

    @property
    def key(self) -> tuple[str, bool]:
        return name_key(self.name), self.computer


class _Row(Champion, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    won: str = ""
    lost: str = ""
    """The results that are counted here, as GAME-SEAT with spaces between, so that a backup adds only new ones."""

    def plus(self, other: "_Row | None") -> "_Row":
        if other is None:
            return self
        return replace(
            self,
            wins=self.wins + other.wins,
            games=self.games + other.games,
            best_worth=max(self.best_worth, other.best_worth),
            won=f"{other.won} {self.won}".strip(),
            lost=f"{other.lost} {self.lost}".strip(),
        )

    def unlisted(self) -> tuple[int, int]:
        """The wins and games that were counted before results were listed, or written in by hand."""
        won = len(self.won.split())
        return max(0, self.wins - won), max(0, self.games - won - len(self.lost.split()))


def _joined(rows: Iterable[_Row]) -> tuple[_Row, ...]:
    """One row for each player, in the place of their first."""
    by_player: dict[tuple[str, bool], _Row] = {}
    for row in rows:
        key = row.key
        by_player[key] = by_player[key].plus(row) if key in by_player else row
    return tuple(by_player.values())


class Hall(Struct, frozen=True):
    champions: tuple[_Row, ...] = ()
    """Whoever played last comes first."""
    entered: tuple[str, ...] = ()
    """The ids of the games, so that one whose ending was cut short is not counted again."""

    def ranked(self) -> list[Champion]:
        rows = sorted(self.champions, key=lambda row: (-row.wins, -row.best_worth))
        return [Champion(row.name, row.token, row.computer, row.wins, row.games, row.best_worth) for row in rows]

    @property
    def wins(self) -> int:
        return sum(row.wins for row in self.champions)

    def without(self, champion: Champion | None) -> "Hall":
        """Less one player, or with None less all."""
        return Hall(tuple(row for row in self.champions if champion and row.key != champion.key), self.entered)

    def with_game(self, game: str, match: Match) -> "Hall":
        """The hall after this finished game."""
        if game in self.entered or not match.real:
            return self
        table = []
        for player, seat in enumerate(match.seats):
            best = max(0, worth(match.position, player).total)
            row = _Row(seat.name or "?", seat.token, match.played_by_computer(player), 0, 1, best)
            result = f"{game}-{player}"
            table.append(
                replace(row, wins=1, won=result) if player == match.position.turn else replace(row, lost=result)
            )
        rows = _joined((*table, *self.champions))
        # Those at the table always get in. The fewest wins, longest ago, make room.
        others = sorted(rows[len(table) :], key=lambda row: -row.wins)
        out = {row.key for row in others[MAX_CHAMPIONS - len(table) :]}
        return Hall(tuple(row for row in rows if not out or row.key not in out), (*self.entered, game))

    def without_game(self, game: str, before: "Hall") -> "Hall":
        """The hall as if that game had not ended. `before` is the hall that it was entered in."""
        if game in before.entered:
            return self  # It had ended once already, in another copy of its save, and that ending stands.
        earlier = {row.key: row for row in before.champions}
        rows = []
        for row in self.champions:
            won, lost = ([r for r in each.split() if not r.startswith(game)] for each in (row.won, row.lost))
            wins = len(row.won.split()) - len(won)
            if games := wins + len(row.lost.split()) - len(lost):
                best = earlier.get(row.key, row).best_worth
                row = replace(row, wins=max(0, row.wins - wins), games=max(0, row.games - games), best_worth=best)
                row = replace(row, won=" ".join(won), lost=" ".join(lost))
            if row.games or not games:
                rows.append(row)
        return Hall(tuple(rows), tuple(other for other in self.entered if other != game))

    def with_hall(self, other: "Hall") -> "Hall":
        """This hall, and what the other has that this one lacks."""
        known = {result for row in self.champions for result in f"{row.won} {row.lost}".split()}
        # Halls with a game in common have one past, so their unlisted results are the same ones.
        related = not other.entered or not set(self.entered).isdisjoint(other.entered)
        counted = {row.key: row.unlisted() for row in self.champions} if related else {}
        extra = []
        for row in other.champions:
            won, lost = ([result for result in each.split() if result not in known] for each in (row.won, row.lost))
            pairs = zip(row.unlisted(), counted.get(row.key, (0, 0)), strict=True)
            wins, games = (max(0, theirs - ours) for theirs, ours in pairs)
            wins, games = wins + len(won), games + len(won) + len(lost)
            if wins or games:
                extra.append(replace(row, wins=wins, games=games, won=" ".join(won), lost=" ".join(lost)))
        return Hall(_joined((*self.champions, *extra)), tuple(dict.fromkeys((*self.entered, *other.entered))))


def parse_hall(data: dict[str, object], faults: Faults) -> Hall:
    """A name that stands twice, as after a misspelling is corrected, gets the sum of its rows."""
    rows = []
    for number, entry in enumerate(faults.items(data.pop("champions", []), "champions"), 1):
        try:
            rows.append(msgspec.convert(entry, _Row))
        except msgspec.ValidationError:
            if row := _salvaged(entry, number, faults):
                rows.append(row)
    entered = msgspec.convert(faults.fields(Hall, data), Hall).entered
    return Hall(_joined(replace(row, games=row.wins) if row.games < row.wins else row for row in rows), entered)


def _salvaged(entry: object, number: int, faults: Faults) -> _Row | None:
    fields = entry if isinstance(entry, dict) else {}
    if faults.line and not fields.keys() <= set(_Row.__struct_fields__):
        return None  # In mended JSON this may be two rows run together, and one player would get another's wins.
    where = str(fields.get("name") or f"champion {number}")[:20]
    if fields and "name" not in fields:
        faults.add(f"{where}: name", None)
    return faults.entry(_Row, entry, where, name="?", token=0, computer=False, games=0, best_worth=0)


class HallFile:
    """The hall on disk, and the changes to it that wait for the disk, in their order."""

    def __init__(self, data: DataFolder) -> None:
        self._document = Document(data, "fame", parse_hall)
        self._waiting: list[Callable[[Hall], Hall]] = []
        self._before = Hall()

    def read(self) -> Hall:
        hall = Hall()
        with suppress(Locked):
            hall = self._document.read() or hall
        for change in self._waiting:
            hall = change(hall)
        return hall

    def enter(self, game: str, match: Match) -> None:
        def change(hall: Hall) -> Hall:
            self._before = hall
            return hall.with_game(game, ended)

        if match.real:
            ended = copy(match)  # The ending may be undone while this waits.
            self._waiting.append(change)

    def withdraw(self, game: str) -> None:
        """Take back the game that was entered last."""
        self._waiting.append(lambda hall: hall.without_game(game, self._before))

    def remove(self, champion: Champion | None) -> None:
        self._waiting.append(lambda hall: hall.without(champion))

    def add(self, other: Hall) -> None:
        self._waiting.append(lambda hall: hall.with_hall(other))

    def save(self) -> None:
        """Raises OSError."""
        while self._waiting:
            self._document.update(lambda hall: self._waiting[0](hall or Hall()), _loses)
            del self._waiting[0]


def _loses(old: Hall, new: Hall) -> bool:
    """Whether a player was taken out, or a winner had to make room."""
    kept = {row.key for row in new.champions}
    gone = [row for row in old.champions if row.key not in kept]
    return len(new.champions) < len(old.champions) or any(row.wins for row in gone)
