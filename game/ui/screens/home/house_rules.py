"""The house rules at set-up, each with what the simulator found that it does to a game's length."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Final

import msgspec
from msgspec import Struct

from game.draw.canvas import Canvas
from game.match import Seat
from game.paths import STATIC
from game.rules import HouseRules
from game.rules.board import SALARY, STARTING_CASH
from game.rules.opening import SHORT_LAPS
from game.rules.position import MAX_PLAYERS
from game.text import Language, money
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button, choice
from game.ui.widgets.panels import BODY, back_button, panel

SWITCHES: Final = ("pot", "double_start", "no_queue_rent")
_CASH_STEP: Final = 1_000_000
_LEAST_CASH: Final = 5_000_000
_MOST_CASH: Final = 40_000_000


class _Length(Struct):
    median: float
    finished: float


class _Figures(Struct):
    seconds_per_throw: float
    figures: dict[int, dict[str, _Length]]


@cache
def _figures() -> _Figures:
    return msgspec.json.decode((STATIC / "rule_figures.json").read_bytes(), type=_Figures)


def _throws(players: int, rule: str) -> int:
    return round(_figures().figures[players][rule].median)


def _effect(say: Language, players: int, rule: str) -> str:
    return say("house.effect", throws=_throws(players, rule), ordinary=_throws(players, "ordinary"))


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

    def mode_note(self, say: Language, mode: str, players: int) -> str:
        seconds = 0 if mode == "clock" else _throws(players, mode) * _figures().seconds_per_throw
        return say(f"setup.{mode}-note", minutes=5 * round(seconds / 300), laps=SHORT_LAPS)


class HouseRulesSheet(Sheet):
    def __init__(self, app: App, agreement: Agreement, seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self.agreement, self.seats = agreement, seats

    def draw(self, c: Canvas) -> None:
        say, switches, players = self.say, self.agreement.switches, len(self.seats)
        panel(c, say("setup.house-rules"), "home-heart")
        note, rest = BODY.cut_bottom(46, Space.HAIR)
        c.text(note, say("house.method"), TextSize.NOTE, theme.MIST, "centre")
        *rows, last = rest.rows(4, Space.SNUG)
        places = Words(say, self.app.board).places
        for name, row in zip(SWITCHES, rows, strict=True):
            label, toggle = (
                say(f"house.{name}", double=money(2 * SALARY), **places),
                partial(switches.__setitem__, name, not switches[name]),
            )
            choice(c, name, row, label, switches[name], toggle, _effect(say, players, name))
        sheet = partial(StartingCash, self.app, self.agreement, self.seats)
        button(
            c,
            "cash",
            last,
            say("house.cash"),
            lambda: self.app.open(sheet()),
            icon="cash-multiple",
            note=say("house.cash-note"),
            size=TextSize.BODY,
        )
        back_button(c, self, key="common.done")


class StartingCash(HouseRulesSheet):
    def draw(self, c: Canvas) -> None:
        say, cash, players = self.say, self.agreement.cash, len(self.seats)
        panel(c, say("house.cash"), "cash-multiple")
        note, rest = BODY.cut_bottom(62, Space.HAIR)
        lengths = {rule: _throws(players, rule) for rule in ("ordinary", "head_start", "less_cash", "more_cash")}
        c.text(note, say("house.cash-effect", **lengths), TextSize.NOTE, theme.MIST, "centre")
        for player, (seat, row) in enumerate(zip(self.seats, rest.rows(4, Space.SNUG), strict=False)):
            token, row = row.cut_left(60, Space.SNUG)
            widgets.token(c, token.middle(54), seat.token)
            less = partial(cash.__setitem__, player, cash[player] - _CASH_STEP) if cash[player] > _LEAST_CASH else None
            more = partial(cash.__setitem__, player, cash[player] + _CASH_STEP) if cash[player] < _MOST_CASH else None
            name, amount = widgets.stepper(c, f"cash-{player}", row, less, more, say("common.limit")).rows((1, 1.4), 0)
            c.text(name, seat.name, TextSize.SMALL, theme.MIST, "centre")
            c.text(amount, money(cash[player]), TextSize.HEADING, align="centre", face="bold")
        back_button(c, self, key="common.done")
