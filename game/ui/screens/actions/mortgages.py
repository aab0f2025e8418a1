"""Mortgaging and redeeming."""

from collections.abc import Set

from game.draw.canvas import Canvas
from game.rules import legal_moves
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.money import lots_of
from game.text.language import number
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.draft import Draft, Moves
from game.ui.screens.actions.lot_picker import LotPicker, Tile
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import button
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

    def _suggest(self) -> None:
        """Add the mortgages that the strongest computer player would take for the debt."""
        while self.draft.after.players[self.draft.after.actor].cash < self.draft.after.debts[0].amount:
            asked = self.draft.after.copy()
            asked.offer = None
            move = self.game.advice("hard", asked).move
            if not isinstance(move, m.Mortgage):
                mortgages = [move for move in legal_moves(asked) if isinstance(move, m.Mortgage)]
                if not mortgages:
                    return
                move = mortgages[0]
            self.draft.become((*self.draft.moves, move))

    def draw(self, c: Canvas) -> None:
        below, spot = self.draw_tiles(c, self.say("plan.mortgages")), footer(c, self)
        if self.game.position.debts:
            middle, spot = spot.columns((1, 1.7))
            button(c, "suggest", middle, self.say("plan.suggest"), self._suggest, size=TextSize.BODY)
        self.draft.draw_total(c, below, spot)
