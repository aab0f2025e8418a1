"""The keypad for giving the PIN, and for choosing a new one."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.owner import PIN_LENGTHS, is_pin
from game.ui import theme
from game.ui.app import App
from game.ui.clock import soonest
from game.ui.screen import Sheet
from game.ui.screens import owner
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, footer, panel

_DOT: Final = 22


class _PinPad(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.digits = ""
        self.mistake: str | None = None
        """The key of what went wrong with the last entry."""
        self._entered: float | None = None
        """When the digits were confirmed. Hashing them takes several frames' time, so the tap is answered first."""

    def prompt(self) -> str:
        raise NotImplementedError

    def enter(self, pin: str) -> None:
        raise NotImplementedError

    def typed(self, characters: str) -> bool:
        self._hand_in()
        if characters == "\n":
            self._finish()
        elif characters == "\b":
            self.digits = self.digits[:-1]
        elif characters.isascii() and characters.isdigit():
            self.digits, self.mistake = (self.digits + characters)[: PIN_LENGTHS[-1]], None
        else:
            return False
        return True

    def _finish(self) -> None:
        if is_pin(self.digits):
            self._entered = self.app.now

    def _hand_in(self) -> None:
        if self._entered is not None:
            pin, self.digits, self._entered = self.digits, "", None
            self.enter(pin)

    def due_in(self) -> float | None:
        return None if self._entered is None else 0

    def catch_up(self) -> None:
        if self._entered != self.app.now:
            self._hand_in()

    def draw(self, c: Canvas) -> None:
        say = self.say
        panel(c)
        display, keys = BODY._replace(y=10, h=BODY.bottom - 10).cut_top(130, Space.GAP)
        c.box(display, theme.CREAM, Radius.CARD)
        prompt, entry = display.inset(Space.PAD, Space.SNUG).rows((1.2, 1), 0)
        c.text(prompt, self.prompt(), TextSize.BODY, theme.INK, "centre", "bold")
        if self.mistake:
            c.text(entry, say(self.mistake), TextSize.BODY, theme.RED, "centre", "bold")
        elif not self.digits:
            c.icon("lock", entry.middle(40), theme.SLATE)
        ink = theme.INK if self._entered is None else theme.SAND
        for place in range(len(self.digits)):
            across = entry.centre[0] + 1.7 * _DOT * (place - (len(self.digits) - 1) / 2)
            c.box(Box.around((across, entry.centre[1]), _DOT), ink, _DOT / 2)
        *cells, _, zero, erase = keys.grid(3, 4, Space.SNUG)
        for digit, cell in zip("1234567890", [*cells, zero], strict=True):
            button(c, f"key-{digit}", cell, digit, partial(self.typed, digit), size=TextSize.TITLE)
        button(c, "erase", erase, "", partial(self.typed, "\b"), icon="backspace", risk="repeats")
        why = None if is_pin(self.digits) else say("pin.length", least=PIN_LENGTHS[0], most=PIN_LENGTHS[-1])
        button(c, "done", footer(c, self), say("common.confirm"), self._finish, "gold", why=why)


class AskPin(_PinPad):
    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then

    def prompt(self) -> str:
        if self.app.owner.problem:
            return self.say("pin.unreadable")
        if wait := self.app.owner.wait(self.app.now):
            return self.say("pin.wait", count=math.ceil(wait))
        return self.say("pin.ask")

    def due_in(self) -> float | None:
        wait = self.app.owner.wait(self.app.now)
        return soonest(super().due_in(), wait % 1 or 1 if wait else None)

    def enter(self, pin: str) -> None:
        app = self.app
        if app.owner.wait(app.now):
            app.sound("refuse")
        elif app.owner.guess(pin, app.now):
            self.back()
            self._then()
        else:
            self.mistake = "pin.wrong"
            app.sound("refuse")


class NewPin(_PinPad):
    unlocks = True
    _first: str | None = None

    def prompt(self) -> str:
        if self._first:
            return self.say("pin.again")
        return self.say("pin.new", least=PIN_LENGTHS[0], most=PIN_LENGTHS[-1])

    def enter(self, pin: str) -> None:
        if self._first is None:
            self._first = pin
        elif pin != self._first:
            self._first, self.mistake = None, "pin.differ"
        else:
            self.back()
            self.app.tell(self.say("pin.changed" if self.app.owner.set_pin(pin) else "pin.unsaved"), 6)


def guarded(app: App, action: Callable[[], object]) -> None:
    """Do it once the PIN is given, or at once where there is none or the owner's page is open."""
    if not app.owner.has_pin or app.on_owners_page:
        action()
        return
    if isinstance(app.stack[-1], AskPin):
        app.stack[-1].back()
    app.open(AskPin(app, action))


def owners_button(c: Canvas, box: Box, app: App) -> None:
    """Where there is no PIN, only a keyboard shows who the owner is."""
    why = None if app.owner.has_pin or app.unlocked else app.say("owner.no-pin")
    action = partial(guarded, app, lambda: app.open(owner.page.OwnersPage(app)))
    button(c, "owner", box, app.say("owner.button"), action, icon="key-variant", why=why)
