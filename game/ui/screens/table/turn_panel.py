"""The stage during a round: the three steps, the dice, what just happened, and what can be done."""

from collections.abc import Iterator
from functools import partial
from typing import Final, assert_never

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.match import Seat
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.money import lots_of
from game.rules.rounds import QUEUE_TRIES
from game.text import Language
from game.text.news import Line
from game.ui import theme
from game.ui.board_view.layout import CLEAR
from game.ui.live_game.building import house_groups, why_no_building
from game.ui.live_game.game import LiveGame
from game.ui.screens import actions
from game.ui.screens.table import animations, dice
from game.ui.screens.table.landing_card import draw_landing
from game.ui.screens.table.summary import draw_summary
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, Action, ButtonStyle, button, tile
from game.ui.widgets.labels import first_that_fits
from game.ui.widgets.news import news_plate
from game.ui.widgets.symbols import figure

_STEPS: Final = CLEAR.cut_bottom(36)[0]
_BUTTONS: Final = Box(CLEAR.x, 400, CLEAR.w, BUTTON + 1)
"""Clear of the footer, where the sheets that they open are confirmed."""
_LANDING: Final = Box(CLEAR.x, 276, CLEAR.w, 116)
_DEBT: Final = Box(CLEAR.x, 96, CLEAR.w, 296)
_THROWN: Final = Box(CLEAR.x, 216, 174, 48)
_PHOTO: Final = Box(CLEAR.right - 204, 128, 200, 136)
_THROW: Final = Box(90, 304, 380, 88)
_FIGURE: Final = Box(128, 200, 80, 100)
_SAVED_CARD: Final = Box(90, 208, 128, 84)
_LOW_NEWS: Final = Box(CLEAR.x, 398, CLEAR.w, 86)
_COUNTDOWN: Final = Box(CLEAR.right - 92, 254, 92, 42)
_END: Final = 250


def draw_round(c: Canvas, game: LiveGame, hint: list[Line]) -> None:
    _steps(c, game)
    if _computers_have_the_stage(game):
        _watch(c, game)
        return
    # A throw is told by the dice and the figure.
    news = [line for line in game.news.lines() if line.kind != "throw"]
    if game.busy:
        if not dice.draw_rolling(c, game):
            animations.draw_event(c, game)
        # The banner for a whole group has the words of the latest line.
        _news(c, _LOW_NEWS, game, news[:-1] if isinstance(game.playback.event, e.Completed) else news)
        return
    match game.position.step:
        case "throw":
            _throw(c, game)
            lines = game.news.lines()
            if draw_summary(c, CLEAR, game):
                lines = [line for line in lines if line.player is None or not game.seats[line.player].computer]
            _news(c, _LOW_NEWS, game, lines + hint)
        case "act":
            _act(c, game, news, hint)
        case "auction" | "over":
            _news(c, _LOW_NEWS, game, news)
        case step:
            assert_never(step)


def _computers_have_the_stage(game: LiveGame) -> bool:
    if game.busy:
        return game.playback.brisk
    return bool(game.computer and game.seats[game.player].computer and not game.position.debts)


def _watch(c: Canvas, game: LiveGame) -> None:
    """Computers play too quickly for news to be read, so the stage keeps still while their summary grows."""
    if animations.fills_room(game):
        animations.draw_event(c, game)
        return
    draw_summary(c, CLEAR, game)
    if not dice.draw_rolling(c, game):
        dice.draw_fallen(c, game)


def _steps(c: Canvas, game: LiveGame) -> None:
    say, seat = game.app.say, game.seats[game.player]
    if game.demo or (seat.computer and game.computer):
        c.cached(_computer_plays, say, seat, game.demo)
        return
    throwing = isinstance(game.match.entries[-1].moves[0], m.Throw) if game.busy else game.position.dice is None
    c.cached(_step_bar, say, seat.token, 0 if throwing else 2 if "end" in c.state.pressed else 1)


def _countdown(c: Canvas, box: Box, game: LiveGame) -> None:
    """The seconds until the table throws, or ends the round, by itself."""
    if (seconds := game.turn_limit.seconds_left) is not None:
        c.box(box, theme.NIGHT, box.h)
        symbol, number = box.inset(Space.GAP, Space.TIGHT).cut_left(28)
        c.icon("timer-sand", symbol, theme.GOLD)
        c.text(number, str(seconds), TextSize.LABEL, theme.GOLD, "centre", "bold")


def _bar(c: Canvas, look: theme.Look) -> Box:
    """In the player's colour. Returns the room beside their symbol."""
    c.box(_STEPS.inset(-2), theme.CREAM, _STEPS.h)
    c.box(_STEPS, look.colour, _STEPS.h)
    symbol, rest = _STEPS.inset(Space.TIGHT, 3).cut_left(36)
    c.icon(look.icon, symbol.middle(symbol.h), look.ink)
    return rest


def _step_bar(c: Canvas, say: Language, token: int, step: int) -> None:
    labels = [f"{number} {say(f'step.{number}')}" for number in (1, 2, 3)]
    widths = tuple(c.text_width(label, TextSize.NOTE, "narrow") + Space.PAD for label in labels)
    for index, (label, cell) in enumerate(zip(labels, _bar(c, theme.TOKENS[token]).columns(widths, 0), strict=True)):
        if index == step:
            c.box(cell, theme.CREAM, cell.h)
        c.text(cell.inset(2, 0), label, TextSize.NOTE, theme.INK if index == step else theme.WHITE, "centre", "narrow")


