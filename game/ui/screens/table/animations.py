"""The animations: dice, tokens, cards, money, houses and the ferry. Each draws the playback's present event."""

import math
from collections.abc import Iterator
from typing import Final, assert_never

from game.draw import svg
from game.draw.canvas import BOTTOM, TOP, Canvas
from game.draw.easing import ease, ease_out, overshoot, span
from game.draw.geometry import Box, Point, between
from game.rules import events as e
from game.rules.board import FREE, GROUPS, HOTEL, MISSED
from game.rules.position import POT
from game.text import money
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.live_game.game import LiveGame
from game.ui.scenery.backdrop import postcard
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.lots import band

_MIDDLE: Final = (280.0, 252.0)
_FERRY: Final = 300, 110
_WAKE: Final = 160, 24
_QUAY: Final = 220, 130
_HOUSE: Final = 170, 170
_COINS: Final = 7
_COIN: Final = svg.square(
    '<circle cx="12" cy="12" r="12" fill="#9a6a08"/><circle cx="12" cy="12" r="10.6" fill="#ffd35c"/>'
    '<circle cx="12" cy="12" r="7.4" fill="none" stroke="#e0a421" stroke-width="1.2"/>'
    '<circle cx="12" cy="12" r="2.6" fill="#9a6a08"/>'
)


def _progress(c: Canvas, game: LiveGame) -> float:
    return c.motion(game.playback.since, game.playback.seconds)


def counted_cash(c: Canvas, game: LiveGame, player: int) -> int:
    """A player's cash, counting up or down while money moves."""
    cash, event = game.shown.players[player].cash, game.playback.event
    if not isinstance(event, e.Paid) or player not in (event.payer, event.payee):
        return cash
    # In twelve steps, so that few new lines of text are made.
    moved = event.amount * round(12 * span(_progress(c, game), 0.1, 0.85)) // 12
    if moved < event.amount:
        moved -= moved % 1000
    return cash - moved if player == event.payer else cash + moved


def lit_squares(game: LiveGame) -> set[int]:
    match game.playback.event:
        case e.Completed(_, group):
            return set(GROUPS[group])
        case e.Deeded(square) | e.Paid(square=int(square)) | e.Owed(square=int(square)):
            return {square}
    return set()


def draw_event(c: Canvas, game: LiveGame) -> None:
    """The middle of the stage."""
    event, words, say, progress = game.playback.event, game.words, game.app.say, _progress(c, game)
    cards = [seen for seen in game.playback.seen if isinstance(seen, e.Drew)]
    match event:
        case e.Threw(_, dice):
            _dice(c, dice, span(progress, 0, 0.8))
        case e.Drew():
            _card(c, game, event, span(progress, 0, 0.22))
        case e.Queued(player, _) if progress > 0.02:  # Not in the frame that also sets the news.
            _missed(c, game, player, progress)
        case e.Moved() | e.Paid() | e.Owed() if cards:
            _card(c, game, cards[-1], 1)
        case e.Moved() | e.Waited() if game.shown.dice:
            _dice(c, game.shown.dice, 1)
        case e.Paid(why="build", square=int(square)):
            _plot(c, game, square)
        case e.Paid() | e.Owed():
            _payment(c, game, event)
        case e.Deeded() if game.playback.rises(event):
            ground, zoom = _plot(c, game, event.square), overshoot(span(progress, 0, 0.6))
            c.art("hotel" if event.houses == HOTEL else "house", Box.around((280, ground - 78 * zoom), *_HOUSE), zoom)
        case e.Completed(player, group):
            _sparks(c, theme.GROUPS[group], progress)
            text = say("news.completed", name=words.names[player], group=words.board.groups[group])
            _banner(c, Box.around(_MIDDLE, 500, 130), text, None, theme.GROUPS[group], progress)
        case e.GaveUp(player, _):
            text = say("stage.gave-up", name=words.names[player])
            _banner(
                c, Box.around(_MIDDLE, 480, 110), text, "flag-variant", theme.TOKENS[game.seats[player].token], progress
            )
        case e.LastLap():
            _banner(c, Box.around(_MIDDLE, 480, 110), say("sign.last-lap"), "bell", theme.KINDS["start"], progress)
        case e.Moved() | e.Waited() | e.Queued() | e.Deeded() | None:
            pass  # The board shows it.
        case e.Freed() | e.Spared() | e.Bargained() | e.NextThrow() | e.Won():
            pass  # These take no time.
        case e.Auctioned() | e.BidMade() | e.Passed() | e.Unsold():
            pass
        case _:
            assert_never(event)


def warm_up(c: Canvas) -> Iterator[None]:
    """Make the animations' large sprites on a stage, one at each step."""
    postcard(c, 0)
    for name, size in (("ferry", _FERRY), ("quay", _QUAY), ("wake", _WAKE), ("house", _HOUSE), ("hotel", _HOUSE)):
        yield
        c.art(name, Box(0, 0, *size))
    yield


def _dice(c: Canvas, dice: tuple[int, int], progress: float) -> None:
    rest = 1 - ease_out(progress)
    for index, pips in enumerate(dice):
        side = 2 * index - 1
        x = _MIDDLE[0] + side * (70 + 110 * rest)
        y = _MIDDLE[1] + 70 * rest - abs(math.sin(progress * math.pi * 3)) * 90 * (1 - progress) ** 1.5
        face = pips if progress > 0.7 else (pips + 2 * index + int(progress * 12)) % 6 + 1
        widgets.die(c, Box.around((x, y), 108), face, side * 450 * rest)


