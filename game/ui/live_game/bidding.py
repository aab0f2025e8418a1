"""What each person has chosen at an auction, and not yet confirmed.

A bid or a pass takes two taps on different buttons, so no stray or double tap makes one.
"""

from typing import TYPE_CHECKING, Final

from msgspec import Struct

from game.rules import check
from game.rules import moves as m
from game.ui.input.presses import GUARD

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

RAISES: Final = (100_000, 500_000, 1_000_000)
CHOICE_SECONDS: Final = 6.0
"""A choice that is not confirmed in this time is forgotten."""


class _Choice(Struct, frozen=True):
    move: m.Bid | m.Pass
    at: float


class Bidding:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self._choices: dict[int, _Choice] = {}

    @property
    def choosing(self) -> bool:
        return bool(self._choices)

    def chosen(self, player: int) -> m.Bid | m.Pass | None:
        return self._choices[player].move if player in self._choices else None

    def raised(self, player: int, step: int) -> m.Bid:
        """The bid that is so much above the player's choice, or above the highest bid."""
        chosen, auction = self.chosen(player), self._game.position.auction
        assert auction is not None
        return m.Bid(player, step + (chosen.amount if isinstance(chosen, m.Bid) else auction.bid))

    def choose(self, move: m.Bid | m.Pass) -> None:
        self._choices[move.player] = _Choice(move, self._game.app.now)

    def confirm(self, player: int) -> None:
        """Not so soon after the choice that it could be a double tap which slid to the next button."""
        choice = self._choices.get(player)
        if choice and self._game.app.now >= choice.at + GUARD:
            self._game.play(choice.move)

    def tidy(self) -> None:
        """Forget the choices that are old, and those that the auction has overtaken."""
        game = self._game
        self._choices = {
            player: choice
            for player, choice in self._choices.items()
            if game.app.now < choice.at + CHOICE_SECONDS and check(game.position, choice.move) is None
        }

    def due_in(self) -> float | None:
        return min((choice.at + CHOICE_SECONDS - self._game.app.now for choice in self._choices.values()), default=None)
