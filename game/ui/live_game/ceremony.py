"""The end of a game in time: the count, which keeps its secret, and then the celebration."""

from typing import TYPE_CHECKING, Final, Literal, assert_never

from game.rules.rounds import standings

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

Act = Literal["waiting", "count", "drum-roll", "celebration", "results"]

SECONDS: Final[dict[Act, float]] = {"waiting": 0, "count": 1.7, "drum-roll": 1.45, "celebration": 3.6}
_UNSKIPPABLE: Final = 1.0
"""So that the taps which ended the game cannot run on through the count and into the rematch."""


class Ceremony:
    """The count has a leg for each player but the winner, poorest first. The last two then wait out a drum roll."""

    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self.act: Act = "waiting"
        self.leg = 0
        self.since = 0.0
        """When the act, or the leg of the count, began."""
        self._began = 0.0

    @property
    def revealed(self) -> bool:
        return self.act in ("celebration", "results")

    def due_in(self) -> float | None:
        return None if self.act == "results" else self.since + SECONDS[self.act] - self._game.app.now

    def update(self) -> None:
        due, p = self.due_in(), self._game.position
        if due is None or due > 0:
            return
        match self.act:
            case "waiting":
                self._began = self._game.app.now
                self._begin("count" if p.counted else "celebration")
            case "count" if self.leg + 2 < len(standings(p)):
                self.leg += 1
                self._begin("count")
            case "count":
                self._begin("drum-roll")
            case "drum-roll":
                self._begin("celebration")
            case "celebration" | "results":
                self._begin("results")
            case act:
                assert_never(act)

    def _begin(self, act: Act) -> None:
        game = self._game
        self.act, self.since = act, game.app.now
        if act == "count":
            game.playback.sound("coins")
        elif act == "drum-roll":
            game.playback.sound("drum-roll")
        elif act == "celebration":
            game.playback.sound("win")
            if game.app.settings.less_motion:
                self.act = "results"

    def hurry(self) -> bool:
        """On to the winner, or to the results. Returns whether the tap was used."""
        if self.act == "waiting" or self._game.app.now - self._began < _UNSKIPPABLE:
            return True
        if self.act == "results":
            return False
        self._begin("results" if self.revealed else "celebration")
        return True
