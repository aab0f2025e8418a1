"""The auction: the lot in the middle, and a paddle of buttons in each player's corner."""

from functools import partial
from typing import Final

from game.draw.canvas import TOP, Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.rules import check
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.lots import completed_groups
from game.rules.position import Auction
from game.text import money
from game.text.sums import short_sums
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.live_game.bidding import RAISES
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.undo import ask_to_undo
from game.ui.screens.table.menu import Menu
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, ButtonStyle, button, nothing
from game.ui.widgets.lots import band

_PADDLE: Final = 248
_LOT: Final = 370
"""The sides of the squares, in their own units."""


def draw_auction(c: Canvas, game: LiveGame) -> Canvas:
    """Over the sea. Returns the canvas of the lot."""
    auction = game.position.auction
    assert auction is not None
    sea = layout.table(c.area).sea.inset(Space.TIGHT)
    side = min(_PADDLE * 1.3, (min(sea.w, sea.h) - Space.TIGHT) / 2)
    left, right, top, bottom = sea.x, sea.right - side, sea.y, sea.bottom - side
    corners = (left, bottom), (left, top), (right, top), (right, bottom)
    lot = c.facing(sea.middle(min(_LOT * 1.15, max(sea.w, sea.h) - 2 * (side + Space.GAP))), game.side, _LOT)
    _draw_lot(lot, game, auction)
    for player, corner in enumerate(layout.card_corners(tuple(seat.side for seat in game.seats))):
        if not game.position.players[player].out:
            paddle = c.facing(Box(*corners[corner], side, side), game.seats[player].side, _PADDLE)
            _draw_paddle(paddle, game, auction, player)
    return lot


def _draw_lot(c: Canvas, game: LiveGame, auction: Auction) -> None:
    say, app = game.app.say, game.app
    c.box(c.area, theme.DEEP, Radius.PANEL)
    title, rest = c.area.inset(Space.LOOSE).cut_top(46, Space.TIGHT)
    if (seconds := game.turn_limit.seconds_left) is not None:
        timer, title = title.cut_right(84)
        c.icon("timer-sand", timer.cut_left(32)[0].middle(30), theme.MIST)
        c.text(timer.cut_left(34)[1], str(seconds), TextSize.LABEL, face="bold")
    spot, title = title.inset(Space.TIGHT, 0).cut_left(40, Space.LOOSE)
    c.icon("gavel", spot.middle(40), theme.GOLD)
    c.text(title, say("auction.title"), TextSize.HEADING, face="bold")
    buttons, card = (Box(0, 0, 0, 0), rest) if game.demo else rest.cut_bottom(BUTTON + Space.TIGHT, Space.GAP)
    c.box(card, theme.CREAM, Radius.CARD)
    top, card = card.cut_top(48)
    band(c, top, game.words, auction.square, TextSize.LABEL)
    price, amount, leader = card.inset(Space.PAD, Space.SNUG).rows((1, 2.1, 1.3), 0)
    listed = say("auction.price", amount=money(SQUARES[auction.square].price))
    c.text(price, listed, TextSize.SMALL, theme.SLATE, "centre")
    if auction.leader is None:
        c.text(amount, say("auction.no-bid"), TextSize.TITLE, theme.INK, "centre", "bold")
        c.text(leader, say("auction.all-may"), TextSize.SMALL, theme.SLATE, "centre")
    else:
        seat = game.seats[auction.leader]
        look = theme.TOKENS[seat.token]
        c.text(amount, money(auction.bid), TextSize.DISPLAY, theme.INK, "centre", "bold")
        c.box(leader, look.colour, Radius.CHIP)
        c.text(
            leader.inset(Space.GAP, 0), say("auction.leads", name=seat.name), TextSize.BODY, look.ink, "centre", "bold"
        )
    if not game.demo:
        menu, undo = buttons.columns(2)
        button(c, "menu", menu, say("wing.menu"), lambda: app.open(Menu(game)), icon="menu")
        why = None if game.match.undoable else say("undo.bidding")
        button(
            c, "undo", undo, say("wing.undo"), partial(ask_to_undo, game), icon="undo-variant", why=why, risk="weighty"
        )


