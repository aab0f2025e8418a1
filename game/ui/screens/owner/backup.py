"""A backup to a USB stick."""

import errno
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from game.draw.canvas import Canvas
from game.owner.error_log import copy_log
from game.storage import backup
from game.ui import theme
from game.ui.app import App
from game.ui.screens.backups.overview import Backups
from game.ui.screens.owner.parts import OwnerSheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, TITLE, back_button, footer, panel

if TYPE_CHECKING:
    from concurrent.futures import Future

_MOST_STICKS: Final = 3
_PATIENCE: Final = 3600


def _copy(data: Path, stick: Path) -> Path:
    target = backup.path_in(stick)
    backup.make(data, target)
    copy_log(data, target.with_suffix(".log"))
    return target


class StickBackup(OwnerSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._job: Future[Path] | None = None
        self._since = 0.0
        self._look()

    @property
    def key(self) -> tuple[object, ...]:
        return self._job, *self._sticks

    def _look(self) -> None:
        machine = self.app.platform.machine
        self._job, self._sticks = None, machine.sticks()[:_MOST_STICKS] if machine else []

    def _start(self, stick: Path) -> None:
        assert self.app.platform.machine
        self._job, self._since = (
            self.app.platform.machine.start(partial(_copy, self.app.options.data, stick)),
            self.app.now,
        )

    def _state(self, c: Canvas) -> tuple[str, str]:
        """An icon, and what to say."""
        say, job = self.say, self._job
        if job is None:
            return "usb-flash-drive", say("stick.choose" if self._sticks else "stick.none")
        if not job.done():
            c.elapsed(self._since, _PATIENCE)  # Keeps frames coming, so that the end is seen.
            return "timer-sand", say("stick.copying")
        if (error := job.exception()) is None:
            return "check-circle", say("stick.done", file=job.result().name)
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            return "alert", say("stick.full")
        return "alert", say("stick.failed", cause=getattr(error, "strerror", None) or str(error))

    def draw(self, c: Canvas) -> None:
        say = self.say
        panel(c, say("owner.backup"), "usb-flash-drive")
        button(c, "restore", TITLE.cut_right(170)[0], say("stick.restore"), lambda: self.app.open(Backups(self.app)))
        icon, text = self._state(c)
        card = BODY
        if self._sticks and not self._job:
            row, card = BODY.cut_bottom(100, Space.GAP)
            for index, (stick, cell) in enumerate(zip(self._sticks, row.columns(len(self._sticks)), strict=True)):
                start, name = partial(self._start, stick), (stick.name or stick.drive)[:20]
                button(c, f"stick-{index}", cell, say("stick.copy"), start, "plain" if index else "gold", note=name)
        c.box(card, theme.CREAM, Radius.CARD)
        spot, rest = card.inset(Space.WIDE, Space.PAD).rows((1, 1.2), Space.SNUG)
        c.icon(
            icon, spot.middle(0.85 * spot.h), {"alert": theme.RED, "check-circle": theme.GREEN}.get(icon, theme.BUTTON)
        )
        c.text(rest, text, TextSize.BODY, theme.INK, "centre", hyphens=True)
        if icon == "check-circle":
            back_button(c, self)
        elif icon != "timer-sand":
            button(c, "look", footer(c, self, "common.back"), say("stick.look"), self._look)
