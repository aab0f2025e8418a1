"""What lasts across games: the unfinished ones, and the hall of fame."""

import time
from functools import partial
from typing import Final

from game.storage import Saved
from game.text import money
from game.text.words import listed
from game.ui import theme, widgets
from game.ui.app import App, Sheet
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.picture import Target
from game.ui.screens.parts import BODY, FOOTER, Question, back_button, pager, panel
from game.ui.screens.table import Table
from game.ui.widgets import BUTTON, button

_GAMES: Final = 4
_CHAMPIONS: Final = 5


class Unfinished(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games, self.page = app.store.unfinished(), 0

    def _reload(self) -> None:
        self.games = self.app.store.unfinished()
        self.page = min(self.page, max(0, len(self.games) - 1) // _GAMES)

    def _open(self, saved: Saved) -> None:
        if match := self.app.store.open(saved.id):
            self.app.home()
            self.app.open(Table(self.app, match))
        else:
            self._reload()

    def _delete(self, saved: Saved) -> None:
        self.app.store.delete(saved.id)
        self._reload()

    def _ask_to_delete(self, saved: Saved) -> None:
        say, names = self.say, listed(self.say, [seat.name for seat in saved.seats])
        text, action = say("saved.delete-text", names=names), partial(self._delete, saved)
        self.app.open(Question(self.app, say("saved.delete"), text, say("common.delete"), action, "delete"))

    def draw(self, c: Canvas) -> None:
        panel(c)
        pager(c, self, self.say("title.continue"), self.page, -(-len(self.games) // _GAMES))
        if not self.games:
            c.text(BODY.inset(30), self.say("saved.none"), 26, theme.MIST, "centre")
        for index, (saved, row) in enumerate(zip(self.games[self.page * _GAMES :], BODY.rows(_GAMES), strict=False)):
            if self.app.unlocked:
                spot, row = row.cut_right(BUTTON, 6)
                button(c, f"delete-{index}", spot, "", partial(self._ask_to_delete, saved), icon="delete")
            self._draw_game(c, row, f"saved-{index}", saved)
        back_button(c, self)

    def _draw_game(self, c: Canvas, box: Box, name: str, saved: Saved) -> None:
        target = Target(name, c.rect(box), partial(self._open, saved))
        tokens, rest = widgets.press_area(c, target, box, theme.CREAM).inset(8, 4).cut_left(72, 8)
        for seat, spot in zip(
            saved.seats,
            tokens.middle(72, 72 if len(saved.seats) > 2 else 36).grid(2, -(-len(saved.seats) // 2), 1),
            strict=False,
        ):
            widgets.token(c, spot, seat.token)
        above, below = rest.rows((1.6, 1), 0)
        c.text(above, ", ".join(seat.name for seat in saved.seats), 24, theme.INK, face="bold")
        when = time.localtime(saved.saved_at)
        date = self.say(
            "saved.date", day=when.tm_mday, month=when.tm_mon, year=when.tm_year, time=time.strftime("%H:%M", when)
        )
        c.text(below, f"{saved.board} · {date}", 20, theme.SLATE)


class Fame(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.champions, self.page = app.store.fame(), 0

    def _clear(self) -> None:
        self.app.store.clear_fame()
        self.champions, self.page = self.app.store.fame(), 0

    def _ask_to_clear(self) -> None:
        say = self.say
        self.app.open(
            Question(
                self.app, say("fame.clear-title"), say("fame.clear-text"), say("fame.clear"), self._clear, "delete"
            )
        )

    def draw(self, c: Canvas) -> None:
        say = self.say
        panel(c)
        pager(c, self, say("menu.fame"), self.page, -(-len(self.champions) // _CHAMPIONS))
        if not self.champions:
            cup, text = BODY.inset(30).rows((2, 1))
            c.art("trophy", cup.middle(cup.h))
            c.text(text, say("fame.none"), 26, theme.MIST, "centre")
            back_button(c, self)
            return
        first = self.page * _CHAMPIONS
        for place, (champion, row) in enumerate(
            zip(self.champions[first:], BODY.rows(_CHAMPIONS, 6), strict=False), first + 1
        ):
            ink, soft = (theme.INK, theme.SLATE) if place == 1 else (theme.CREAM, theme.MIST)
            c.box(row, theme.CREAM if place == 1 else theme.PANEL, 12)
            rank, token, rest = row.inset(10, 4).columns((40, 52, 410), 8)
            c.text(rank, str(place), 28, ink, "centre", "bold")
            widgets.token(c, token.middle(50), champion.token)
            above, below = rest.rows((1.3, 1), 0)
            name = say("fame.computer", name=champion.name) if champion.computer else champion.name
            widgets.figures(c, above, name, say("fame.wins", wins=champion.wins, games=champion.games), 25, ink)
            if champion.best_worth:
                c.text(below, say("fame.best", amount=money(champion.best_worth)), 19, soft)
        clear, back = FOOTER.columns((1, 1.9))
        why = None if self.app.unlocked else say("common.owner-only")
        button(c, "clear", clear, say("fame.clear-open"), self._ask_to_clear, why=why)
        button(c, "back", back, say("common.back"), self.back, "cream", free=True)
