"""What has just happened at the table, in sentences."""

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from game.players import Advice
from game.rules import events as e
from game.rules import moves as m
from game.text.news import Line, lines

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

_RECENT: Final = 12
"""The most entries that are looked through."""
_sentences: Final = lru_cache(maxsize=1)(lines)


class NewsFeed:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self._remark: tuple[str, int, Advice] | None = None

    def changed(self) -> None:
        self._remark = None

    def remark(self, key: str, player: int, advice: Advice) -> None:
        """Let a computer say why it did what it did, until the next move."""
        self._remark = key, player, advice
        if self._game.position.debts:  # A debt takes the place of the news.
            self._game.app.tell(self.lines()[-1].text, 6)

    def events(self) -> list[e.Event]:
        """What has been shown since the last throw began, or the latest part of it."""
        game = self._game
        recent: list[e.Event] = []
        for index, entry in enumerate(reversed(game.match.entries[-_RECENT:])):
            events = list(entry.events)
            if index == 0 and (current := game.playback.event):
                told_after = isinstance(current, e.Threw | e.Moved | e.Drew)
                events = game.playback.seen + ([] if told_after else [current])
            recent[:0] = events
            if isinstance(entry.moves[0], m.Throw):
                break
        return recent

    def lines(self) -> list[Line]:
        game = self._game
        words, p = game.words, game.position
        told = list(_sentences(words, tuple(self.events())))
        if self._remark:
            key, player, advice = self._remark
            told.append(Line(player, words.say(key, name=words.names[player], remark=words.reason(advice))))
        if not game.match.entries and p.dice is None and not any(player.square for player in p.players):
            told += [Line(None, words.say("news.dealt"))] * bool(p.rules.laps)
            told.append(Line(p.turn, words.say("news.begins", name=words.names[p.turn])))
        return told
