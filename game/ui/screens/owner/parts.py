"""What the owner's sheets share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.owner import Choices
from game.text import Language
from game.ui import theme, widgets
from game.ui.screen import Sheet
from game.ui.sizes import Radius, TextSize
from game.ui.widgets.buttons import choice

_MINUTE: Final = 60
_HOUR: Final = 3600
SECONDS_A_DAY: Final = 86_400


def duration(say: Language, seconds: int) -> str:
    """In the largest unit that gives a whole number."""
    if seconds % SECONDS_A_DAY == 0:
        return say("owner.one-day") if seconds == SECONDS_A_DAY else say("owner.days", count=seconds // SECONDS_A_DAY)
    if seconds % _HOUR == 0:
        return say("owner.one-hour") if seconds == _HOUR else say("owner.whole-hours", count=seconds // _HOUR)
    if seconds % _MINUTE == 0:
        return say("owner.one-minute") if seconds == _MINUTE else say("owner.minutes", count=seconds // _MINUTE)
    return say("owner.seconds", count=seconds)


def reading(c: Canvas, box: Box, label: str, value: str) -> None:
    c.box(box, theme.PANEL, Radius.ROW)
    above, below = box.inset(8, 4).middle(box.w - 16, min(box.h - 8, 70)).rows((1, 1.35), 0)
    c.text(above, label, TextSize.SMALL, theme.MIST, "centre")
    c.text(below, value, TextSize.LABEL, theme.CREAM, "centre", "bold")


class OwnerSheet(Sheet):
    """Each change holds, and is saved, at once."""

    unlocks = True

    @property
    def choices(self) -> Choices:
        return self.app.owner.choices

    def change(self, **changes: object) -> None:
        if not self.app.owner.change(**changes):
            self.app.tell(self.say("owner.unsaved"), 8)

    def switch(
        self, c: Canvas, box: Box, field: str, label: str, note: str, action: Callable[[], object] | None = None
    ) -> None:
        on = getattr(self.choices, field)
        choice(c, field, box, label, on, action or partial(self.change, **{field: not on}), note)

    def steps(self, c: Canvas, box: Box, field: str, values: Sequence[int], label: str, text: str) -> None:
        """A stepper through some values. The present one need not be among them."""
        now = getattr(self.choices, field)
        lower = max((value for value in values if value < now), default=None)
        higher = min((value for value in values if value > now), default=None)
        less, more = (None if to is None else partial(self.change, **{field: to}) for to in (lower, higher))
        reading(c, widgets.stepper(c, field, box, less, more, self.say("common.limit")), label, text)
