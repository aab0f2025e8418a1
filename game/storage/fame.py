"""The hall of fame."""

from typing import Final

from msgspec import Struct

from game.match import Match
from game.rules.money import worth

MAX_CHAMPIONS: Final = 100
_REMEMBERED_GAMES: Final = 50


class Champion(Struct, frozen=True):
    name: str
    token: int
    computer: bool
    wins: int
    games: int
    best_worth: int
    """The most that they were worth at the end of a game."""


class Hall(Struct, frozen=True):
    champions: tuple[Champion, ...] = ()
    """Whoever played last comes first."""
    entered: tuple[str, ...] = ()
    """The ids of the latest games, so that one whose ending was cut short is not counted again."""

    def ranked(self) -> list[Champion]:
        return sorted(self.champions, key=lambda champion: (-champion.wins, -champion.best_worth))

    def cleared(self) -> "Hall":
        return Hall((), self.entered)

    def with_game(self, game: str, match: Match) -> "Hall":
        """The hall after this finished game. The same name, in any case, is the same person."""
        if game in self.entered or match.start.step == "over":
            return self
        others = {(champion.name.casefold(), champion.computer): champion for champion in self.champions}
        table: dict[tuple[str, bool], Champion] = {}
        winner = match.position.turn
        for player in sorted(range(len(match.seats)), key=lambda player: player != winner):
            seat = match.seats[player]
            key = seat.name.casefold(), seat.computer is not None
            if key not in table:
                old = others.pop(key, Champion("", 0, False, 0, 0, 0))
                best = max(old.best_worth, worth(match.position, player).total)
                table[key] = Champion(seat.name, seat.token, key[1], old.wins + (player == winner), old.games + 1, best)
        # Those at the table always get in. The fewest wins, longest ago, make room.
        kept = set(sorted(others.values(), key=lambda champion: -champion.wins)[: MAX_CHAMPIONS - len(table)])
        champions = (*table.values(), *(champion for champion in others.values() if champion in kept))
        return Hall(champions, (*self.entered, game)[-_REMEMBERED_GAMES:])
