"""Work on a backup, which may take seconds, and how it went."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Final

from game.boards import shown_name
from game.boards.photo_files import MAX_PHOTO_BYTES
from game.draw.canvas import Canvas
from game.owner.error_log import copy_log
from game.platform import Dialogs
from game.storage import backup
from game.storage.store import trouble_of
from game.text.language import number
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.page import Page
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.panels import BODY, back_button, panel

_ICON: Final = 96
_SIGN: Final = 560, 240
_SHOWN_FIRST: Final = 0.1
"""Seconds, so that the sign is on the screen before the work holds the program up."""


class Outcome(Sheet):
    def __init__(self, app: App, title: str, text: str, *, good: bool) -> None:
        super().__init__(app)
        self.title, self.text, self.good = title, text, good

    def draw(self, c: Canvas) -> None:
        panel(c, self.title)
        c.box(BODY, theme.CREAM, Radius.CARD)
        spot, rest = BODY.inset(Space.WIDE).cut_top(_ICON, Space.SNUG)
        c.icon("check-circle" if self.good else "alert", spot.middle(_ICON), theme.BUTTON if self.good else theme.RED)
        c.text(rest, self.text, TextSize.LABEL, theme.INK, "centre", hyphens=True)
        back_button(c, self, key="file.seen")


class Working(Page):
    """`job` returns the title and the text that tell of its success."""

    def __init__(self, app: App, job: Callable[[], tuple[str, str]]) -> None:
        super().__init__(app)
        self._job, self._at = job, app.now + _SHOWN_FIRST

    def due_in(self) -> float:
        return self._at - self.app.now

    def update(self, seconds: float) -> None:
        app, say = self.app, self.say
        if app.now < self._at:
            return
        self.back()
        try:
            app.open(Outcome(app, *self._job(), good=True))
        except backup.BackupError as error:
            limits = {
                "gb": backup.MAX_BYTES // 10**9,
                "files": number(backup.MAX_FILES),
                "mb": MAX_PHOTO_BYTES // 10**6,
            }
            app.open(Outcome(app, say("backup.failed"), say(f"backup.{error.fault}", **limits), good=False))
        except OSError as error:
            app.open(Outcome(app, say("backup.failed"), say(f"trouble.{trouble_of(error)}"), good=False))

    def draw_page(self, c: Canvas) -> None:
        rising = 1 - c.elapsed(self._at - _SHOWN_FIRST, 2 * _SHOWN_FIRST)
        sign = c.area.middle(*_SIGN).moved(0, rising * Space.WIDE)
        c.box(sign, theme.DEEP, Radius.PANEL)
        spot, text = sign.inset(Space.WIDE).cut_top(_ICON, Space.GAP)
        c.icon("timer-sand", spot.middle(_ICON), theme.MIST)
        c.text(text, self.say("backup.wait"), TextSize.TITLE, align="centre", face="bold")


def _counted(app: App, contents: backup.Contents) -> str:
    counts = {"games": contents.games, "boards": contents.boards, "photos": contents.photos, "wins": contents.wins}
    return "\n".join(app.say(f"backup.{what}", count=count) for what, count in counts.items() if count)


def _made(app: App, contents: backup.Contents, where: str) -> tuple[str, str]:
    lines = [_counted(app, contents), where, app.say("backup.unsaved") if app.store.unsaved().moves else ""]
    return app.say("backup.made"), "\n".join(filter(None, lines))


def make_in(app: App, folder: Path) -> tuple[str, str]:
    app.store.sync()
    target = backup.path_in(folder)
    where = app.say("backup.where", file=target.name, folder=shown_name(folder))
    contents = backup.make(app.store.folder, target)
    if app.on_owners_page:
        copy_log(app.store.folder, target.with_suffix(".log"))
    return _made(app, contents, where)


def hand_over(app: App, dialogs: Dialogs) -> tuple[str, str]:
    app.store.sync()
    file, name = BytesIO(), backup.file_name()
    contents = backup.write(app.store.folder, file)
    dialogs.give(name, file.getvalue())
    return _made(app, contents, name)


def add_from(app: App, source: Path) -> tuple[str, str]:
    try:
        added = _counted(app, backup.restore(app.store.data, source))
    finally:
        app.catalogue.reload()
        app.gallery.refresh()
    return app.say("backup.added" if added else "backup.nothing-new"), added or app.say("backup.all-here")
