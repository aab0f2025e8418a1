"""Setting the opening hours."""

from functools import partial
from typing import Final

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.owner import Hours, Span
from game.owner.hours import MINUTES_A_DAY
from game.ui import widgets
from game.ui.app import App
from game.ui.clock import local_time
from game.ui.screens.owner.parts import OwnerSheet, reading
from game.ui.widgets.buttons import button, choice
from game.ui.widgets.panels import BODY, back_button, panel

_STEP: Final = 30


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


class HoursSheet(OwnerSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._last = self.choices.hours or Hours()
        self._clock = f"{local_time():%H:%M}"

    def _switch(self) -> None:
        self._last = self.choices.hours or self._last
        self.change(hours=None if self.choices.hours else self._last)

    def draw(self, c: Canvas) -> None:
        app, say, hours = self.app, self.say, self.choices.hours
        panel(c, say("owner.hours"), "clock-outline")
        switch, *rows = BODY.rows(4)
        choice(c, "hours", switch, say("hours.on"), hours is not None, self._switch, say("hours.now", time=self._clock))
        for days, row in zip(("weekdays", "saturday", "sunday"), rows, strict=True):
            span = getattr(hours or self._last, days)
            note = f"{_clock(span.opens)}–{_clock(span.closes)}" if span else say("hours.closed")
            action = partial(lambda days: app.open(DaySheet(app, days)), days)
            button(c, days, row, say(f"hours.{days}"), action, note=note, why=None if hours else say("hours.always"))
        back_button(c, self)


class DaySheet(OwnerSheet):
    def __init__(self, app: App, days: str) -> None:
        super().__init__(app)
        self._days = days

    def _set(self, span: Span | None) -> None:
        self.change(hours=replace(self.choices.hours or Hours(), **{self._days: span}))

    def draw(self, c: Canvas) -> None:
        say, span = self.say, getattr(self.choices.hours, self._days)
        panel(c, say(f"hours.{self._days}"), "clock-outline")
        switch, *rows, _ = BODY.rows(4)
        choice(c, "open", switch, say("hours.open"), span is not None, partial(self._set, None if span else Span()))
        for end, row in zip(("opens", "closes") if span else (), rows, strict=False):
            minute = getattr(span, end)
            less, more = (
                partial(self._set, replace(span, **{end: (minute + step) % MINUTES_A_DAY})) for step in (-_STEP, _STEP)
            )
            reading(c, widgets.stepper(c, end, row, less, more, ""), say(f"hours.{end}"), _clock(minute))
        back_button(c, self)
