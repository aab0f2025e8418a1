"""A card that is drawn: it comes face down, turns over, and shows its picture."""

import math
from collections.abc import Iterator
from typing import Final

from game.draw.canvas import BOTTOM, TOP, Canvas
from game.draw.easing import ease, ease_out, span
from game.draw.geometry import Box
from game.rules import events as e
from game.rules.cards import DECKS, Deck
from game.text.words import Words
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screens.table.animations.effects import SIZE
from game.ui.sizes import Radius, Space, TextSize

_CARD: Final = Box(0, 0, *SIZE).inset(2, 6)
_BACK: Final = _CARD.middle(_CARD.h * 4 / 3, _CARD.h)
_PICTURE: Final = 224, 168
_DEALT: Final = 0.12
_TURNED: Final = 0.24
"""Shares of the card's time."""


def draw_card(c: Canvas, game: LiveGame, drawn: e.Drew, progress: float) -> None:
    if progress >= _TURNED:
        c.cached(_face, game.words, drawn.deck, drawn.card)
        return
    # Unseen, so that the front end has made the picture by the time that the card is turned.
    c.art(f"cards/{drawn.deck}-{drawn.card}", _CARD.middle(*_PICTURE), zoom=0.02)
    if progress < _DEALT:
        c.art(f"cards/{drawn.deck}", _BACK, 0.3 + 0.7 * ease_out(span(progress, 0, 0.8 * _DEALT)))
        return
    width = math.cos(ease(span(progress, _DEALT, _TURNED)) * math.pi)
    card = _CARD.middle(max(30, _BACK.w * width if width > 0 else -_CARD.w * width), _CARD.h)
    c.box(card, theme.CREAM, Radius.CARD)
    ink = theme.KINDS[drawn.deck].ink
    if width > 0:
        c.box(card.inset(Space.GAP), ink, Radius.CHIP)
    else:
        c.box(card.cut_top(50)[0], ink, Radius.CARD, TOP)


def _face(c: Canvas, words: Words, deck: Deck, number: int) -> None:
    look, own = theme.KINDS[deck], words.board.card(deck, number)
    c.box(_CARD.moved(0, 5), theme.DEEP, Radius.CARD)
    c.box(_CARD, theme.CREAM, Radius.CARD)
    top, rest = _CARD.cut_top(44 if own else 50)
    c.box(top, look.ink, Radius.CARD, TOP)
    spot, title = top.inset(Space.PAD, Space.TIGHT).cut_left(34, Space.LOOSE)
    c.icon(look.icon, spot.middle(34), look.colour)
    c.text(title, words.say(f"square.{deck}"), TextSize.HEADING, theme.WHITE, face="bold")
    if own:
        # The family's words may say anything, so what the card does has a place of its own.
        strip, rest = rest.cut_bottom(52)
        c.box(strip, look.colour, Radius.CARD, BOTTOM)
        c.text(strip.inset(Space.PAD, 0), words.effect(deck, number), TextSize.BODY, look.ink, "centre", "bold")
    spot, text = rest.inset(Space.PAD, Space.TIGHT).cut_left(_PICTURE[0], Space.PAD)
    c.art(f"cards/{deck}-{number}", spot.middle(*_PICTURE))
    c.text(text, own or words.card(deck, number), TextSize.LABEL, theme.INK, hyphens=True)


def warm_up(c: Canvas) -> Iterator[None]:
    for deck in DECKS:
        c.art(f"cards/{deck}", _BACK)
        yield