def _card(c: Canvas, game: LiveGame, drawn: e.Drew, turning: float) -> None:
    look = theme.KINDS[drawn.deck]
    card = Box.around(_MIDDLE, max(30, 460 * abs(math.cos(ease(turning) * math.pi))), 264)
    if turning < 0.5:
        c.box(card, look.ink, Radius.CARD)
        if card.w > 150:
            c.icon(look.icon, card.middle(120), look.colour)
        return
    c.box(card, theme.CREAM, Radius.CARD)
    top, rest = card.cut_top(60)
    c.box(top, look.ink, Radius.CARD, TOP)
    if turning >= 1:
        spot, title = top.inset(18, Space.TIGHT).cut_left(40, Space.LOOSE)
        c.icon(look.icon, spot.middle(40), look.colour)
        c.text(title, game.app.say(f"square.{drawn.deck}"), TextSize.HEADING, theme.WHITE, face="bold")
        c.text(rest.inset(Space.WIDE, 12), game.words.card(drawn.deck, drawn.card), TextSize.LABEL, theme.INK, "centre")


def _plot(c: Canvas, game: LiveGame, street: int) -> float:
    """A street's card, with grass to build on. Returns the height of the ground."""
    card = Box.around(_MIDDLE, 400, 272)
    c.box(card, theme.PALE, Radius.CARD)
    band(c, card.cut_top(46)[0], game.words, street, TextSize.BODY)
    grass = card.cut_bottom(34)[0]
    c.box(grass, theme.GROUPS[6].colour, Radius.CARD, BOTTOM)
    return grass.y + 6


def _payment(c: Canvas, game: LiveGame, event: e.Paid | e.Owed) -> None:
    plate = Box.around(_MIDDLE, 500, 110)
    c.box(plate, theme.CREAM, Radius.PANEL)
    left, rest = plate.inset(16).cut_left(68, Space.SNUG)
    right, middle = rest.cut_right(68, Space.SNUG)
    for spot, account in (left, event.payer), (right, event.payee):
        bank = theme.Look("parking" if account == POT else "bank", theme.SLATE)
        widgets.badge(c, spot.middle(68), theme.TOKENS[game.seats[account].token] if account >= 0 else bank)
    amount, arrow = middle.rows((1.7, 1), 0)
    c.text(
        amount,
        money(event.amount),
        TextSize.TITLE,
        theme.RED if isinstance(event, e.Owed) else theme.INK,
        "centre",
        "bold",
    )
    for step in -1, 0, 1:
        c.icon("chevron-right", arrow.middle(40).moved(22 * step, 0), theme.SLATE)


def _banner(c: Canvas, box: Box, text: str, icon: str | None, look: theme.Look, progress: float) -> None:
    opening = span(progress, 0, 0.14)
    plate = box.middle(max(40, box.w * overshoot(opening)), box.h)
    c.box(plate, theme.WHITE, Radius.PANEL)
    c.box(plate.inset(Space.TIGHT), look.colour, Radius.CARD)
    if opening >= 1:
        spot, rest = plate.inset(20, Space.GAP).cut_left(min(70, box.h - 20), 12)
        c.icon(icon or look.icon, spot.middle(spot.w), look.ink)
        c.text(rest, text, TextSize.TITLE, look.ink, "centre", "bold")


def _sparks(c: Canvas, look: theme.Look, progress: float) -> None:
    if progress < 0.8:
        reach = 60 + 190 * ease_out(progress / 0.8)
        for index in range(14):
            angle = math.tau * index / 14
            at = _MIDDLE[0] + math.cos(angle) * reach, _MIDDLE[1] + math.sin(angle) * reach * 0.56
            c.icon(
                "star-four-points" if index % 2 else look.icon,
                Box.around(at, 40),
                theme.GOLD if index % 2 else theme.WHITE,
            )


def _missed(c: Canvas, game: LiveGame, player: int, progress: float) -> None:
    """The ferry sails without you."""
    water = postcard(c, 110)
    progress = 0.6 if c.state.less_motion else progress
    quay, away = Box(water.x, water.bottom - 134, *_QUAY), ease(span(progress, 0.05, 1))
    x, y = between((quay.right + 126, quay.y + 72), (water.right - 100, water.y + 6), away)
    zoom = 1 - 0.55 * away
    c.art("wake", Box.around((x - 190 * zoom, y + 50 * zoom), *_WAKE), zoom)
    c.art("ferry", Box.around((x, y), *_FERRY), zoom)
    c.art("quay", quay)
    run = ease_out(span(progress, 0.05, 0.5))
    hop = abs(math.sin(span(progress, 0.5, 1) * math.pi * 3)) * 12 * (not c.state.less_motion)
    widgets.token(c, Box.around((quay.x + 28 + 66 * run, quay.y + 60 - hop), 50), game.seats[player].token)
    _banner(c, Box(90, 124, 380, 64), game.words.squares[MISSED], "ferry", theme.KINDS["missed"], progress)


def draw_coins(c: Canvas, game: LiveGame, cards: list[Box]) -> None:
    """Money flies between the players' cards; the bank is in the middle of the sea."""
    event, table = game.playback.event, layout.table(c.area)
    if not isinstance(event, e.Paid) or c.state.less_motion:
        return

    def home(account: int) -> Point:
        if account >= 0:
            return cards[account].centre
        square = FREE if account == POT else 0 if event.why.endswith("salary") else event.square
        return table.stage.centre if square is None else table.cells[square].card.centre

    progress = _progress(c, game)
    for index in range(_COINS):
        share = span(progress, index * 0.05, 0.62 + index * 0.05)
        if 0 < share < 1:
            x, y = between(home(event.payer), home(event.payee), ease(share))
            c.svg(_COIN, Box.around((x, y - math.sin(share * math.pi) * (26 + 9 * (index % 3))), 34))
