"""Byte: composing an offer, handing the tablet over, and answering."""

from collections.abc import Set
from functools import partial

from msgspec.structs import replace

from game.rules import moves as m
from game.rules.board import GROUPS, SQUARES
from game.rules.landing import others
from game.rules.lots import check_bare
from game.rules.money import lots_of
from game.rules.position import Terms
from game.rules.trade import check_terms
from game.text import money
from game.ui import theme, widgets
from game.ui.app import Sheet
from game.ui.canvas import TOP, Canvas
from game.ui.geometry import Box
from game.ui.picture import Target
from game.ui.screens.keypad import Keypad
from game.ui.screens.lots import FAMILIES, LotPicker, Tile, by_family, chip
from game.ui.screens.parts import BODY, FOOTER, TITLE, back_button, footer, heading, panel
from game.ui.sitting import Sitting, offer_of
from game.ui.widgets import BUTTON, button


def _gift(terms: Terms, player: int) -> tuple[tuple[int, ...], int]:
    return (terms.give, terms.give_cash) if player == terms.by else (terms.take, terms.take_cash)


def _draw_gift(c: Canvas, box: Box, game: Sitting, terms: Terms, giver: int) -> None:
    """What one side gives, and the groups that it completes for the other."""
    p, words, say = game.position, game.words, game.app.say
    lots, cash = _gift(terms, giver)
    taker = terms.to if giver == terms.by else terms.by
    look = theme.TOKENS[game.seats[giver].token]
    c.box(box, theme.SAND, 12)
    top, rest = box.cut_top(44)
    c.box(top, look.colour, 12, TOP)
    spot, title = top.inset(8, 2).cut_left(32, 6)
    c.icon(look.icon, spot.middle(32), look.ink)
    c.text(title, say("trade.gives", name=words.names[giver]), 24, look.ink, face="bold")
    rest = rest.inset(6)

    kept = set(lots_of(p, taker)) - set(_gift(terms, taker)[0]) | set(lots)
    whole = [words.family(group[0]) for group in GROUPS if kept.issuperset(group) and not set(group).isdisjoint(lots)]
    if whole:
        note, rest = rest.cut_bottom(50, 4)
        c.box(note, theme.GREEN, 8)
        key = "trade.completes" if len(whole) <= 2 else "trade.completes-many"
        text = say(key, name=words.names[taker], groups=", ".join(whole), count=len(whole))
        c.text(note.inset(6, 1), text, 20, theme.WHITE, "centre", "bold")
    if not lots and not cash:
        c.text(rest, say("common.nothing").capitalize(), 23, theme.SLATE, "centre")
    if cash:
        line, rest = rest.cut_top(40, 2) if lots else (rest, rest)
        c.text(line, money(cash), 30, theme.INK, "centre", "bold")
    chips: list[tuple[int, str | None]] = [(lot, None) for lot in by_family(lots)]
    room = int(rest.h // 27)
    if len(chips) > 2 * room:
        # Too many to name: count them by group. Each one is lit on the board.
        counts = ((family, sum(lot in lots for lot in family)) for family in FAMILIES)
        chips = [(family[0], say("common.page", page=count, pages=len(family))) for family, count in counts if count]
    if chips:
        columns = 1 if len(chips) <= room else 2
        rows = -(-len(chips) // columns)
        for (lot, label), cell in zip(
            chips, rest.cut_top(min(rest.h, 50 * rows))[0].grid(columns, rows, 3), strict=False
        ):
            chip(c, cell, words, p, lot, label)


class Trade(Sheet):
    """Composes an offer; or, for the receiver of one, a counter-offer."""

    def __init__(self, game: Sitting, terms: Terms | None = None, *, countering: bool = False) -> None:
        super().__init__(game.app)
        p = game.position
        self.game, self.countering, self.returned = game, countering, terms is not None and not countering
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
        self.app.open(Keypad(self.app, title, _gift(self.terms, player)[1], most, partial(self._set_cash, player)))

    def _send(self) -> None:
        game, terms = self.game, self.terms
        if not self.countering:
            game.play(offer_of(terms))
        elif game.seats[terms.by].computer:
            game.counter(terms)
        else:
            game.play(m.Decline())
            self.app.open(Returned(game, terms))

    def draw(self, c: Canvas) -> None:
        game, say, terms, p = self.game, self.say, self.terms, self.game.position
        me, other = (terms.to, terms.by) if self.countering else (terms.by, terms.to)
        panel(c)
        if len(self.partners) > 1:
            for partner, cell in zip(self.partners, TITLE.columns(len(self.partners), 6), strict=True):
                self._draw_partner(c, cell, partner)
        else:
            key = "trade.counter-to" if self.countering else "trade.counter-from" if self.returned else "trade.with"
            heading(c, TITLE.inset(8, 0), say(key, name=game.seats[other].name), "swap-horizontal")
        for player, name, column in zip((me, other), ("mine", "theirs"), BODY.columns(2), strict=True):
            buttons, card = column.cut_bottom(BUTTON, 6)
            _draw_gift(c, card, game, terms, player)
            left, right = buttons.columns(2, 6)
            why = None if player in p.owner else say("trade.no-lots", name=game.seats[player].name)
            pick = partial(self._pick_lots, player)
            button(c, f"{name}-lots", left, say("trade.lots"), pick, icon="home-city", why=why)
            button(c, f"{name}-cash", right, say("trade.cash"), partial(self._ask_cash, player), icon="cash-multiple")
        why = game.words.refusal(check_terms(p, terms), me)
        if self.countering and terms == p.offer:
            why = say("trade.change-first")
        label = say("trade.send-counter" if self.countering else "trade.put-forward")
        button(c, "confirm", footer(c, self), label, self._send, "gold", note="", why=why, spends=True)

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


def _draw_handover(c: Canvas, game: Sitting, player: int, title: str, label: str, action: widgets.Action) -> None:
    """The button lies in the middle, where no turn of the stage brings a confirmation."""
    panel(c)
    widgets.token(c, Box.around((280, 72), 104), game.seats[player].token)
    c.text(Box(20, 132, 520, 92), title, 36, align="centre", face="bold")
    button(c, "take-over", c.area.middle(340, 96), label, action, "gold", size=30, free=True)


class Returned(Sheet):
    """Hands a counter-offer back to the player who acts, since only they can make an offer."""

    def __init__(self, game: Sitting, terms: Terms) -> None:
        super().__init__(game.app)
        self.game, self.terms, self.side = game, terms, game.seats[terms.to].side

    def _take_over(self) -> None:
        self.back()
        self.app.open(Trade(self.game, self.terms))

    def draw(self, c: Canvas) -> None:
        title = self.say("trade.hand-to", name=self.game.seats[self.terms.by].name)
        _draw_handover(c, self.game, self.terms.by, title, self.say("trade.see-counter"), self._take_over)
        back_button(c, self, FOOTER.middle(260, FOOTER.h), "common.cancel")


def draw_offer(c: Canvas, game: Sitting, terms: Terms) -> None:
    """The stage while an offer stands, and has not been put aside."""
    say, maker, receiver = game.app.say, game.seats[terms.by], game.seats[terms.to]
    if game.answering or receiver.computer:
        _draw_answer(c, game, terms)
        return
    title = say("trade.wants" if maker.computer else "trade.hand-to", name=receiver.name, other=maker.name)
    _draw_handover(c, game, terms.to, title, say("trade.see"), lambda: setattr(game, "answering", True))
    give, take = game.words.goods(terms.give, terms.give_cash), game.words.goods(terms.take, terms.take_cash)
    summary = say("news.offered", name=maker.name, other=receiver.name, give=give, take=take)
    c.text(Box(30, 344, 500, 116), summary, 23, theme.MIST, "centre")
    if not maker.computer:
        left, right = FOOTER.columns(2)
        button(c, "aside", left, say("trade.aside"), lambda: setattr(game, "aside", True))
        button(c, "withdraw", right, say("trade.withdraw"), lambda: game.play(m.Withdraw()))


def _draw_answer(c: Canvas, game: Sitting, terms: Terms) -> None:
    say, maker, receiver = game.app.say, game.seats[terms.by], game.seats[terms.to]
    panel(c)
    later, title = TITLE.cut_right(110, 8)
    heading(c, title.inset(8, 0), say("trade.asks", name=maker.name), token=maker.token)
    after, gifts = BODY.cut_bottom(30, 4)
    for player, column in zip((terms.by, terms.to), gifts.columns(2), strict=True):
        _draw_gift(c, column, game, terms, player)
    if receiver.computer:
        c.text(FOOTER, say("trade.considers", name=receiver.name), 26, theme.MIST, "centre")
        return
    left = game.position.players[terms.to].cash + terms.give_cash - terms.take_cash
    c.text(after, say("trade.cash-after", name=receiver.name, amount=money(left)), 21, theme.MIST, "centre")
    button(c, "back", later, say("common.back"), lambda: setattr(game, "answering", False), icon="arrow-left")
    no, counter, yes = FOOTER.columns(3)
    button(c, "decline", no, say("trade.no"), lambda: game.play(m.Decline()), "cream", icon="close-thick")
    button(c, "counter", counter, say("trade.counter"), lambda: game.app.open(Trade(game, terms, countering=True)))
    button(c, "accept", yes, say("trade.yes"), lambda: game.play(m.Accept()), "gold", icon="check-bold", spends=True)