def _computer_plays(c: Canvas, say: Language, seat: Seat, demo: bool) -> None:
    plays, tap = say("stage.computer", name=seat.name), say("demo.touch" if demo else "stage.hurry")
    room = _bar(c, replace(theme.TOKENS[seat.token], icon="robot-happy"))
    first_that_fits(c, room, [f"{plays} · {tap}", tap], TextSize.SMALL, theme.WHITE)


def _news(c: Canvas, box: Box, game: LiveGame, lines: list[Line]) -> None:
    if lines:
        c.cached(news_plate, box, tuple(lines[-5:]), game.seats)


def _throw(c: Canvas, game: LiveGame) -> None:
    say, p = game.app.say, game.position
    player = p.players[p.turn]
    if game.computer:
        return
    note = say("stage.again") if p.doubles else None
    if player.queue is not None:
        last = player.queue == QUEUE_TRIES - 1
        note = say("stage.last-try") if last else say("stage.try", tries=player.queue + 1, most=QUEUE_TRIES)
    if player.queue is not None and player.saved:
        tile(c, "use-card", _SAVED_CARD, say("stage.use-card"), "ticket", partial(game.play, m.UseCard()), "cream")
    else:
        figure(c, _FIGURE, game.seats[p.turn].token)
    throw = partial(game.play, m.Throw())
    dice.offer_dice(c, throw)
    _countdown(c, _COUNTDOWN, game)
    size, icon = (TextSize.HEADING, None) if note else (TextSize.TITLE, "dice-multiple")
    button(
        c, "throw", _THROW, say("step.1"), throw, "gold", icon=icon, note=note, size=size, default=True, risk="weighty"
    )


def _act(c: Canvas, game: LiveGame, news: list[Line], hint: list[Line]) -> None:
    p, gallery = game.position, game.app.gallery
    if p.debts:
        actions.debt.draw_debt(c, _DEBT, game)
        thrown = _THROWN.moved(0, _DEBT.y - _LANDING.y)
    else:
        lines = draw_landing(c, _LANDING, game, news) + _what_ending_does(game) + hint
        board, square = game.words.board.id, p.players[p.turn].square
        if pictured := gallery.of_square(board, square) is not None:
            c.box(_PHOTO.inset(-Space.TIGHT), theme.WHITE, Radius.CHIP)
            gallery.draw_large(c, _PHOTO, board, square, Radius.CHIP - Space.TIGHT)
        above = (_PHOTO if pictured else _THROWN).y - Space.GAP
        _news(c, CLEAR.cut_top(above - CLEAR.y)[0], game, lines)
        thrown = _THROWN
    if p.dice:
        c.cached(dice.draw_throw, thrown, p.dice)
    _countdown(c, _COUNTDOWN._replace(x=_THROWN.right + Space.GAP, y=_THROWN.y + 3), game)
    if not game.computer:
        _buttons(c, game)


def _what_ending_does(game: LiveGame) -> list[Line]:
    p = game.position
    square = p.players[p.turn].square
    keys = ["stage.offer-lapses"] * bool(p.offer) + ["stage.then-again"] * bool(p.doubles)
    keys += ["stage.then-auction"] * bool(p.rules.auction and SQUARES[square].price and p.owner[square] is None)
    return [] if game.computer else [Line(None, game.app.say(key)) for key in keys]


def _business(game: LiveGame) -> Iterator[tuple[str, str, str, Action, ButtonStyle]]:
    """The name, text, icon, action and style of each thing that can be done besides ending the round."""
    p, app = game.position, game.app
    # In debt, the gold goes to the mildest way of raising money, until there is enough to pay.
    raising = bool(p.debts) and game.why_not(m.Pay()) is not None and not game.ruined
    own = lots_of(p, p.actor)
    pledges = raising and any(game.why_not(m.Mortgage(lot)) is None for lot in own)
    if p.offer:
        yield "offer", "stage.offer-waits", "swap-horizontal", game.offers.show, "cream"
    else:
        yield "trade", "stage.trade", "swap-horizontal", lambda: app.open(actions.trade.NewOffer(game)), "plain"
    if any(not any(p.houses[other] for other in SQUARES[lot].family) for lot in own):
        style: ButtonStyle = "gold" if pledges else "plain"
        yield "mortgage", "stage.mortgage", "bank", lambda: app.open(actions.mortgages.Mortgages(game)), style
    if house_groups(p, selling=True):
        style = "gold" if raising and not pledges else "plain"
        yield "sell", "stage.sell", "home-minus", lambda: app.open(actions.houses.Houses(game, True)), style
    if not p.debts and not why_no_building(game):
        yield "build", "stage.build", "home-plus", lambda: app.open(actions.houses.Houses(game, False)), "plain"


def _buttons(c: Canvas, game: LiveGame) -> None:
    """Only those that can do something are there."""
    say, row = game.app.say, _BUTTONS
    for name, key, icon, action, style in _business(game):
        width = max(BUTTON, min(c.text_width(say(key), TextSize.NOTE, "narrow") + Space.GAP, 100))
        spot, row = row.cut_left(width, Space.SNUG)
        tile(c, name, spot, say(key), icon, action, style)
    if not game.position.debts:
        style, end = "gold" if game.why_not(m.Buy()) else "cream", partial(game.play, m.End())
        spot = row.cut_right(min(_END, row.w))[0]
        button(c, "end", spot, say("step.3"), end, style, size=TextSize.LABEL, default=True, risk="weighty")
