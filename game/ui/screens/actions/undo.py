"""Angre. A trade or a giving-up is undone only when all those concerned agree."""

from functools import partial
from math import ceil

from game.draw.canvas import Canvas
from game.draw.picture import Target
from game.rules.events import Bargained
from game.text.news import undo_text
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.actions.terms import draw_gift
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON
from game.ui.widgets.panels import BODY, FOOTER, back_button, panel


def ask_to_undo(game: LiveGame) -> None:
    if not game.match.concerned:
        game.undo()
    elif not isinstance(game.app.sheet, UndoByAgreement):
        game.app.open(UndoByAgreement(game))


class UndoByAgreement(Sheet):
    pauses = True

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        assert game.match.undoable is not None
        self.game, self.concerned, self.deal = game, game.match.concerned, game.match.undoable.deal
        self.agreed = {player for player in self.concerned if game.seats[player].computer}

    def _toggle(self, player: int) -> None:
        self.agreed ^= {player}
        if self.agreed == set(self.concerned):
            self.game.undo()

    def draw(self, c: Canvas) -> None:
        say, rows = self.say, ceil(len(self.concerned) / 2)
        panel(c, say("undo.ask"), "undo-variant")
        answers, rest = BODY.cut_bottom(rows * (BUTTON + Space.LOOSE), Space.TIGHT)
        note, card = rest.cut_bottom(36, Space.TIGHT)
        if isinstance(self.deal, Bargained):
            terms = self.deal.terms
            for player, column in zip((terms.by, terms.to), card.columns(2), strict=True):
                draw_gift(c, column, self.game, terms, player)
        else:
            c.box(card, theme.CREAM, Radius.CARD)
            flag, what = card.inset(Space.WIDE, Space.PAD).rows(2, 0)
            c.icon("flag-variant", flag.middle(min(96, flag.h)), theme.BUTTON)
            c.text(what, undo_text(self.game.words, self.game.match), TextSize.TITLE, theme.INK, "centre", "bold")
        c.text(note, say("undo.all-agree"), TextSize.SMALL, theme.MIST, "centre")
        for player, cell in zip(self.concerned, answers.grid(2, rows), strict=False):
            seat, agreed = self.game.seats[player], player in self.agreed
            why = say("undo.computer-agrees", name=seat.name) if seat.computer else None
            target = Target(f"agree-{player}", c.rect(cell), partial(self._toggle, player), why, "weighty", seat=player)
            colour, ink = widgets.colours("cream" if agreed else "plain")
            spot, face = widgets.press_area(c, target, cell, colour).inset(Space.LOOSE, 4).cut_left(46, Space.GAP)
            widgets.token(c, spot.middle(46), seat.token)
            tick, face = face.cut_right(32, Space.TIGHT)
            c.icon("check-circle" if agreed else "circle-outline", tick.middle(32), ink)
            c.text(face, say("undo.agrees", name=seat.name), TextSize.BODY, ink, face="bold")
        back_button(c, self, FOOTER.middle(260, FOOTER.h), "common.cancel")
