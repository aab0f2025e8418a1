"""A counter-offer: the receiver changes the terms, and the maker, who alone can make an offer, confirms them."""

from functools import partial

from game.draw.canvas import Canvas
from game.rules import moves as m
from game.rules.position import Terms
from game.ui.live_game.game import LiveGame
from game.ui.live_game.offer_flow import offer_of
from game.ui.screen import Sheet
from game.ui.screens.actions.terms import draw_handover
from game.ui.screens.actions.terms_editor import TermsEditor
from game.ui.screens.actions.trade import put_forward
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import FOOTER, back_button, footer


class CounterOffer(TermsEditor):
    """The receiver's sheet."""

    def __init__(self, game: LiveGame, offer: Terms) -> None:
        super().__init__(game, offer, [offer.to], offer)
        self.offer = offer

    def _send(self) -> None:
        game = self.game
        if game.seats[self.offer.by].computer:
            game.offers.counter_computer(self.terms)
        else:
            game.play(m.Decline())
            self.app.open(Returned(game, self.terms, self.offer))

    def draw_heading(self, c: Canvas) -> None:
        self.name_heading(c, "trade.counter-to", self.offer.by)

    def draw_footer(self, c: Canvas) -> None:
        why = self.say("trade.change-first") if self.terms == self.offer else self.why_not(self.offer.to)
        label = self.say("trade.send-counter")
        button(c, "confirm", footer(c, self), label, self._send, "gold", note="", why=why, risk="spends")


class CounterReview(TermsEditor):
    """The maker's sheet: accept the counter-offer as it is, or change it and offer that."""

    def __init__(self, game: LiveGame, counter: Terms, before: Terms) -> None:
        super().__init__(game, counter, [counter.to], before)
        self.counter = counter

    def _accept(self) -> None:
        # These are the receiver's own terms, so they need not be asked again.
        self.game.play(offer_of(self.counter))
        self.game.play(m.Accept())

    def draw_heading(self, c: Canvas) -> None:
        self.name_heading(c, "trade.counter-from", self.counter.to)

    def draw_footer(self, c: Canvas) -> None:
        spot, why = footer(c, self, "trade.no"), self.why_not(self.terms.by)
        if self.terms == self.counter:
            label = self.say("trade.accept-counter")
            button(c, "confirm", spot, label, self._accept, "cream", note="", why=why, risk="spends")
        else:
            send = partial(put_forward, self.game, self.terms)
            button(c, "confirm", spot, self.say("trade.put-forward"), send, "gold", note="", why=why)


class Returned(Sheet):
    """Hands a counter-offer back to the player who acts, since only they can make an offer."""

    def __init__(self, game: LiveGame, terms: Terms, before: Terms) -> None:
        super().__init__(game.app)
        self.game, self.terms, self.before, self.side = game, terms, before, game.seats[terms.to].side

    def _take_over(self) -> None:
        self.back()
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
