"""Byte: making an offer."""

from functools import partial

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.rules.landing import others
from game.rules.position import Terms
from game.ui import widgets
from game.ui.live_game.game import LiveGame
from game.ui.live_game.offer_flow import offer_of
from game.ui.screen import Sheet
from game.ui.screens.actions.terms import draw_handover, summary
from game.ui.screens.actions.terms_editor import TermsEditor
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import FOOTER, TITLE, back_button, footer


class NewOffer(TermsEditor):
    def __init__(self, game: LiveGame) -> None:
        actor = game.position.actor
        partners = others(game.position, actor)
        super().__init__(game, Terms(actor, partners[0]), partners)

    def draw_heading(self, c: Canvas) -> None:
        if len(self.partners) == 1:
            self.name_heading(c, "trade.with", self.terms.to)
            return
        for partner, cell in zip(self.partners, TITLE.columns(len(self.partners), Space.SNUG), strict=True):
            self._draw_partner(c, cell, partner)

    def draw_footer(self, c: Canvas) -> None:
        send, why = partial(put_forward, self.game, self.terms), self.why_not(self.terms.by)
        button(c, "confirm", footer(c, self), self.say("trade.put-forward"), send, "gold", note="", why=why)

    def _draw_partner(self, c: Canvas, box: Box, partner: int) -> None:
        seat = self.game.seats[partner]
        colour, ink = widgets.colours("cream" if partner == self.terms.to else "plain")
        target = Target(f"partner-{partner}", c.rect(box), partial(self.choose_partner, partner))
        spot, name = widgets.press_area(c, target, box, colour).inset(Space.GAP, 3).cut_left(42, Space.SNUG)
        widgets.token(c, spot.middle(42), seat.token)
        c.text(name, seat.name, TextSize.BODY, ink, face="bold", hyphens=True)


def put_forward(game: LiveGame, terms: Terms) -> None:
    if game.seats[terms.to].computer:
        game.app.open(LastLook(game, terms))
    else:
        game.play(offer_of(terms))


class LastLook(Sheet):
    """A computer answers at once, so an offer to one is confirmed like any other spending."""

    def __init__(self, game: LiveGame, terms: Terms) -> None:
        super().__init__(game.app)
        self.game, self.terms = game, terms

    def draw(self, c: Canvas) -> None:
        game, terms = self.game, self.terms
        spot = draw_handover(
            c, game, terms.to, self.say("trade.with", name=game.seats[terms.to].name), summary(game, terms)
        )
        send = partial(game.play, offer_of(terms))
        button(c, "send", spot, self.say("common.confirm"), send, "gold", size=TextSize.HEADING, risk="spends")
        back_button(c, self, FOOTER.middle(260, FOOTER.h))
