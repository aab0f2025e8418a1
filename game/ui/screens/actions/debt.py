"""A debt: what is owed, what can be raised and how; paying it, and giving up."""

from functools import partial

from game.draw.canvas import TOP, Canvas
from game.draw.geometry import Box
from game.rules import events as e
from game.rules import moves as m
from game.rules.endings import heir_of
from game.rules.money import account, owed_by, raisable
from game.text import money
from game.text.news import charge_text
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.common.question import Question
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, footer, panel


def ask_to_give_up(game: LiveGame, player: int) -> None:
    say, seat, heir = game.app.say, game.seats[player], heir_of(game.position, player)
    text = say("give-up.to-bank" if owed_by(game.position, player) else "give-up.no-debt")
    if heir is not None:
        text = say("give-up.to-heir", name=game.seats[heir].name)
    action = partial(game.play, m.GiveUp(player), player=player)
    question = Question(game.app, say("give-up.title", name=seat.name), text, say("give-up.do"), action, "flag-variant")
    question.side = seat.side
    if game.ruined and player == game.position.actor:
        question.style = "gold"  # It is the only way on.
    game.app.open(question)


def _owes(game: LiveGame) -> str:
    p = game.position
    debt, debtor = p.debts[0], game.seats[p.actor]
    key = "debt.other-owes" if debtor.computer else "debt.owes"
    return game.app.say(
        key, debtor=debtor.name, amount=money(debt.amount), name=game.words.account(account(p, debt.creditor))
    )


def draw_debt(c: Canvas, box: Box, game: LiveGame) -> None:
    say, p = game.app.say, game.position
    debt = p.debts[0]
    assets, owed = raisable(p, debt.debtor), owed_by(p, debt.debtor)
    c.box(box, theme.CREAM, Radius.CARD)
    top, rest = box.cut_top(46)
    c.box(top, theme.RED, Radius.CARD, TOP)
    c.text(top.inset(Space.PAD, Space.HAIR), _owes(game), TextSize.LABEL, theme.WHITE, face="bold")
    cause, rest = rest.inset(Space.PAD, Space.TIGHT).cut_top(48)
    causes = [event for event in game.news.events() if isinstance(event, e.Owed) and event.payer == debt.debtor]
    why = charge_text(game.words, causes[0]) if len(causes) == 1 else say("debt.how")
    c.text(
        cause,
        say("debt.in-all", amount=money(owed)) if owed > debt.amount and not game.computer else why,
        TextSize.SMALL,
        theme.SLATE,
    )
    verdict, rest = rest.cut_bottom(54)
    actions, table = rest.cut_right(170, Space.PAD)
    rows = [("cash", assets.cash), ("houses", assets.houses), ("lots", assets.lots), ("total", assets.total)]
    for (key, amount), row in zip(rows, table.rows(4, 0), strict=True):
        if key == "total":
            c.box(row.cut_top(2)[0], theme.SLATE)
        widgets.table_row(
            c,
            row,
            say(f"debt.{key}"),
            money(amount),
            TextSize.SMALL,
            theme.INK if key == "total" else theme.SLATE,
            theme.INK,
        )
    if game.seats[debt.debtor].computer:
        widgets.token(c, actions.middle(96), game.seats[debt.debtor].token)
        return
    lack, ruined = debt.amount - assets.cash, game.ruined
    key = "debt.ruined" if ruined and lack > 0 else "debt.raise" if lack > 0 else "debt.can-pay"
    colour = theme.GREEN if lack <= 0 else theme.RED if ruined else theme.INK
    c.text(
        verdict, say(key, amount=money(owed - assets.total if ruined else lack)), TextSize.SMALL, colour, face="bold"
    )
    spot = actions.middle(actions.w, 100)
    if ruined and lack > 0:
        button(
            c,
            "give-up",
            spot,
            say("give-up.open"),
            partial(ask_to_give_up, game, debt.debtor),
            "gold",
            icon="flag-variant",
        )
    else:
        pay = partial(game.app.open, Payment(game))
        button(c, "pay", spot, say("debt.pay"), pay, "gold", icon="cash-multiple", why=game.why_not(m.Pay()))


class Payment(Sheet):
    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game = game

    def draw(self, c: Canvas) -> None:
        game, say, debt = self.game, self.say, self.game.position.debts[0]
        panel(c, say("debt.title"), token=game.seats[debt.debtor].token)
        c.box(BODY, theme.CREAM, Radius.CARD)
        spot, owes, left = BODY.inset(Space.WIDE).rows((1.4, 1.2, 0.7))
        c.icon("cash-multiple", spot.middle(110), theme.BUTTON)
        c.text(owes, _owes(game), TextSize.TITLE, theme.INK, "centre", "bold")
        cash = game.position.players[debt.debtor].cash - debt.amount
        c.text(left, say("deed.cash-left", amount=money(cash)), TextSize.BODY, theme.SLATE, "centre")
        label = say("debt.pay-sum", amount=money(debt.amount))
        button(
            c, "confirm", footer(c, self), label, lambda: game.play(m.Pay()), "gold", icon="check-bold", risk="spends"
        )
