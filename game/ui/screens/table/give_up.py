"""Choosing who gives up."""

from functools import partial

from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.actions.debt import ask_to_give_up
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, back_button, panel


class WhoGivesUp(Sheet):
    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game = game

    def draw(self, c: Canvas) -> None:
        game = self.game
        panel(c, self.say("give-up.who"), "flag-variant")
        # Narrow, so that no turn of the stage lays the button that is held where one of these lay.
        for player, (seat, row) in enumerate(zip(game.seats, BODY.inset(85, 0).rows(4), strict=False)):
            out = game.position.players[player].out
            why = self.say("card.out") if out else self.say("give-up.computer") if seat.computer else None
            icon = theme.TOKENS[seat.token].icon
            button(c, f"who-{player}", row, seat.name, partial(ask_to_give_up, game, player), icon=icon, why=why)
        back_button(c, self)
