"""An offer that stands: handing the tablet over, and answering."""

from game.draw.canvas import Canvas
from game.rules import moves as m
from game.rules.position import Terms
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.counter_offer import CounterOffer
from game.ui.screens.actions.terms import draw_gift, draw_handover, summary
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, TITLE, heading, panel


def draw_offer(c: Canvas, game: LiveGame, terms: Terms) -> None:
    """The stage while an offer stands, and has not been put aside."""
    say, maker, receiver = game.app.say, game.seats[terms.by], game.seats[terms.to]
    if game.phase == "answer":
        _draw_answer(c, game, terms)
        return
    title = say("trade.wants" if maker.computer else "trade.hand-to", name=receiver.name, other=maker.name)
    spot, see = (
        draw_handover(c, game, terms.by if maker.computer else terms.to, title, summary(game, terms)),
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
    later, title = TITLE.cut_right(110, Space.GAP)
    heading(c, title.inset(Space.GAP, 0), say("trade.asks", name=maker.name), token=maker.token)
    after, gifts = BODY.cut_bottom(30, Space.TIGHT)
    for player, column in zip((terms.by, terms.to), gifts.columns(2), strict=True):
        draw_gift(c, column, game, terms, player)
    if receiver.computer:
        c.text(FOOTER, say("trade.considers", name=receiver.name), TextSize.LABEL, theme.MIST, "centre")
        return
    left = game.position.players[terms.to].cash + terms.give_cash - terms.take_cash
    c.text(after, say("trade.cash-after", name=receiver.name, amount=money(left)), TextSize.SMALL, theme.MIST, "centre")
    button(c, "back", later, say("common.back"), game.offers.hand_back, icon="arrow-left")
    # Neither is gold: which answer is the good one is the player's to judge.
    no, counter, yes = FOOTER.columns(3)
    button(
        c, "decline", no, say("trade.no"), lambda: game.play(m.Decline()), "cream", icon="close-thick", risk="weighty"
    )
    button(c, "counter", counter, say("trade.counter"), lambda: game.app.open(CounterOffer(game, terms)))
    button(c, "accept", yes, say("trade.yes"), lambda: game.play(m.Accept()), "cream", icon="check-bold", risk="spends")
