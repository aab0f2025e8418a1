"""Putting the terms of a trade together, by the buttons or by tapping the board."""

from collections.abc import Sequence, Set
from functools import partial

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules.board import SQUARES
from game.rules.lots import check_bare
from game.rules.money import lots_of
from game.rules.position import Terms
from game.rules.trade import check_terms
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.actions.lot_picker import LotPicker, Tile
from game.ui.screens.actions.scale import SCALE_HEIGHT, draw_scale
from game.ui.screens.actions.terms import draw_gift, gift
from game.ui.screens.common.keypad import Keypad
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.panels import BODY, TITLE, back_button, heading, panel


class TermsEditor(Sheet):
    def __init__(self, game: LiveGame, terms: Terms, partners: Sequence[int], before: Terms | None = None) -> None:
        """The trade may be with any of the `partners`. Where the terms differ from those `before`, it shows."""
        super().__init__(game.app)
        self.game, self.terms, self.partners, self.before = game, terms, partners, before

    def draw_heading(self, c: Canvas) -> None:
        raise NotImplementedError

    def draw_footer(self, c: Canvas) -> None:
        raise NotImplementedError

    def why_not(self, you: int) -> str | None:
        return self.game.words.refusal(check_terms(self.game.position, self.terms), you)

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
            self.choose_partner(owner)
        self.toggle(square)
        return True

    def choose_partner(self, partner: int) -> None:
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
        keypad = Keypad(self.app, title, gift(self.terms, player)[1], most, partial(self._set_cash, player))
        keypad.side = self.side
        self.app.open(keypad)

    def draw(self, c: Canvas) -> None:
        game, say, terms, p = self.game, self.say, self.terms, self.game.position
        panel(c)
        self.draw_heading(c)
        buttons, rest = BODY.cut_bottom(BUTTON, Space.SNUG)
        self.draw_terms(c, rest)
        for player, name, pair in zip((terms.by, terms.to), ("maker", "receiver"), buttons.columns(2), strict=True):
            left, right = pair.columns(2, Space.SNUG)
            why = None if player in p.owner else say("trade.no-lots", name=game.seats[player].name)
            pick = partial(self._pick_lots, player)
            button(c, f"{name}-lots", left, say("trade.lots"), pick, icon="home-city", why=why)
            button(c, f"{name}-cash", right, say("trade.cash"), partial(self._ask_cash, player), icon="cash-multiple")
        self.draw_footer(c)

    @property
    def empty(self) -> bool:
        return self.terms == Terms(self.terms.by, self.terms.to)

    def draw_terms(self, c: Canvas, box: Box) -> None:
        if not self.empty:
            scale, box = box.cut_top(SCALE_HEIGHT, Space.SNUG)
            draw_scale(c, scale, self.game, self.terms)
        for player, card in zip((self.terms.by, self.terms.to), box.columns(2), strict=True):
            draw_gift(c, card, self.game, self.terms, player, self.before)

    def name_heading(self, c: Canvas, key: str, player: int) -> None:
        heading(c, TITLE.inset(Space.GAP, 0), self.say(key, name=self.game.seats[player].name), "swap-horizontal")

    def _pick_lots(self, player: int) -> None:
        self.app.open(TradeLots(self, player))


class TradeLots(LotPicker):
    def __init__(self, trade: TermsEditor, player: int) -> None:
        super().__init__(trade.game, lots_of(trade.game.position, player))
        self.trade, self.player, self.side = trade, player, trade.side

    def tile(self, lot: int) -> Tile:
        p = self.game.position
        note = self.say("deed.mortgaged-short") if p.mortgaged[lot] else money(SQUARES[lot].price)
        return Tile(lot, note, lot in self.trade.marked, self.game.words.refusal(check_bare(p, lot)))

    def toggle(self, lot: int) -> None:
        self.trade.toggle(lot)

    def draw(self, c: Canvas) -> None:
        below = self.draw_tiles(c, self.say("trade.gives", name=self.game.seats[self.player].name))
        c.text(below, self.say("trade.tap-board"), TextSize.SMALL, theme.MIST, "centre")
        back_button(c, self, key="common.done")
