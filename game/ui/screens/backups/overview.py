"""The three things to do about backups: make one, open one, and look in the bin."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from game.boards import shown_name
from game.draw.canvas import Canvas
from game.storage import backup
from game.storage.binned import Kind, describe
from game.text.words import date_text
from game.ui import theme
from game.ui.screen import Sheet
from game.ui.screens.backups.choices import PathChoice, Row
from game.ui.screens.backups.jobs import add_from, hand_over, make_in, run_job
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, back_button, panel

_ICONS: Final[dict[Kind, str]] = {
    "game": "dice-multiple",
    "board": "map-marker-radius",
    "photo": "image-outline",
    "hall": "trophy",
    "other": "folder",
}
_NOTE_HEIGHT: Final = 66
_LONGEST_PATH: Final = 44


def _shortened(path: Path) -> str:
    return str(path) if len(str(path)) <= _LONGEST_PATH else f"…{str(path)[-_LONGEST_PATH:]}"


class Backups(Sheet):
    needs_unlocked = True

    def given(self, paths: Sequence[Path]) -> None:
        self._add_from(paths[0])

    def _add_from(self, source: Path) -> None:
        run_job(self.app, partial(add_from, self.app, source))

    def _make(self) -> None:
        app, say = self.app, self.say
        if dialogs := app.platform.dialogs:
            run_job(app, partial(hand_over, app, dialogs))
            return
        # A copy on a kiosk's own disk is out of its owner's reach.
        machine = app.platform.machine
        places = machine.sticks() if machine and app.options.kiosk else app.platform.folders.places()[::-1]
        app.open(
            PathChoice(
                app,
                say("backup.make-where"),
                say("backup.no-place"),
                places,  # USB sticks first.
                lambda place: Row("folder", shown_name(place), _shortened(place)),
                lambda place: run_job(app, partial(make_in, app, place)),
            )
        )

    def _open(self) -> None:
        app, say, folders = self.app, self.say, self.app.platform.folders
        if app.platform.dialogs:
            app.platform.dialogs.pick([backup.SUFFIX], False)
            return
        near = [folder for place in folders.places() for folder in (place, *folders.browse(place, ())[0])]
        app.open(
            PathChoice(
                app,
                say("backup.open-which"),
                say("backup.none-found"),
                backup.found_in(dict.fromkeys(near)),
                lambda file: Row("backup-restore", shown_name(file), _shortened(file.parent)),
                self._add_from,
            )
        )

    def _binned(self, item: Path) -> Row:
        thing, date = describe(item), ""
        with suppress(OSError):
            date = date_text(self.say, item.stat().st_mtime)
        kind = self.say(f"bin.{thing.kind}")
        return Row(_ICONS[thing.kind], thing.name or kind, f"{kind} · {date}" if thing.name else date)

    def _show_bin(self) -> None:
        app, say = self.app, self.say
        app.open(
            PathChoice(
                app, say("bin.get-back"), say("bin.empty"), app.store.data.bin.items(), self._binned, self._add_from
            )
        )

    def draw(self, c: Canvas) -> None:
        say = self.say
        panel(c, say("backup.title"), "content-save")
        note, rest = BODY.cut_top(_NOTE_HEIGHT, Space.GAP)
        c.text(note.inset(Space.GAP, 0), say("backup.about"), TextSize.SMALL, theme.MIST)
        make, open_one, look = rest.rows(3)
        button(c, "make", make, say("backup.make"), self._make, icon="content-save")
        button(c, "open", open_one, say("backup.open"), self._open, icon="backup-restore")
        button(c, "bin", look, say("bin.title"), self._show_bin, icon="delete")
        back_button(c, self)
