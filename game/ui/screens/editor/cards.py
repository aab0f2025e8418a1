"""Family cards: a board's own words for the cards. What each card does stays, and is always shown."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from game.boards import MAX_CARD
from game.draw.canvas import TOP, Canvas
from game.draw.picture import Target
from game.rules.cards import CARDS, DECKS, NUMBERS, Deck
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.panels import BODY, TITLE, back_button, pager, panel

if TYPE_CHECKING:
    from game.ui.screens.editor.board_editor import BoardEditor

_SHORTER: Final = {"save": "editor.card-save", "repairs": "editor.card-repairs"}
"""The effects whose whole sentence has no room on a button."""


class CardList(Sheet):
    """A deck's cards by what they do. Those with the family's words are cream."""

    def __init__(self, editor: "BoardEditor") -> None:
        super().__init__(editor.app)
        self._editor = editor
        self.deck: Deck = DECKS[0]

    def draw(self, c: Canvas) -> None:
        say, board = self.say, self._editor.board
        words = Words(say, board)
        panel(c)
        for deck, tab in zip(DECKS, TITLE.columns(2), strict=True):
            choose: Callable[[], object] = partial(setattr, self, "deck", deck)
            widgets.choice(c, f"deck-{deck}", tab, say(f"square.{deck}"), deck == self.deck, choose)
        for number, cell in zip(NUMBERS, BODY.grid(4, 4, Space.TIGHT), strict=True):
            colour, ink = widgets.colours("cream" if board.card(self.deck, number) else "plain")
            target = Target(f"card-{number}", c.rect(cell), partial(self._open, number))
            face = widgets.press_area(c, target, cell, colour).inset(Space.HAIR)
            short = _SHORTER.get(CARDS[self.deck][number].effect)
            label = say(short) if short else words.effect(self.deck, number).rstrip(".")
            c.text(face, label, TextSize.NOTE, ink, "centre", "narrow", hyphens=True)
        back_button(c, self)

    def _open(self, number: int) -> None:
        self.app.open(CardEditor(self._editor, self.deck, number))


class CardEditor(Sheet):
    def __init__(self, editor: "BoardEditor", deck: Deck, number: int) -> None:
        super().__init__(editor.app)
        self._editor, self._deck, self.page = editor, deck, number - 1

    def _set(self, own: str) -> None:
        card = self._deck, self.page + 1
        others = [other for other in self._editor.board.cards if other[:2] != card]
        self._editor.save(cards=tuple(sorted(others + [(*card, own)] * bool(own))))

    def draw(self, c: Canvas) -> None:
        say, deck, number, board = self.say, self._deck, self.page + 1, self._editor.board
        words, own, look = Words(say, board), board.card(deck, number), theme.KINDS[deck]
        panel(c)
        pager(c, self, say("editor.family-card"), self.page, len(NUMBERS))
        buttons, card = BODY.cut_bottom(BUTTON, Space.GAP)
        c.box(card, theme.CREAM, Radius.CARD)
        top, rest = card.cut_top(56)
        c.box(top, look.ink, Radius.CARD, TOP)
        spot, title = top.inset(Space.PAD, Space.TIGHT).cut_left(36, Space.LOOSE)
        c.icon(look.icon, spot.middle(36), look.colour)
        c.text(title, say(f"square.{deck}"), TextSize.HEADING, theme.WHITE, face="bold")
        c.text(
            rest.inset(Space.WIDE, Space.LOOSE),
            words.card(deck, number),
            TextSize.LABEL,
            theme.INK,
            "centre",
            hyphens=True,
        )
        usual, write = buttons.columns((1, 1.4))
        why = None if own else say("editor.card-is-usual")
        button(c, "usual", usual, say("editor.usual-words"), partial(self._set, ""), why=why, size=TextSize.BODY)
        ask = partial(
            self._editor.ask, say("editor.card-why", effect=words.effect(deck, number)), own, self._set, MAX_CARD
        )
        button(c, "write", write, say("editor.own-words"), ask, "gold", icon="pencil", size=TextSize.BODY)
        back_button(c, self)
