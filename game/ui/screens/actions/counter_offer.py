"""A counter-offer: the receiver changes the terms, and the maker, who alone can make an offer, confirms them."""

from functools import partial

from game.draw.canvas import Canvas
from game.rules import moves as m
from game.rules.position import Terms
from game.ui.live_game.game import LiveGame
from game.ui.live_game.offer_flow import Reply
from game.ui.screen import Sheet
from game.ui.screens.actions.scale import agree_button
from game.ui.screens.actions.terms import draw_handover
from game.ui.screens.actions.terms_editor import TermsEditor
from game.ui.screens.actions.trade import NewOffer, draw_put_forward
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import FOOTER, back_button, footer


class CounterOffer(TermsEditor):
    """The receiver's sheet."""

    def __init__(self, game: LiveGame, offer: Terms) -> None:
        super().__init__(game, offer, [offer.to], offer)
        self.offer, self.side = offer, game.seats[offer.to].side

    def _send(self) -> None:
        game = self.game
        if game.seats[self.offer.by].computer:
            game.offers.counter_computer(self.terms)
        else:
            self.app.open(Returned(game, self.terms, self.offer))

    def draw_heading(self, c: Canvas) -> None:
        self.name_heading(c, "trade.counter-to", self.offer.by)

    def draw_footer(self, c: Canvas) -> None:
        why = self.say("trade.change-first") if self.terms == self.offer else self.why_not(self.offer.to)
        label = self.say("trade.send-counter")
        agree_button(c, "confirm", footer(c, self), self.game, self.terms, label, self._send, "gold", why)


class CounterReview(TermsEditor):
    """The maker's sheet: accept the counter-offer as it is, or change it and offer that."""

    def __init__(self, game: LiveGame, counter: Terms, before: Terms) -> None:
        super().__init__(game, counter, [counter.to], before)
        self.counter, self.side = counter, game.seats[counter.by].side

    def back(self) -> None:
        """No to the counter-offer. The first offer, which a person has still to answer, is then off too."""
        super().back()
        if self.game.position.offer:
            self.game.play(m.Decline())

    def draw_heading(self, c: Canvas) -> None:
        self.name_heading(c, "trade.counter-from", self.counter.to)

    def draw_footer(self, c: Canvas) -> None:
        game, spot, why = self.game, footer(c, self, "trade.no"), self.why_not(self.terms.by)
        if self.terms == self.counter:
            label, accept = self.say("trade.accept-counter"), partial(game.offers.accept_counter, self.counter)
            agree_button(c, "confirm", spot, game, self.terms, label, accept, "cream", why)
        else:
            draw_put_forward(c, spot, game, self.terms, why)


class Returned(Sheet):
    """Hands a counter-offer back to the player who acts, since only they can make an offer."""

    def __init__(self, game: LiveGame, terms: Terms, before: Terms) -> None:
        super().__init__(game.app)
        self.game, self.terms, self.before, self.side = game, terms, before, game.seats[terms.to].side

    def _take_over(self) -> None:
        self.app.close_sheets()
        self.game.offers.put_aside()
        self.app.open(CounterReview(self.game, self.terms, self.before))

    def draw(self, c: Canvas) -> None:
        title = self.say("trade.hand-to", name=self.game.seats[self.terms.by].name)
        spot = draw_handover(
            c, self.game, self.terms.by, title, self.say("trade.counter-from", name=self.game.seats[self.terms.to].name)
        )
        button(
            c,
            "take-over",
            spot,
            self.say("trade.see-counter"),
            self._take_over,
            "gold",
            size=TextSize.HEADING,
            default=True,
        )
        back_button(c, self, FOOTER.middle(260, FOOTER.h), "common.cancel")


def open_reply(game: LiveGame, reply: Reply) -> None:
    """After a computer's no, the maker gets their draft back, with its counter-offer or its reason on top."""
    game.offers.reply = None
    game.app.open(NewOffer(game))
    if reply.counter:
        game.app.open(CounterReview(game, reply.counter, reply.terms))
    else:
        game.offers.say_no("news.remark", reply.terms.to, reply.advice)
