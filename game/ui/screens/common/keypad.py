"""Entering a sum, by round amounts or by digits."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.text import money
from game.text.language import number
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, footer, panel

_KEYS: Final = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "000", "0", "\b")
_ROUND_SUMS: Final = (100_000, 500_000, 1_000_000)


class Keypad(Sheet):
    def __init__(self, app: App, title: str, amount: int, most: int, done: Callable[[int], None]) -> None:
        super().__init__(app)
        self.title, self.amount, self.most, self.done = title, amount, most, done
        self._fresh = True
        """The next digit starts a new sum."""

    def _set(self, amount: int, fresh: bool) -> None:
        if amount > self.most:
            self.app.tell(self.say("keypad.most", amount=money(self.most)))
        else:
            self.amount, self._fresh = amount, fresh

    def typed(self, characters: str) -> bool:
        if characters == "\n":
            self._finish()
        elif characters == "\b":
            self._set(self.amount // 10, False)
        elif characters.isascii() and characters.isdigit():
            self._set(int(f"{0 if self._fresh else self.amount}{characters[:18]}"), False)
        else:
            return False
        return True

    def _finish(self) -> None:
        self.back()
        self.done(self.amount)

    def draw(self, c: Canvas) -> None:
        panel(c)
        display, keys = BODY._replace(y=10, h=BODY.bottom - 10).cut_top(130, Space.GAP)
        c.box(display, theme.CREAM, Radius.CARD)
        title, amount, most = display.inset(16, Space.SNUG).rows((1, 2, 0.9), 0)
        c.text(title, self.title, TextSize.BODY, theme.INK)
        c.text(amount, money(self.amount), TextSize.DISPLAY, theme.INK, "right", "bold")
        c.text(most, self.say("keypad.most", amount=money(self.most)), TextSize.NOTE, theme.SLATE, "right")
        digits, sums = keys.columns((1.7, 1), Space.PAD)
        for key, cell in zip(_KEYS, digits.grid(3, 4, Space.SNUG), strict=True):
            erase = key == "\b"
            name, label = ("erase", "") if erase else (f"key-{key}", key)
            button(
                c,
                name,
                cell,
                label,
                partial(self.typed, key),
                icon="backspace" if erase else None,
                size=TextSize.HEADING,
                risk="repeats" if erase else "harmless",
            )
        *cells, last = sums.rows(4, Space.SNUG)
        for step, cell in zip(_ROUND_SUMS, cells, strict=True):
            add = partial(self._set, min(self.most, self.amount + step), True)
            why = self.say("keypad.most", amount=money(self.most)) if self.amount == self.most else None
            button(c, f"add-{step}", cell, f"+{number(step)}", add, "cream", why=why, risk="repeats")
        button(c, "clear", last, self.say("keypad.clear"), partial(self._set, 0, True))
        button(c, "done", footer(c, self), self.say("common.done"), self._finish, "gold")
