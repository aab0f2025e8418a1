"""Tips: the move that the strongest computer player would make, and why. One tap makes it."""

from collections.abc import Hashable, Set
from functools import partial
from typing import assert_never

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import moves as m
from game.rules import play
from game.rules.moves import Move
from game.rules.position import Terms
from game.rules.trade import terms_of
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.actions.debt import ask_to_give_up
from game.ui.screens.actions.scale import SCALE_HEIGHT, agree_button, draw_scale
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, footer, panel


class Tips(Sheet):
    glance = True

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game, self.player = game, game.position.decider if game.position.auction else game.player
        asked = game.position.copy()
        if asked.offer and self.player != asked.offer.to:
            asked.offer = None  # Its maker asks, and wants no answer on the other's behalf.
        self._thinking = game.tip(asked)

    @property
    def key(self) -> Hashable:
        return self._thinking.result is None

    @property
    def marked(self) -> Set[int]:
        if (advice := self._thinking.result) is None:
            return set()
        move = advice.move
        if isinstance(move, m.Offer):
            return {*move.give, *move.take}
        return set() if advice.square is None else {advice.square}

    def _move(self, move: Move) -> str:
        words = self.game.words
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
        if (advice := self._thinking.result) is None:
            c.text(BODY, self.say("auction.thinks"), TextSize.LABEL, theme.SLATE, "centre")
            footer(c, self, "common.close")
            return
        move, reason, note = BODY.inset(Space.WIDE, Space.PAD).rows((3, 2.4, 0.9))
        c.text(move, self._move(advice.move), TextSize.TITLE, theme.INK, "centre", "bold")
        c.text(reason, self.game.words.reason(advice), TextSize.LABEL, theme.INK, "centre", top=True)
        if terms := self._terms(advice.move):
            draw_scale(c, BODY.inset(Space.GAP).cut_bottom(SCALE_HEIGHT)[0], self.game, terms)
        else:
            c.text(note, self.say("tips.note"), TextSize.NOTE, theme.SLATE, "centre")
        self._draw_button(c, footer(c, self, "common.close"), advice.move)

    def _terms(self, move: Move) -> Terms | None:
        """The trade that the tip is about, if any."""
        p = self.game.position
        return (
            terms_of(p, move)
            if isinstance(move, m.Offer)
            else p.offer
            if isinstance(move, m.Accept | m.Decline)
            else None
        )

    def _draw_button(self, c: Canvas, box: Box, move: Move) -> None:
        game, label = self.game, self.say("tips.do")
        why = self.say("tips.wait") if game.seats[self.player].computer else None
        terms = self._terms(move)
        if isinstance(move, m.Offer) and terms:
            why = why or game.why_not(move)
            agree_button(c, "do", box, game, terms, label, partial(game.offers.put, terms), "gold", why)
        elif isinstance(move, m.Accept) and terms:
            agree_button(c, "do", box, game, terms, label, partial(game.play, move), "gold", why)
        else:
            action = (
                partial(ask_to_give_up, game, move.player) if isinstance(move, m.GiveUp) else partial(game.play, move)
            )
            button(c, "do", box, label, action, "gold", note=self._sum(move), why=why, risk="spends")

    def _sum(self, move: Move) -> str:
        """What the move does to the player's cash, if that is known beforehand."""
        before = self.game.position
        if not isinstance(move, m.Buy | m.Pay | m.LotMove):
            return ""
        after = before.copy()
        play(after, move, [])
        return money(after.players[self.player].cash - before.players[self.player].cash, signed=True)
