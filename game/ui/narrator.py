"""What is to be said, by a screen reader or by Les høyt: each thing once, as it is shown."""

import re
from collections.abc import Hashable
from typing import Final

from game.text import Language
from game.text.news import Line
from game.ui.app import App
from game.ui.live_game.game import LiveGame
from game.ui.screens.table.scene import TableScene

_SPACE_IN_NUMBER: Final = re.compile(r"(?<=\d)\N{NO-BREAK SPACE}(?=\d)")
_KRONER: Final = re.compile(r"\N{NO-BREAK SPACE}kr\b")


def for_a_voice(say: Language, sentence: str) -> str:
    """A voice would read the groups of a large number one by one, and spell out "kr"."""
    sentence = _KRONER.sub(lambda _: f" {say('speech.kroner')}", _SPACE_IN_NUMBER.sub("", sentence))
    return sentence.replace("×", say("speech.times"))


def _touches_a_person(game: LiveGame, line: Line) -> bool:
    """Computers play faster than a voice can follow, so the rest of their doings goes untold."""
    seats = game.seats
    if line.player is None or not seats[line.player].computer or line.kind == "result":
        return True
    if line.kind == "bid":
        return any(not seats[bidder].computer for bidder in game.position.bidders)
    return any(seat.name in line.text for seat in seats if not seat.computer)


class Narrator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._notice: Hashable = None
        self._throw: Hashable = None
        self._said: list[str] = []
        """Since that throw."""
        self._prompt: Hashable = None
        self._move: Hashable = None

    def listen(self) -> tuple[list[str], bool]:
        """The new sentences; and whether a person has moved on, so that older ones are not worth finishing."""
        app, scene = self._app, self._app.scene
        new, moved_on = [], False
        if isinstance(scene, TableScene) and not scene.game.demo:
            game = scene.game
            entries, move = game.match.entries, (game, game.changes)
            moved_on = move != self._move and bool(entries) and not game.seats[entries[-1].player].computer
            self._move = move
            new = self._news(game) + self._turn(game)
        if app.notice != self._notice:
            self._notice = app.notice
            new += [app.notice[0]] if app.notice else []
        return new, moved_on

    def _news(self, game: LiveGame) -> list[str]:
        if self._throw != (game, game.match.throws):
            self._throw, self._said = (game, game.match.throws), []
        new, unmatched = [], list(self._said)
        for line in game.news.lines():
            if line.text in unmatched:
                unmatched.remove(line.text)
                continue
            # A throw's sentence grows when the token has arrived.
            begun = next((said for said in unmatched if line.text.startswith(said)), "")
            self._said.append(line.text)
            if _touches_a_person(game, line):
                new.append(line.text.removeprefix(begun).strip())
        return new

    def _turn(self, game: LiveGame) -> list[str]:
        p = game.position
        if game.phase != "round" or game.computer or p.dice or game.player != p.turn:
            return []
        prompt = game, game.match.throws, p.turn
        if prompt == self._prompt:
            return []
        self._prompt = prompt
        return [game.app.say("speech.again" if p.doubles else "speech.turn", name=game.seats[p.turn].name)]
