"""What has just happened at the table, in sentences."""

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from game.rules import events as e
from game.rules import moves as m
from game.text.news import Line, lines
from game.text.summary import Turn, summary
from game.ui.live_game.moments import Moment

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

_RECENT: Final = 12
"""The most entries that are looked through."""
_LONGEST_RUN: Final = 150
"""The same, for a summary."""
_ROWS: Final = 3
_sentences: Final = lru_cache(maxsize=1)(lines)


class NewsFeed:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self.summary: tuple[Turn, ...] = ()
        """What the computers have been seen to do since a person's turn. It stays until a person throws."""
        self._summed_up: object = None

    def events(self) -> list[e.Event]:
        """What has been shown since the last throw began, or the latest part of it."""
        game = self._game
        recent: list[e.Event] = []
        for index, entry in enumerate(reversed(game.match.entries[-_RECENT:])):
            events = list(entry.events)
            if index == 0 and (current := game.playback.event):
                told_after = isinstance(current, e.Threw | e.Moved | e.Drew)
                events = game.playback.seen + ([] if told_after or isinstance(current, Moment) else [current])
            recent[:0] = events
            if isinstance(entry.moves[0], m.Throw):
                break
        return [event for event in recent if game.ceremony.revealed or not isinstance(event, e.Won)]

    def catch_up(self) -> None:
        game = self._game
        state = game.changes, len(game.playback.seen), game.words, game.seats
        if state != self._summed_up:
            self._summed_up, self.summary = state, summary(game.words, self._computers_turns())

    def _computers_turns(self) -> list[e.Event]:
        game = self._game
        events: list[e.Event] = []
        threw: list[int] = []
        for index, entry in enumerate(reversed(game.match.entries[-_LONGEST_RUN:])):
            if isinstance(entry.moves[0], m.Throw):
                # Where only computers are left, the lap before this one is old news.
                if (
                    not game.seats[entry.player].computer
                    or entry.player in threw[:-1]
                    or len({*threw, entry.player}) > _ROWS
                ):
                    break
                threw += [entry.player] * (entry.player not in threw)
            events[:0] = game.playback.seen if index == 0 and game.busy else entry.events
        first = next((n for n, event in enumerate(events) if isinstance(event, e.Threw)), len(events))
        return events[first:]

    def lines(self) -> list[Line]:
        game = self._game
        words, p = game.words, game.position
        told = list(_sentences(words, tuple(self.events())))
        if not game.match.entries and p.dice is None and not any(player.square for player in p.players):
            told += [Line(None, words.say("news.dealt"))] * bool(p.rules.laps)
            told.append(Line(p.turn, words.say("news.begins", name=words.names[p.turn])))
        return told
