"""The stage during a round: the three steps, the player, what just happened, and what can be done."""

from functools import partial
from typing import Final, assert_never

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.match import Seat
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.rounds import QUEUE_TRIES
from game.text import Language, money
from game.text.news import Line
from game.ui import theme, widgets
from game.ui.live_game.building import house_groups, why_no_building
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.debt import draw_debt
from game.ui.screens.actions.houses import Houses
from game.ui.screens.actions.mortgages import Mortgages
from game.ui.screens.actions.purchase import Purchase, purchase_note
from game.ui.screens.actions.trade import NewOffer
from game.ui.screens.info.deed import about_square, draw_owner
from game.ui.screens.table import animations
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import ButtonStyle, button
from game.ui.widgets.lots import band
from game.ui.widgets.news import news_plate

_HEAD: Final = Box(0, 0, 560, 104)
_FEATURE: Final = Box(0, 110, 560, 140)
_NEWS: Final = Box(0, 256, 560, 139)
_BUSINESS: Final = Box(0, 401, 560, 74)
_END: Final = Box(0, 484, 560, 76)
_LOW_NEWS: Final = Box(0, 398, 560, 162)


def draw_round(c: Canvas, game: LiveGame, hint: list[Line]) -> None:
    _head(c, game)
    if game.busy:
        animations.draw_event(c, game)
        _news(c, _LOW_NEWS, game, game.news.lines())
        return
    match game.position.step:
        case "throw":
            _throw(c, game)
            _news(c, _LOW_NEWS, game, game.news.lines() + hint)
        case "act":
            _act(c, game, hint)
        case "auction" | "over":
            _news(c, _LOW_NEWS, game, game.news.lines())
        case step:
            assert_never(step)


def _act(c: Canvas, game: LiveGame, hint: list[Line]) -> None:
    if game.position.debts:
        draw_debt(c, Box(0, _FEATURE.y, 560, _NEWS.bottom - _FEATURE.y), game)
    else:
        featured = _feature(c, game)
        _news(c, _NEWS, game, [line for line in game.news.lines() if not line.text.endswith(featured)] + hint)
    if game.computer:
        _computer_plays(c, _END, game)
    else:
        _handling(c, game)


def _head(c: Canvas, game: LiveGame) -> None:
    p = game.shown
    throwing = isinstance(game.match.entries[-1].moves[0], m.Throw) if game.busy else p.dice is None
    step = 0 if throwing else 2 if "end" in c.state.pressed else 1
    dice = None if throwing else p.dice
    c.cached(_steps_and_player, game.app.say, game.seats[game.player], step, dice)
    cash = money(animations.counted_cash(c, game, game.player))
    c.text(Box(250, 42, 186 if dice else 294, 56), cash, TextSize.LABEL, align="right", face="bold")


def _steps_and_player(c: Canvas, say: Language, seat: Seat, step: int, dice: tuple[int, int] | None) -> None:
    c.box(_HEAD, theme.DEEP, Radius.CARD)
    steps, row = _HEAD.inset(Space.SNUG).cut_top(30, Space.TIGHT)
    for index, cell in enumerate(steps.columns((1, 0.85, 1.15), Space.TIGHT)):
        c.box(cell, theme.CREAM if index == step else theme.PANEL, Radius.ROW)
        ink = theme.INK if index == step else theme.MIST
        c.text(
            cell.inset(Space.SNUG, 1), f"{index + 1}  {say(f'step.{index + 1}')}", TextSize.NOTE, ink, "centre", "bold"
        )
    spot, row = row.inset(Space.TIGHT, 0).cut_left(56, Space.LOOSE)
    widgets.token(c, spot.middle(56), seat.token)
    c.text(row.cut_left(170)[0], seat.name, TextSize.HEADING, face="bold")
    for pips, x in zip(dice or (), (470, 524), strict=False):
        widgets.die(c, Box.around((x, row.centre[1]), 48), pips)


def _news(c: Canvas, box: Box, game: LiveGame, lines: list[Line]) -> None:
    if lines:
        c.cached(news_plate, box, tuple(lines[-5:]), game.seats, box == _LOW_NEWS)


def _computer_plays(c: Canvas, box: Box, game: LiveGame) -> None:
    c.box(box, theme.DEEP, Radius.CARD)
    spot, rest = box.inset(16, Space.TIGHT).cut_left(44, Space.LOOSE)
    c.icon("robot-happy", spot.middle(42), theme.MIST)
    above, below = rest.middle(rest.w, 64).rows((1.3, 1), 0)
    c.text(above, game.app.say("stage.computer", name=game.seats[game.player].name), TextSize.LABEL, face="bold")
    c.text(below, game.app.say("demo.touch" if game.demo else "stage.hurry"), TextSize.SMALL, theme.MIST)


