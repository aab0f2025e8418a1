"""An offer that stands: handing the tablet over, and answering."""

from functools import partial

from game.draw.canvas import Canvas
from game.players import Advice
from game.rules import moves as m
from game.rules.position import Terms
from game.text import money
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.counter_offer import CounterOffer
from game.ui.screens.actions.scale import SCALE_HEIGHT, draw_scale, hurts_a_person
from game.ui.screens.actions.terms import draw_gift, draw_handover, offer_text
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import HOLD, button, hold_button
from game.ui.widgets.panels import BODY, FOOTER, TITLE, heading, panel


def draw_offer(c: Canvas, game: LiveGame, terms: Terms) -> None:
    """The stage while an offer stands, and has not been put aside."""
    say, maker, receiver = game.app.say, game.seats[terms.by], game.seats[terms.to]
    if game.phase == "answer":
        _draw_answer(c, game, terms)
        return
    title = say("trade.wants" if maker.computer else "trade.hand-to", name=receiver.name, other=maker.name)
    spot, see = (
        draw_handover(c, game, terms.by if maker.computer else terms.to, title, offer_text(game, terms)),
        game.offers.take_over,
    )
    button(c, "take-over", spot, say("trade.see"), see, "gold", size=TextSize.HEADING, default=True)
    if not maker.computer:
        left, right = FOOTER.columns(2)
        button(c, "aside", left, say("trade.aside"), game.offers.put_aside)
        button(c, "withdraw", right, say("trade.withdraw"), lambda: game.play(m.Withdraw()), risk="weighty")


def _draw_answer(c: Canvas, game: LiveGame, terms: Terms) -> None:
    say, maker, receiver = game.app.say, game.seats[terms.by], game.seats[terms.to]
    panel(c)
    after, rest = BODY.cut_bottom(28, Space.TIGHT)
    scale, gifts = (BODY if receiver.computer else rest).cut_top(SCALE_HEIGHT, Space.SNUG)
    for player, column in zip((terms.by, terms.to), gifts.columns(2), strict=True):
        draw_gift(c, column, game, terms, player)
    draw_scale(c, scale, game, terms)
    if reasons := game.computers.deal:
        heading(c, TITLE.inset(Space.GAP, 0), say("deal.title", name=maker.name, other=receiver.name), "robot-happy")
        for player, advice, row in zip((terms.by, terms.to), reasons, FOOTER.rows(2, 0), strict=True):
            spot, line = row.inset(Space.GAP, 0).cut_left(32, Space.GAP)
            widgets.token(c, spot.middle(32), game.seats[player].token)
            c.text(line, _reason(game, player, advice), TextSize.BODY)
        return
    later, title = TITLE.cut_right(110, Space.GAP)
    heading(c, title.inset(Space.GAP, 0), say("trade.asks", name=maker.name), token=maker.token)
    if receiver.computer:
        c.text(FOOTER, say("trade.considers", name=receiver.name), TextSize.LABEL, theme.MIST, "centre")
        return
    left = game.position.players[terms.to].cash + terms.give_cash - terms.take_cash
    c.text(after, say("trade.cash-after", name=receiver.name, amount=money(left)), TextSize.SMALL, theme.MIST, "centre")
    button(c, "back", later, say("common.back"), game.offers.hand_back, icon="arrow-left")
    # Neither is gold: which answer is the good one is the player's to judge.
    held = hurts_a_person(game, terms)
    no, counter, yes = FOOTER.columns((1, 1, 1.45) if held else 3)
    decline, accept = partial(game.play, m.Decline()), partial(game.play, m.Accept())
    button(c, "decline", no, say("trade.no"), decline, "cream", icon="close-thick", risk="weighty")
    button(c, "counter", counter, say("trade.counter"), lambda: game.app.open(CounterOffer(game, terms)))
    if held:
        hold_button(c, "accept", yes, say("trade.yes"), say("common.hold"), accept, HOLD, "danger")
    else:
        button(c, "accept", yes, say("trade.yes"), accept, "cream", icon="check-bold", risk="spends")


def _reason(game: LiveGame, player: int, advice: Advice | None) -> str:
    """Why a computer trades, told of it to the people who watch."""
    say, name = game.app.say, game.seats[player].name
    if advice and advice.reason in ("offer-completes", "accept-completes") and advice.square is not None:
        return say("deal.completes", name=name, group=game.words.family(advice.square))
    if advice and advice.reason == "offer-for-debt":
        return say("deal.debt", name=name)
    if advice and advice.reason == "accept-cash":
        return say("deal.cash", name=name, amount=money(advice.amount))
    return say("deal.better", name=name)
