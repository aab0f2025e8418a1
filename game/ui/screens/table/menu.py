"""The menu at the table."""

from functools import partial

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.rules import moves as m
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.common import seating
from game.ui.screens.common.languages import Languages
from game.ui.screens.common.question import Question
from game.ui.screens.common.settings import SettingsSheet
from game.ui.screens.info.rule_book import RuleBook
from game.ui.screens.info.statistics import StatisticsSheet
from game.ui.screens.table.give_up import WhoGivesUp
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, back_button, panel


class Menu(Sheet):
    pauses = True

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game = game

    def _count_up(self) -> None:
        say, action = self.say, partial(self.game.play, m.CountUp())
        self.app.open(
            Question(self.app, say("count.title"), say("count.text"), say("count.do"), action, "scale-balance")
        )

    def _ask_to_leave(self) -> None:
        say = self.say
        text = say("leave.unsaved" if self.app.store.trouble else "leave.text")
        self.app.open(Question(self.app, say("leave.title"), text, say("leave.do"), self._leave, "exit-run"))

    def _leave(self) -> None:
        self.app.store.put_away()
        self.app.home()

    def draw(self, c: Canvas) -> None:
        game, app, say = self.game, self.app, self.say
        over = say("refusal.over") if game.over else None
        panel(c, say("wing.menu"), "menu")
        items = (
            ("rules", "book-open-variant", lambda: app.open(RuleBook(app, game.match.board, game.match)), None),
            ("story", "chart-line", lambda: app.open(StatisticsSheet(game)), None),
            ("settings", "cog", lambda: app.open(SettingsSheet(app)), None),
            ("language", "translate", lambda: app.open(Languages(app)), None),
            ("players", "account-group", lambda: app.open(Players(game)), over),
            ("count", "scale-balance", self._count_up, game.why_not(m.CountUp())),
            ("give-up", "flag-variant", lambda: app.open(WhoGivesUp(game)), over),
            ("leave", "exit-run", app.home if over else self._ask_to_leave, None),
        )
        for (name, icon, action, why), cell in zip(items, BODY.grid(2, 4), strict=True):
            button(c, f"menu-{name}", cell, say(f"menu.{name}"), action, icon=icon, why=why, size=TextSize.BODY)
        back_button(c, self, key="menu.close")


class Players(Sheet):
    """Lets a computer take over a seat or hand it back, and lets people change places."""

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.app)
        self.game = game

    def draw(self, c: Canvas) -> None:
        game = self.game
        panel(c, self.say("menu.players"), "account-group")
        note, rows = BODY.cut_bottom(50, Space.TIGHT)
        c.text(note, self.say("seat.take-over"), TextSize.SMALL, theme.MIST, "centre")
        for player, (seat, row) in enumerate(zip(game.seats, rows.rows(4, Space.SNUG), strict=False)):
            token, name, kind, side = row.columns((56, 170, 180, 110), Space.SNUG)
            widgets.token(c, token.middle(52), seat.token)
            c.text(name, seat.name, TextSize.BODY, face="bold")
            why = self.say("card.out") if game.position.players[player].out else None
            hand = partial(self._hand_over, player)
            seating.kind_button(c, f"kind-{player}", kind, self.say, seat, hand, why)
            move = partial(self._move, player)
            seating.side_button(c, f"side-{player}", side, self.say, seat, move)
        back_button(c, self)

    def _hand_over(self, player: int) -> None:
        seat = self.game.seats[player]
        self.game.reseat(player, replace(seat, computer=seating.next_kind(seat)))
        # What was being planned under the menu may no longer be a person's to confirm.
        stack = self.app.stack
        stack[:] = [screen for screen in stack if isinstance(screen, Menu | Players) or not isinstance(screen, Sheet)]

    def _move(self, player: int) -> None:
        self.side = self.game.side if self.side is None else self.side  # The sheet stays put under the finger.
        seat = self.game.seats[player]
        self.game.reseat(player, replace(seat, side=(seat.side + 1) % 4))
