"""Mortgaging and redeeming."""

from collections.abc import Set

from game.draw.canvas import Canvas
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.money import lots_of
from game.text.language import number
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.draft import Draft, Moves
from game.ui.screens.actions.lot_picker import LotPicker, Tile
from game.ui.widgets.panels import footer


class Mortgages(LotPicker):
    def __init__(self, game: LiveGame) -> None:
        super().__init__(game, lots_of(game.position, game.position.actor))
        self.draft = Draft(game)

    def _toggled(self, lot: int) -> Moves:
        move = m.Redeem(lot) if self.game.position.mortgaged[lot] else m.Mortgage(lot)
        return self.draft.without(move) if move in self.draft.moves else (*self.draft.moves, move)

    def tile(self, lot: int) -> Tile:
        mortgaged = self.game.position.mortgaged[lot]
        amount = -SQUARES[lot].redemption if mortgaged else SQUARES[lot].mortgage
        note = self.say("plan.redeem" if mortgaged else "plan.mortgage", amount=number(amount, signed=True))
        return Tile(lot, note, self.draft.after.mortgaged[lot] != mortgaged, self.draft.why_not(self._toggled(lot)))

    @property
    def marked(self) -> Set[int]:
        return {move.square for move in self.draft.moves}

    def toggle(self, lot: int) -> None:
        self.draft.become(self._toggled(lot))

    def draw(self, c: Canvas) -> None:
        self.draft.draw_total(c, self.draw_tiles(c, self.say("plan.mortgages")), footer(c, self), m.Mortgage)
