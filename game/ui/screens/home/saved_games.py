"""The unfinished games."""

from functools import partial
from math import ceil
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.storage import Saved
from game.text.words import date_text, listed
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.question import Question
from game.ui.screens.table.scene import TableScene
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.panels import BODY, back_button, pager, panel

_GAMES: Final = 4


class SavedGames(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games, self.page = app.store.unfinished(), 0

    def _reload(self) -> None:
        self.games = self.app.store.unfinished()
        self.page = min(self.page, max(0, len(self.games) - 1) // _GAMES)

    def _open(self, saved: Saved) -> None:
        if match := self.app.store.open(saved.id):
            self.app.home()
            self.app.open(TableScene(self.app, match))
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
        pager(c, self, self.say("title.continue"), self.page, ceil(len(self.games) / _GAMES))
        if not self.games:
            c.text(BODY.inset(30), self.say("saved.none"), TextSize.LABEL, theme.MIST, "centre")
        for index, (saved, row) in enumerate(zip(self.games[self.page * _GAMES :], BODY.rows(_GAMES), strict=False)):
            if self.app.unlocked:
                spot, row = row.cut_right(BUTTON, Space.SNUG)
                button(c, f"delete-{index}", spot, "", partial(self._ask_to_delete, saved), icon="delete")
            self._draw_game(c, row, f"saved-{index}", saved)
        back_button(c, self)

    def _draw_game(self, c: Canvas, box: Box, name: str, saved: Saved) -> None:
        target = Target(name, c.rect(box), partial(self._open, saved))
        tokens, rest = (
            widgets.press_area(c, target, box, theme.CREAM).inset(Space.GAP, Space.TIGHT).cut_left(72, Space.GAP)
        )
        for seat, spot in zip(
            saved.seats,
            tokens.middle(72, 72 if len(saved.seats) > 2 else 36).grid(2, ceil(len(saved.seats) / 2), 1),
            strict=False,
        ):
            widgets.token(c, spot, seat.token)
        above, below = rest.rows((1.6, 1), 0)
        c.text(above, ", ".join(seat.name for seat in saved.seats), TextSize.BODY, theme.INK, face="bold")
        c.text(below, f"{saved.board} · {date_text(self.say, saved.saved_at)}", TextSize.SMALL, theme.SLATE)
