"""The card in the middle of a round: the square underfoot, magnified, and what there is to say or do about it."""

from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour
from game.draw.geometry import Box
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import QUEUE, SQUARES
from game.text import money
from game.text.news import Line
from game.ui import theme
from game.ui.board_view.corners import draw_postcard
from game.ui.board_view.holdings import holding_of
from game.ui.board_view.plots import RADIUS, Plot, draw_plot
from game.ui.live_game.game import LiveGame
from game.ui.screens import actions, info
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.lots import family_owners

_PICTURE: Final = 152
_EFFECT: Final = 30
_BUY: Final = 164
_OWNERS: Final = 34


def draw_landing(c: Canvas, box: Box, game: LiveGame, news: list[Line]) -> list[Line]:
    """Returns the news that the card has not told."""
    p, words = game.position, game.words
    square = p.players[p.turn].square
    c.box(box.inset(-2), theme.DEEP, Radius.CARD + 2)
    c.box(box, theme.CREAM, Radius.CARD)
    picture, rest = box.inset(Space.SNUG).cut_left(_PICTURE, Space.LOOSE)
    drawn = [event for event in game.news.events() if isinstance(event, e.Drew)]
    if drawn and drawn[-1].deck == SQUARES[square].kind:
        deck, number = drawn[-1].deck, drawn[-1].card
        text = words.card(deck, number)
        if own := words.board.card(deck, number):
            _family_card(c, box.inset(Space.GAP, Space.TIGHT), own, words.effect(deck, number), theme.KINDS[deck].ink)
            return [line for line in news if not line.text.endswith(text)]
        c.art(f"cards/{deck}-{number}", picture)
    else:
        plot = Plot(square, words.squares[square], holding_of(p, square, [seat.token for seat in game.seats]))
        c.box(picture.inset(-1.5), theme.HEDGE, RADIUS + 1.5)
        if square % 10:
            on_the_button = not (game.computer or game.why_not(m.Buy()))
            c.cached(draw_plot, picture, plot, words.say, not on_the_button)
        else:
            c.cached(draw_postcard, picture, plot, words.say)
        if SQUARES[square].price and p.owner[square] is None:
            _for_sale(c, rest, game, square)
            return news
        text = news[-1].text if news and square != QUEUE else _about(game, square)
    c.text(rest, text, TextSize.BODY, theme.INK, "centre")
    return [line for line in news if not line.text.endswith(text)]


def _family_card(c: Canvas, box: Box, own: str, effect: str, ink: Colour) -> None:
    """What the card does has a line of its own, so that long words never push it out."""
    line, rest = box.cut_bottom(_EFFECT)
    c.text(rest, own, TextSize.BODY, theme.INK, "centre", "narrow", hyphens=True)
    c.text(line, effect, TextSize.BODY, ink, "centre", "bold")


def _about(game: LiveGame, square: int) -> str:
    p, words = game.position, game.words
    if p.players[p.turn].queue is not None:
        return words.say("about.waiting")
    owner = p.owner[square]
    return (
        info.deed.about_square(words, p, square) if owner is None else words.say("deed.owner", name=words.names[owner])
    )


def _for_sale(c: Canvas, box: Box, game: LiveGame, lot: int) -> None:
    if game.computer or game.why_not(m.Buy()):
        _about_the_group(c, box, game, lot)
        return
    spot, rest = box.cut_right(_BUY, Space.GAP)
    _about_the_group(c, rest, game, lot)
    buy, price = partial(game.app.open, actions.purchase.Purchase(game)), money(SQUARES[lot].price)
    button(c, "buy", spot.inset(2), game.app.say("deed.buy"), buy, "gold", note=price, size=TextSize.HEADING)


def _about_the_group(c: Canvas, box: Box, game: LiveGame, lot: int) -> None:
    """Who has the rest of it, and what buying would do or why it can't be done."""
    say, p = game.app.say, game.position
    owners, rest = box.cut_top(_OWNERS, Space.HAIR)
    family_owners(c, owners.moved(0, Space.HAIR), p, lot, [seat.token for seat in game.seats])
    if game.computer:
        c.text(rest, say("deed.free"), TextSize.BODY, theme.INK, "centre")
        return
    if why := game.why_not(m.Buy()):
        rest, below = rest.rows(2, 0)
        c.text(below, why, TextSize.BODY, theme.RED, "centre", "bold")
    note = actions.purchase.purchase_note(game.words, p, lot)
    if c.fits(rest, note, TextSize.SMALL, "narrow", hyphens=True):  # Else the row of owners says it.
        c.text(rest, note, TextSize.SMALL, theme.SLATE if why else theme.INK, "centre", "narrow", hyphens=True)
