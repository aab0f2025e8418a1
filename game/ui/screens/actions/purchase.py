"""Buying the lot underfoot."""

from game.draw.canvas import Canvas
from game.rules import Position
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.lots import completed_groups
from game.text import money
from game.text.words import Words
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screens.info.deed import Deed
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import footer


def purchase_note(words: Words, p: Position, lot: int) -> str:
    """What buying the lot would do for the player on turn."""
    family = SQUARES[lot].family
    have = sum(p.owner[other] == p.turn for other in family)
    key = "deed.completes" if completed_groups(p, p.turn, (lot,)) else "deed.you-have"
    return words.say(key, group=words.family(lot), have=have, of=len(family))


class Purchase(Deed):
    glance = False

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game, game.position.players[game.position.turn].square)
        self.side = None

    def draw(self, c: Canvas) -> None:
        game, say, p = self.game, self.say, self.game.position
        price = SQUARES[self.square].price
        status = self._draw_deed(c)
        assert status is not None
        above, below = status.rows(2, 0)
        c.text(above, purchase_note(game.words, p, self.square), TextSize.BODY, theme.INK, "centre", "bold")
        c.text(
            below,
            say("deed.cash-left", amount=money(p.players[p.turn].cash - price)),
            TextSize.BODY,
            theme.SLATE,
            "centre",
        )
        label, why = say("deed.buy-for", amount=money(price)), game.why_not(m.Buy())
        button(c, "confirm", footer(c, self), label, lambda: game.play(m.Buy()), "gold", why=why, risk="spends")
