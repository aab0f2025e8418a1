"""Byte: making an offer."""

from collections.abc import Hashable
from functools import partial
from math import ceil

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.players import suggestions
from game.rules.landing import others
from game.rules.position import Terms
from game.rules.trade import terms_of
from game.text import money
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.actions.scale import agree_button
from game.ui.screens.actions.terms import GIVER_HEIGHT, draw_giver, draw_handover, gift, offer_text
from game.ui.screens.actions.terms_editor import TermsEditor
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import HOLD, button, hold_button
from game.ui.widgets.lots import chip
from game.ui.widgets.panels import FOOTER, TITLE, back_button, footer


class NewOffer(TermsEditor):
    def __init__(self, game: LiveGame) -> None:
        actor = game.position.actor
        partners = others(game.position, actor)
        super().__init__(game, game.offers.draft or Terms(actor, partners[0]), partners)
        offers = suggestions(game.position, game.computers.memory())
        self.suggested = [terms_of(game.position, offer) for offer in offers]

    @property
    def key(self) -> Hashable:
        return self.empty and bool(self.suggested)

    def back(self) -> None:
        self.game.offers.forget_draft()
        super().back()

    def draw_terms(self, c: Canvas, box: Box) -> None:
        if not (self.empty and self.suggested):
            super().draw_terms(c, box)
            return
        givers, box = box.cut_bottom(GIVER_HEIGHT, Space.TIGHT)
        for player, cell in zip((self.terms.by, self.terms.to), givers.columns(2), strict=True):
            draw_giver(c, cell, self.game, player)
        caption, box = box.cut_top(26)
        c.text(caption, self.say("trade.suggested"), TextSize.NOTE, theme.MIST, "centre")
        for index, (terms, row) in enumerate(zip(self.suggested, box.rows(3, Space.TIGHT), strict=False)):
            self._draw_suggestion(c, row, f"suggestion-{index}", terms)

    def _draw_suggestion(self, c: Canvas, box: Box, name: str, terms: Terms) -> None:
        game = self.game
        target = Target(name, c.rect(box), partial(setattr, self, "terms", terms))
        face = widgets.press_area(c, target, box, theme.SAND).inset(Space.SNUG, Space.TIGHT)
        gives, arrows, takes = face.columns((1, 0.15, 1), Space.TIGHT)
        c.icon("swap-horizontal", arrows.middle(32), theme.INK)
        for player, half in (terms.by, gives), (terms.to, takes):
            spot, half = half.cut_left(36, Space.SNUG)
            widgets.token(c, spot.middle(36), game.seats[player].token)
            lots, cash = gift(terms, player)
            rows = half.rows(2, Space.HAIR) if len(lots) + bool(cash) > 1 else [half.middle(half.w, 36)]
            if cash:
                c.text(rows.pop(), money(cash), TextSize.SMALL, theme.INK, face="bold")
            if len(lots) > len(rows):
                rows = rows[0].columns(len(lots), Space.HAIR) if cash else half.grid(ceil(len(lots) / 2), 2, Space.HAIR)
            for lot, cell in zip(lots, rows, strict=False):
                chip(c, cell, game.words, game.position, lot)

    def draw_heading(self, c: Canvas) -> None:
        if len(self.partners) == 1:
            self.name_heading(c, "trade.with", self.terms.to)
            return
        for partner, cell in zip(self.partners, TITLE.columns(len(self.partners), Space.SNUG), strict=True):
            self._draw_partner(c, cell, partner)

    def draw_footer(self, c: Canvas) -> None:
        draw_put_forward(c, footer(c, self), self.game, self.terms, self.why_not(self.terms.by))

    def _draw_partner(self, c: Canvas, box: Box, partner: int) -> None:
        seat = self.game.seats[partner]
        colour, ink = widgets.colours("cream" if partner == self.terms.to else "plain")
        target = Target(f"partner-{partner}", c.rect(box), partial(self.choose_partner, partner))
        spot, name = widgets.press_area(c, target, box, colour).inset(Space.GAP, 3).cut_left(42, Space.SNUG)
        widgets.token(c, spot.middle(42), seat.token)
        c.text(name, seat.name, TextSize.BODY, ink, face="bold", hyphens=True)


def draw_put_forward(c: Canvas, box: Box, game: LiveGame, terms: Terms, why: str | None) -> None:
    label, send = game.app.say("trade.put-forward"), partial(game.offers.put, terms)
    if game.seats[terms.to].computer:
        button(c, "confirm", box, label, lambda: game.app.open(LastLook(game, terms)), "gold", note="", why=why)
    elif not why and game.offers.scale(terms).loser == terms.by:
        hold_button(c, "confirm", box, label, game.app.say("common.hold"), send, HOLD, "danger")
    else:
        button(c, "confirm", box, label, send, "gold", note="", why=why)


class LastLook(Sheet):
    """A computer answers at once, so an offer to one is confirmed like any other spending."""

    def __init__(self, game: LiveGame, terms: Terms) -> None:
        super().__init__(game.app)
        self.game, self.terms = game, terms

    def draw(self, c: Canvas) -> None:
        game, terms = self.game, self.terms
        spot = draw_handover(
            c, game, terms.to, self.say("trade.with", name=game.seats[terms.to].name), offer_text(game, terms)
        )
        agree_button(c, "send", spot, game, terms, self.say("common.confirm"), partial(game.offers.put, terms), "gold")
        back_button(c, self, FOOTER.middle(260, FOOTER.h))
