"""The hall of fame."""

from functools import partial
from math import ceil
from typing import Final

from game.draw.canvas import Canvas
from game.storage import Champion
from game.text import money
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.question import Question
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, back_button, pager, panel

_CHAMPIONS: Final = 5


class HallOfFame(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.champions, self.page = app.store.fame(), 0

    @property
    def _rows(self) -> int:
        """A row with a button needs more room."""
        return _CHAMPIONS - self.app.unlocked

    def _clear(self) -> None:
        self.app.store.clear_fame()
        self.champions, self.page = self.app.store.fame(), 0

    def _remove(self, champion: Champion) -> None:
        self.app.store.remove_champion(champion)
        self.champions = self.app.store.fame()
        self.page = min(self.page, max(0, len(self.champions) - 1) // self._rows)

    def _ask_to_remove(self, champion: Champion) -> None:
        say, action = self.say, partial(self._remove, champion)
        text = say("owner.remove-text", name=champion.name)
        self.app.open(Question(self.app, say("owner.remove-title"), text, say("owner.remove"), action, "delete"))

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
        pager(c, self, say("menu.fame"), self.page, ceil(len(self.champions) / self._rows))
        if not self.champions:
            cup, text = BODY.inset(30).rows((2, 1))
            c.art("trophy", cup.middle(cup.h))
            c.text(text, say("fame.none"), TextSize.LABEL, theme.MIST, "centre")
            back_button(c, self)
            return
        first = self.page * self._rows
        for place, (champion, row) in enumerate(
            zip(self.champions[first:], BODY.rows(self._rows, Space.SNUG), strict=False), first + 1
        ):
            if self.app.unlocked:
                spot, row = row.cut_right(widgets.BUTTON, Space.SNUG)
                button(c, f"remove-{place}", spot, "", partial(self._ask_to_remove, champion), icon="delete")
            ink, soft = (theme.INK, theme.SLATE) if place == 1 else (theme.CREAM, theme.MIST)
            c.box(row, theme.CREAM if place == 1 else theme.PANEL, Radius.ROW)
            rank, token, rest = row.inset(Space.LOOSE, Space.TIGHT).columns((40, 52, 410), Space.GAP)
            c.text(rank, str(place), TextSize.LABEL, ink, "centre", "bold")
            widgets.token(c, token.middle(min(50, token.w)), champion.token)
            above, below = rest.rows((1.3, 1), 0)
            name = say("fame.computer", name=champion.name) if champion.computer else champion.name
            widgets.table_row(
                c, above, name, say("fame.wins", wins=champion.wins, games=champion.games), TextSize.BODY, ink
            )
            if champion.best_worth:
                c.text(below, say("fame.best", amount=money(champion.best_worth)), TextSize.NOTE, soft)
        clear, back = FOOTER.columns((1, 1.9))
        why = None if self.app.unlocked else say("common.owner-only")
        button(c, "clear", clear, say("fame.clear-open"), self._ask_to_clear, why=why)
        button(c, "back", back, say("common.back"), self.back, "cream", default=True)
