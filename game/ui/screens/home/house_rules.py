"""The house rules at set-up, each with what it does, and what that means for a game's length."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Final

from game.draw.canvas import Canvas
from game.match import Seat
from game.rules import HouseRules
from game.rules.board import SALARY, STARTING_CASH
from game.rules.opening import SHORT_LAPS
from game.rules.position import MAX_PLAYERS
from game.text import money
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.turn_limit import limit_button
from game.ui.screens.home.game_length import about_minutes, effect
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button, choice
from game.ui.widgets.panels import BODY, FOOTER, back_button, pager, panel

SWITCHES: Final = ("pot", "double_start", "no_queue_rent", "auction")
_PAGE: Final = 3
_CASH_STEP: Final = 1_000_000
_LEAST_CASH: Final = 5_000_000
_MOST_CASH: Final = 40_000_000


class Agreement:
    """What the table has chosen so far."""

    def __init__(self) -> None:
        self.mode = "ordinary"
        self.minutes = 45
        self.switches = dict.fromkeys(SWITCHES, False)
        self.cash = [STARTING_CASH] * MAX_PLAYERS

    def remove(self, player: int) -> None:
        self.cash = [*self.cash[:player], *self.cash[player + 1 :], STARTING_CASH]

    def house_rules(self, players: int) -> int:
        return sum(self.switches.values()) + (set(self.cash[:players]) != {STARTING_CASH})

    def rules(self, order: Sequence[int]) -> HouseRules:
        cash = tuple(self.cash[player] for player in order)
        return HouseRules(
            SHORT_LAPS if self.mode == "short" else None,
            self.minutes if self.mode == "clock" else None,
            () if set(cash) == {STARTING_CASH} else cash,
            **self.switches,
        )


class HouseRulesSheet(Sheet):
    def __init__(self, app: App, agreement: Agreement, seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self.agreement, self.seats, self.page = agreement, seats, 0

    def draw(self, c: Canvas) -> None:
        say, switches = self.say, self.agreement.switches
        panel(c)
        pager(c, self, say("setup.house-rules"), self.page, ceil(len(SWITCHES) / _PAGE))
        values = Words(say, self.app.board).places | {"double": money(2 * SALARY)}
        for name, row in zip(SWITCHES[self.page * _PAGE :], BODY.rows(_PAGE, Space.SNUG), strict=False):
            about = say(f"house.{name}-about", **values)
            fixed = self.agreement.mode != "ordinary"  # The other kinds of game have their length.
            about += f" {say('house.as-long') if fixed else effect(say, self.seats, name)}"
            toggle = partial(switches.__setitem__, name, not switches[name])
            choice(c, name, row, say(f"house.{name}", **values), switches[name], toggle, about)
        if self.page == len(SWITCHES) // _PAGE:
            limit_button(c, BODY.rows(_PAGE, Space.SNUG)[len(SWITCHES) % _PAGE], self.app, explained=True)
        cash, done = FOOTER.columns(2)
        button(c, "cash", cash, say("house.cash"), self._open_cash, icon="cash-multiple")
        button(c, "back", done, say("common.done"), self.back, "cream", default=True)

    def _open_cash(self) -> None:
        self.app.open(StartingCash(self.app, self.agreement, self.seats))


class StartingCash(HouseRulesSheet):
    def draw(self, c: Canvas) -> None:
        say, cash = self.say, self.agreement.cash
        panel(c, say("house.cash"), "cash-multiple")
        note, rest = BODY.cut_bottom(62, Space.HAIR)
        lengths = {rule: about_minutes(self.seats, rule) for rule in ("ordinary", "less_cash", "more_cash")}
        about = say("house.cash-minutes", **lengths) if self.agreement.mode == "ordinary" else ""
        c.text(note, f"{say('house.cash-note')}. {about}", TextSize.NOTE, theme.MIST, "centre")
        for player, (seat, row) in enumerate(zip(self.seats, rest.rows(4, Space.SNUG), strict=False)):
            token, row = row.cut_left(60, Space.SNUG)
            widgets.token(c, token.middle(54), seat.token)
            less = partial(cash.__setitem__, player, cash[player] - _CASH_STEP) if cash[player] > _LEAST_CASH else None
            more = partial(cash.__setitem__, player, cash[player] + _CASH_STEP) if cash[player] < _MOST_CASH else None
            name, amount = widgets.stepper(c, f"cash-{player}", row, less, more, say("common.limit")).rows((1, 1.4), 0)
            c.text(name, seat.name, TextSize.SMALL, theme.MIST, "centre")
            c.text(amount, money(cash[player]), TextSize.HEADING, align="centre", face="bold")
        back_button(c, self, key="common.done")
