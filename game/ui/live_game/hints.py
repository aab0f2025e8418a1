"""One short hint, the first time that each thing comes up."""

from collections.abc import Iterator
from typing import assert_never

from game.rules import check
from game.rules import events as e
from game.rules import moves as m
from game.text.news import Line
from game.ui.live_game.building import house_groups, why_no_building
from game.ui.live_game.game import LiveGame


def _topics(game: LiveGame) -> Iterator[str]:
    match game.position.step:
        case "throw":
            yield from _before_the_throw(game)
        case "act":
            yield from _in_handling(game)
        case "auction" | "over":
            pass
        case step:
            assert_never(step)


def _before_the_throw(game: LiveGame) -> Iterator[str]:
    p = game.position
    yield "throw" if p.players[p.turn].queue is None else "queue"
    if game.match.undoable:
        yield "undo"
    if game.match.throws >= 4:
        yield "board"


def _in_handling(game: LiveGame) -> Iterator[str]:
    p = game.position
    refusal = check(p, m.Buy())
    if refusal is None:
        yield "buy"
    elif refusal.reason == "short" and p.turn in p.owner:
        yield "mortgage"
    if not why_no_building(game):
        yield "build"
    if p.doubles:
        yield "doubles"
    if any(isinstance(event, e.Paid) and event.why.startswith("rent") for event in game.news.events()):
        yield "rent"
    if refusal:
        yield "end"
    if p.owner.count(p.turn) >= 4 and not house_groups(p, selling=False):
        yield "trade"


class Hints:
    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._chosen_at = -1
        self._topic: str | None = None

    @property
    def _wanted(self) -> bool:
        game = self._game
        return game.app.settings.hints and game.phase == "round" and not game.computer

    def choose(self) -> None:
        """The hint stays until the next move, and never comes back."""
        game, settings = self._game, self._game.app.settings
        if self._wanted and self._chosen_at != game.changes and not game.app.sheet:
            self._chosen_at = game.changes
            self._topic = next((topic for topic in _topics(game) if topic not in settings.hints_seen), None)
            if self._topic:
                settings.hints_seen.append(self._topic)
                game.app.save_settings_soon()

    def lines(self) -> list[Line]:
        return [Line(None, self._game.app.say(f"hint.{self._topic}"), "hint")] if self._topic and self._wanted else []
