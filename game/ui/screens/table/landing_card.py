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
    say, p, why = game.app.say, game.position, game.why_not(m.Buy())
    spot, beside = box.cut_right(_BUY, Space.GAP)
    owners, rest = (box if game.computer or why else beside).cut_top(_OWNERS, Space.HAIR)
    family_owners(c, owners.moved(0, Space.HAIR), p, lot, [seat.token for seat in game.seats])
    if game.computer:
        c.text(rest, say("deed.free"), TextSize.BODY, theme.INK, "centre")
    elif why:
        above, below = rest.rows(2, 0)
        _purchase_note(c, above, game, lot, theme.SLATE)
        c.text(below, why, TextSize.BODY, theme.RED, "centre", "bold")
    else:
        _purchase_note(c, rest, game, lot, theme.INK)
        buy, price = partial(game.app.open, actions.purchase.Purchase(game)), money(SQUARES[lot].price)
        button(c, "buy", spot.inset(2), say("deed.buy"), buy, "gold", note=price, size=TextSize.HEADING)


def _purchase_note(c: Canvas, box: Box, game: LiveGame, lot: int, ink: Colour) -> None:
    """It is left out where a group's name is too long, since the row of owners says the same."""
    note = actions.purchase.purchase_note(game.words, game.position, lot)
    if c.fits(box, note, TextSize.SMALL, "narrow", hyphens=True):
        c.text(box, note, TextSize.SMALL, ink, "centre", "narrow", hyphens=True)