def _throw(c: Canvas, game: LiveGame) -> None:
    say, p = game.app.say, game.position
    player = p.players[p.turn]
    spot = Box(90, 280, 380, 108)
    if game.computer:
        _computer_plays(c, spot.middle(420, 84), game)
        return
    note = say("stage.again") if p.doubles else None
    if player.queue is not None:
        last = player.queue == QUEUE_TRIES - 1
        note = say("stage.last-try") if last else say("stage.try", tries=player.queue + 1, most=QUEUE_TRIES)
        if player.saved:
            use = partial(game.play, m.UseCard())
            label, about = say("stage.use-card"), say("stage.use-card-note")
            button(c, "use-card", Box(110, 186, 340, 84), label, use, "cream", icon="ticket", note=about)
    throw = partial(game.play, m.Throw())
    button(
        c,
        "throw",
        spot,
        say("step.1"),
        throw,
        "gold",
        icon="dice-multiple",
        note=note,
        size=TextSize.TITLE - 6 * bool(note),
        default=True,
        risk="weighty",
    )


def _feature(c: Canvas, game: LiveGame) -> tuple[str, ...]:
    """The square that the player stands on, or the card that they drew there. Returns what needs no telling twice."""
    say, p, words = game.app.say, game.position, game.words
    square = p.players[p.turn].square
    lot, owner = SQUARES[square], p.owner[square]
    drawn = [event for event in game.news.events() if isinstance(event, e.Drew)]
    c.box(_FEATURE, theme.CREAM, Radius.CARD)
    top, rest = _FEATURE.cut_top(46)
    band(c, top, words, square, TextSize.LABEL)
    rest = rest.inset(Space.PAD, Space.GAP)
    if not lot.price:
        if p.players[p.turn].queue is not None:
            text = say("about.waiting")
        elif drawn and drawn[-1].deck == lot.kind:
            text = words.card(drawn[-1].deck, drawn[-1].card)
        else:
            text = about_square(words, p, square)
        c.text(rest, text, TextSize.BODY, theme.INK, "centre")
        return (text,)
    if owner is None:
        spot, rest = rest.cut_right(220, Space.LOOSE)
        above, below = rest.rows((1, 1.3), 0)
        c.text(rest if game.computer else above, say("deed.free"), TextSize.SMALL, theme.SLATE)
        if not game.computer:
            c.text(below, purchase_note(words, p, square), TextSize.SMALL, theme.INK, face="bold")
            buy, why = partial(game.app.open, Purchase(game)), game.why_not(m.Buy())
            button(
                c,
                "buy",
                spot.moved(6, 1),
                say("deed.buy"),
                buy,
                "gold",
                note=money(lot.price),
                why=why,
                size=TextSize.LABEL,
            )
        else:
            c.text(spot, money(lot.price), TextSize.LABEL, theme.INK, "right", "bold")
    else:
        draw_owner(c, rest.middle(rest.w, 66), game, square, owner)
    return ()


def _handling(c: Canvas, game: LiveGame) -> None:
    say, p, app = game.app.say, game.position, game.app
    in_debt = game.why_not(m.End())
    can_sell, can_mortgage = bool(house_groups(p, selling=True)), p.actor in p.owner
    # In debt, the gold goes to the mildest way of raising money, until there is enough to pay.
    raising = bool(p.debts) and game.why_not(m.Pay()) is not None and not game.ruined
    pledges = raising and any(
        game.why_not(m.Mortgage(lot)) is None for lot, owner in enumerate(p.owner) if owner == p.actor
    )
    build, sell, mortgage, trade = _BUSINESS.columns(4, Space.SNUG)
    why = in_debt or why_no_building(game)
    button(c, "build", build, say("stage.build"), lambda: app.open(Houses(game, False)), icon="home-plus", why=why)
    why = None if can_sell else say("stage.no-houses")
    style: ButtonStyle = "gold" if raising and not pledges else "plain"
    button(c, "sell", sell, say("stage.sell"), lambda: app.open(Houses(game, True)), style, icon="home-minus", why=why)
    why, style = None if can_mortgage else say("stage.no-lots"), "gold" if pledges else "plain"
    button(
        c, "mortgage", mortgage, say("stage.mortgage"), lambda: app.open(Mortgages(game)), style, icon="bank", why=why
    )
    if p.offer:
        button(
            c,
            "offer",
            trade,
            say("stage.offer-waits"),
            game.offers.show,
            "cream",
            icon="swap-horizontal",
        )
    else:
        button(c, "trade", trade, say("stage.trade"), lambda: app.open(NewOffer(game)), icon="swap-horizontal")
    note = "" if in_debt else say("stage.offer-lapses") if p.offer else say("stage.then-again") if p.doubles else None
    style = "gold" if game.why_not(m.Buy()) else "cream"
    button(
        c,
        "end",
        _END,
        say("step.3"),
        partial(game.play, m.End()),
        style,
        note=note,
        why=in_debt,
        size=TextSize.LABEL,
        default=True,
        risk="weighty",
    )