def _draw_paddle(c: Canvas, game: LiveGame, auction: Auction, player: int) -> None:
    say, p, seat = game.app.say, game.position, game.seats[player]
    look = theme.TOKENS[seat.token]
    c.box(c.area, theme.DEEP, Radius.PANEL)
    head, rest = c.area.cut_top(54)
    c.box(head, look.colour, Radius.PANEL, TOP)
    spot, head = head.inset(Space.LOOSE, Space.HAIR).cut_left(44, Space.GAP)
    widgets.token(c, spot.middle(44), seat.token)
    name, cash = head.rows(2, 0)
    c.text(name, seat.name, TextSize.BODY, look.ink, face="bold")
    c.text(cash, money(p.players[player].cash), TextSize.SMALL, look.ink)
    rest = rest.inset(Space.SNUG, Space.HAIR)
    if player == auction.leader:
        c.outline(c.area, theme.GOLD, Radius.PANEL, 4)
        _draw_status(c, rest, "crown", say("auction.highest", amount=money(auction.bid)), strong=True)
    elif player in auction.passed:
        _draw_status(c, rest, "close-thick", say("auction.passed"))
    elif player not in p.bidders:
        _draw_status(c, rest, "cash-multiple", say("auction.cannot-afford"))
    elif seat.computer:
        _draw_status(c, rest, "robot-happy", say("auction.thinks"))
    else:
        _draw_buttons(c, rest, game, auction, player)


def _draw_status(c: Canvas, box: Box, icon: str, text: str, *, strong: bool = False) -> None:
    above, below = box.inset(Space.GAP, Space.WIDE).rows(2, 0)
    c.icon(icon, above.middle(68), theme.GOLD if strong else theme.MIST)
    c.text(below, text, TextSize.LABEL, theme.CREAM if strong else theme.MIST, "centre", "bold")


def _draw_buttons(c: Canvas, box: Box, game: LiveGame, auction: Auction, player: int) -> None:
    say, p, bidding = game.app.say, game.position, game.bidding
    own = partial(button, c, seat=player)
    line, rest = box.cut_top(28, Space.HAIR)
    if completed_groups(p, player, (auction.square,)):
        c.text(line, say("auction.completes"), TextSize.SMALL, theme.GAIN, "centre", "bold")
    else:
        key, amount = ("standing", auction.bid) if auction.bid else ("price", SQUARES[auction.square].price)
        c.text(line, say(f"auction.{key}", amount=money(amount)), TextSize.NOTE, theme.MIST, "centre")
    raises, decisions = rest.cut_bottom(Space.TIGHT)[1].rows(2, Space.TIGHT)
    for step, cell in zip(RAISES, raises.columns(len(RAISES), Space.TIGHT), strict=True):
        bid = bidding.raised(player, step)
        why = game.words.refusal(check(p, bid), player)
        choose = partial(bidding.choose, bid)
        colour, ink = widgets.colours("plain", why)
        target = Target(f"raise-{player}-{step}", c.rect(cell), choose, why, seat=player)
        plus, figure = widgets.press_area(c, target, cell, colour).inset(Space.HAIR, Space.TIGHT).rows(2, 0)
        c.text(plus, "+", TextSize.HEADING, ink, "centre", "bold")
        c.text(figure, short_sums(say, step)[0], TextSize.SMALL, ink, "centre", "narrow")
    chosen = bidding.chosen(player)
    left, right = decisions.cut_left(raises.columns(len(RAISES), Space.TIGHT)[0].w, Space.TIGHT)
    choose = partial(bidding.choose, m.Pass(player))
    style: ButtonStyle = "cream" if isinstance(chosen, m.Pass) else "plain"
    own(f"pass-{player}", left, say("auction.pass"), choose, style, size=TextSize.BODY)
    # Each choice has a button of its own name, so a finger that was down on another choice confirms nothing.
    confirm = partial(bidding.confirm, player)
    if chosen is None:
        label = say("auction.choose")
        own(f"confirm-{player}", right, label, nothing, why=say("auction.how"), size=TextSize.SMALL)
    elif isinstance(chosen, m.Bid):
        name, label = f"confirm-{player}-{chosen.amount}", say("auction.bid", amount=money(chosen.amount))
        own(name, right, label, confirm, "gold", size=TextSize.BODY, risk="spends")
    else:
        own(f"confirm-{player}-pass", right, say("auction.confirm-pass"), confirm, "cream", size=TextSize.BODY)
