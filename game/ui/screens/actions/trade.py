"""Byte: composing an offer or a counter-offer."""

from collections.abc import Set
from functools import partial

from msgspec.structs import replace

from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.landing import others
from game.rules.lots import check_bare
from game.rules.money import lots_of
from game.rules.position import Terms
from game.rules.trade import check_terms
from game.text import money
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.live_game.game import LiveGame, offer_of
from game.ui.picture import Target
from game.ui.screen import Sheet
from game.ui.screens.actions.lot_picker import LotPicker, Tile
from game.ui.screens.actions.terms import draw_gift, draw_handover, gift, summary
from game.ui.screens.common.keypad import Keypad
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.panels import BODY, FOOTER, TITLE, back_button, footer, heading, panel


class Trade(Sheet):
    """Composes an offer; or, for the receiver of one, a counter-offer."""

    def __init__(self, game: LiveGame, terms: Terms | None = None, before: Terms | None = None) -> None:
        """With `terms` that stand, it counters them. With those `before` too, it shows the maker a counter-offer."""
        super().__init__(game.app)
        p = game.position
        self.game, self.countering = game, terms is not None and before is None
        self.before, self.countered = before or terms, terms if before else None
        self.partners = others(p, p.actor) if terms is None else [terms.to]
        self.terms = terms or Terms(p.actor, self.partners[0])

    @property
    def marked(self) -> Set[int]:
        return {*self.terms.give, *self.terms.take}

    def tap_square(self, square: int) -> bool:
        p = self.game.position
        owner = p.owner[square]
        if owner is None or owner not in (self.terms.by, *self.partners):
            return False
        if why := self.game.words.refusal(check_bare(p, square)):
            self.app.tell(why)
            return True
        if owner != self.terms.by:
            self._choose(owner)
        self.toggle(square)
        return True

    def _choose(self, partner: int) -> None:
        if partner != self.terms.to:
            self.terms = replace(self.terms, to=partner, take=(), take_cash=0)

    def toggle(self, lot: int) -> None:
        side = "give" if self.game.position.owner[lot] == self.terms.by else "take"
        self.terms = replace(self.terms, **{side: tuple(sorted({lot} ^ set(getattr(self.terms, side))))})

    def _set_cash(self, player: int, amount: int) -> None:
        self.terms = replace(self.terms, **{"give_cash" if player == self.terms.by else "take_cash": amount})

    def _ask_cash(self, player: int) -> None:
        title, most = (
            self.say("trade.gives", name=self.game.seats[player].name),
            self.game.position.players[player].cash,
        )
        self.app.open(Keypad(self.app, title, gift(self.terms, player)[1], most, partial(self._set_cash, player)))

    def _send(self) -> None:
        game, terms = self.game, self.terms
        if self.countering and game.seats[terms.by].computer:
            game.counter(terms)
        elif self.countering:
            assert self.before is not None
            game.play(m.Decline())
            self.app.open(Returned(game, terms, self.before))
        elif terms == self.countered:
            # These are the receiver's own terms, so they need not be asked again.
            game.play(offer_of(terms))
            game.play(m.Accept())
        elif game.seats[terms.to].computer:
            self.app.open(LastLook(game, terms))
        else:
            game.play(offer_of(terms))

    def draw(self, c: Canvas) -> None:
        game, say, terms, p = self.game, self.say, self.terms, self.game.position
        me, other = (terms.to, terms.by) if self.countering else (terms.by, terms.to)
        panel(c)
        if len(self.partners) > 1:
            for partner, cell in zip(self.partners, TITLE.columns(len(self.partners), 6), strict=True):
                self._draw_partner(c, cell, partner)
        else:
            key = "trade.counter-to" if self.countering else "trade.counter-from" if self.countered else "trade.with"
            heading(c, TITLE.inset(8, 0), say(key, name=game.seats[other].name), "swap-horizontal")
        for player, name, column in zip((terms.by, terms.to), ("maker", "receiver"), BODY.columns(2), strict=True):
            buttons, card = column.cut_bottom(BUTTON, 6)
            draw_gift(c, card, game, terms, player, self.before)
            left, right = buttons.columns(2, 6)
            why = None if player in p.owner else say("trade.no-lots", name=game.seats[player].name)
            pick = partial(self._pick_lots, player)
            button(c, f"{name}-lots", left, say("trade.lots"), pick, icon="home-city", why=why)
            button(c, f"{name}-cash", right, say("trade.cash"), partial(self._ask_cash, player), icon="cash-multiple")
        why = game.words.refusal(check_terms(p, terms), me)
        if self.countering and terms == p.offer:
            why = say("trade.change-first")
        agrees = terms == self.countered
        label = say(
            "trade.send-counter" if self.countering else "trade.accept-counter" if agrees else "trade.put-forward"
        )
        spot = footer(c, self, "trade.no" if self.countered else "common.cancel")
        button(
            c,
            "confirm",
            spot,
            label,
            self._send,
            "cream" if agrees else "gold",
            note="",
            why=why,
            spends=agrees or self.countering,
        )

    def _pick_lots(self, player: int) -> None:
        self.app.open(TradeLots(self, player))

    def _draw_partner(self, c: Canvas, box: Box, partner: int) -> None:
        seat = self.game.seats[partner]
        colour, ink = widgets.colours("cream" if partner == self.terms.to else "plain")
        target = Target(f"partner-{partner}", c.rect(box), partial(self._choose, partner))
        spot, name = widgets.press_area(c, target, box, colour).inset(8, 3).cut_left(42, 6)
        widgets.token(c, spot.middle(42), seat.token)
        c.text(name, seat.name, 24, ink, face="bold", hyphens=True)


class TradeLots(LotPicker):
    def __init__(self, trade: Trade, player: int) -> None:
        super().__init__(trade.game, lots_of(trade.game.position, player))
        self.trade, self.player = trade, player

    def tile(self, lot: int) -> Tile:
        p = self.game.position
        note = self.say("deed.mortgaged-short") if p.mortgaged[lot] else money(SQUARES[lot].price)
        return Tile(lot, note, lot in self.trade.marked, self.game.words.refusal(check_bare(p, lot)))

    def toggle(self, lot: int) -> None:
        self.trade.toggle(lot)

    def draw(self, c: Canvas) -> None:
        below = self.draw_tiles(c, self.say("trade.gives", name=self.game.seats[self.player].name))
        c.text(below, self.say("trade.tap-board"), 21, theme.MIST, "centre")
        back_button(c, self, key="common.done")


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
        button(c, "send", spot, self.say("common.confirm"), send, "gold", size=30, spends=True)
        back_button(c, self, FOOTER.middle(260, FOOTER.h))


class Returned(Sheet):
    """Hands a counter-offer back to the player who acts, since only they can make an offer."""

    def __init__(self, game: LiveGame, terms: Terms, before: Terms) -> None:
        super().__init__(game.app)
        self.game, self.terms, self.before, self.side = game, terms, before, game.seats[terms.to].side

    def _take_over(self) -> None:
        self.back()
        self.app.open(Trade(self.game, self.terms, self.before))

    def draw(self, c: Canvas) -> None:
        title = self.say("trade.hand-to", name=self.game.seats[self.terms.by].name)
        spot = draw_handover(
            c, self.game, self.terms.by, title, self.say("trade.counter-from", name=self.game.seats[self.terms.to].name)
        )
        button(c, "take-over", spot, self.say("trade.see-counter"), self._take_over, "gold", size=30, free=True)
        back_button(c, self, FOOTER.middle(260, FOOTER.h), "common.cancel")
