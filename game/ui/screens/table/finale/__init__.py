"""The end of a game: the count, the winner, where the game turned, and the awards."""

from collections.abc import Hashable
from functools import partial
from typing import Literal, assert_never

from game.awards import Award, awards
from game.draw.canvas import Canvas
from game.draw.easing import ease_out
from game.rules.board import SIZE
from game.rules.money import lots_of
from game.ui.live_game.ceremony import SECONDS
from game.ui.live_game.game import LiveGame
from game.ui.screens import info
from game.ui.screens.table.finale import count, results, story
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import Action, button
from game.ui.widgets.panels import FOOTER, panel

_FinalePage = Literal["results", "turning-point", "awards"]


class Finale:
    def __init__(self, game: LiveGame, rematch: Action) -> None:
        self._game, self._rematch = game, rematch
        self._page: _FinalePage = "results"
        self._opened_at = 0.0
        self._awards: list[Award] = []

    @property
    def key(self) -> Hashable:
        return self._game.ceremony.act, self._page

    def _open(self, page: _FinalePage) -> None:
        game = self._game
        self._page, self._opened_at = page, game.app.now
        self._awards = self._awards or awards(game.statistics.refresh().feats)
        if page == "awards":
            game.playback.sound("group")

    def _progress(self, c: Canvas) -> float:
        """Of the ceremony's present act."""
        ceremony = self._game.ceremony
        if ceremony.act == "waiting":
            return 0
        return 1 if ceremony.act == "results" else c.motion(ceremony.since, SECONDS[ceremony.act])

    def lights(self, c: Canvas) -> set[int]:
        """After the count they run round the board, and come to rest on the winner's lots."""
        game = self._game
        if game.ceremony.act == "celebration":
            return set(range(int(ease_out(self._progress(c)) * 50) % 10, SIZE, 10))
        return set(lots_of(game.position, game.position.turn)) if game.ceremony.revealed else set()

    def draw(self, c: Canvas) -> None:
        game, progress = self._game, self._progress(c)
        done = game.ceremony.act == "results"
        panel(c)
        match self._page:
            case "results" if not game.position.counted:
                results.draw_last_left(c, game, progress)
            case "results" if done:
                results.draw_accounts(c, game)
            case "results":
                count.draw_count(c, game, progress)
            case "turning-point":
                story.draw_turning_point(c, game)
            case "awards":
                story.draw_awards(c, game, self._awards, self._opened_at)
            case page:
                assert_never(page)
        if done and not game.demo:
            self._buttons(c)

    def _buttons(self, c: Canvas) -> None:
        """The gold one leads through the pages, to the rematch."""
        game, app, say = self._game, self._game.app, self._game.app.say
        left, middle, right = FOOTER.columns((1, 1, 1.3))
        small = partial(button, c, size=TextSize.BODY)
        match self._page:
            case "results":
                small("home", left, say("finale.home"), app.home, risk="weighty")
                small("rematch", middle, say("finale.rematch"), self._rematch, risk="weighty")
                onward = partial(self._open, "turning-point")
                small("next", right, say("finale.turning-point"), onward, "gold", default=True, risk="weighty")
            case "turning-point":
                small("back", left, say("common.back"), partial(self._open, "results"))
                small("story", middle, say("menu.story"), lambda: app.open(info.statistics.StatisticsSheet(game)))
                onward = partial(self._open, "awards")
                small("next", right, say("finale.awards"), onward, "gold", default=True, risk="weighty")
            case "awards":
                small("back", left, say("common.back"), partial(self._open, "turning-point"))
                small("home", middle, say("finale.home"), app.home, risk="weighty")
                button(c, "rematch", right, say("finale.rematch"), self._rematch, "gold", risk="spends")
            case page:
                assert_never(page)
