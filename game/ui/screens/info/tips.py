"""Tips: the move that the strongest computer player would make, and why. It does nothing by itself."""

from collections.abc import Set
from typing import assert_never

from game.draw.canvas import Canvas
from game.rules import moves as m
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.panels import BODY, back_button, panel


class Tips(Sheet):
    glance = True

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game, self.player = game, game.player
        asked = game.position.copy()
        if asked.offer and self.player != asked.offer.to:
            asked.offer = None  # Its maker asks, and wants no answer on the other's behalf.
        self.advice = game.advice("hard", asked)

    @property
    def marked(self) -> Set[int]:
        move = self.advice.move
        if isinstance(move, m.Offer):
            return {*move.give, *move.take}
        return set() if self.advice.square is None else {self.advice.square}

    def _move(self) -> str:
        words, move = self.game.words, self.advice.move
        values: dict[str, str] = {}
        match move:
            case m.Offer():
                give, take = words.goods(move.give, move.give_cash), words.goods(move.take, move.take_cash)
                values = {"name": words.names[move.to], "give": give, "take": take}
            case m.Build() | m.Sell() | m.Mortgage() | m.Redeem():
                values = {"lot": words.squares[move.square]}
            case m.Buy():
                values = {"lot": words.squares[self.game.position.players[self.player].square]}
            case m.Bid():
                values = {"amount": money(move.amount)}
            case m.Throw() | m.UseCard() | m.Pay() | m.End() | m.Accept() | m.Decline() | m.Withdraw() | m.Pass():
                pass
            case m.GiveUp() | m.TimeUp() | m.CountUp():
                pass
            case _:
                assert_never(move)
        return self.say(f"move.{move.__struct_config__.tag}", **values)

    def draw(self, c: Canvas) -> None:
        panel(c, self.say("tips.title", name=self.game.seats[self.player].name), "lightbulb-on")
        c.box(BODY, theme.CREAM, Radius.CARD)
        move, reason, note = BODY.inset(Space.WIDE, Space.PAD).rows((3, 2.4, 0.9))
        c.text(move, self._move(), TextSize.TITLE, theme.INK, "centre", "bold")
        c.text(reason, self.game.words.reason(self.advice), TextSize.LABEL, theme.INK, "centre", top=True)
        c.text(note, self.say("tips.note"), TextSize.NOTE, theme.SLATE, "centre")
        back_button(c, self, key="common.close")
