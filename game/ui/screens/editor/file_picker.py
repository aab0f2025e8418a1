"""Getting files from the user and giving them one: through the system's dialogs, or else the game's own picker."""

import re
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Final, Literal

from game import files
from game.boards import BUNDLE_SUFFIX, shown_name
from game.boards.listing import unused
from game.boards.matching import MAX_AT_ONCE
from game.boards.photo_files import SUFFIXES, is_photo
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.screens.common.page import Page, page_box
from game.ui.screens.common.working import Steps, require_folder
from game.ui.screens.editor.work import attempt_in_steps
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button

Wanted = Literal["photo", "photos", "board", "folder"]

_WHERE: Final[dict[Wanted, str]] = {
    "photo": "picker.where",
    "photos": "picker.where-photos",
    "board": "picker.where-board",
    "folder": "picker.where-folder",
}
_PAGE: Final = 12
_LOOK_EVERY: Final = 2.0
"""Seconds between looks for a stick that has just been put in."""


def ask_for_files(screen: Screen, wanted: Wanted, suffixes: Sequence[str] = SUFFIXES) -> None:
    """They come to the screen's `given`."""
    if dialogs := screen.app.platform.dialogs:
        dialogs.pick(suffixes, wanted == "photos")
    else:
        screen.app.open(FilePicker(screen.app, wanted, suffixes, screen.given))


def give_file(app: App, title: str, suffix: str, content: bytes) -> None:
    """Under a name that every file system takes, and never in another file's place."""
    stem = re.sub(r'[\\/:*?"<>|]', "-", title).strip(". ") or "Ferjekøen"
    name = re.sub(rf"(?i)^({files.DEVICE_NAMES})\b", r"\1_", stem) + suffix

    def save(folders: Sequence[Path]) -> None:
        attempt_in_steps(app, app.say("picker.saving"), "folder", _saving(app, unused(folders[0] / name), content))

    if dialogs := app.platform.dialogs:
        dialogs.give(name, content)
    else:
        app.open(FilePicker(app, "folder", (suffix,), save))


def _saving(app: App, target: Path, content: bytes) -> Steps:
    yield 0.5
    try:
        require_folder(target.parent)
        files.write(target, content)
    except OSError:
        return partial(app.tell, app.say("picker.not-saved"), 8)
    return partial(app.tell, app.say("picker.saved", file=shown_name(target), folder=shown_name(target.parent)), 8)


class FilePicker(Page):
    def __init__(
        self, app: App, wanted: Wanted, suffixes: Sequence[str], done: Callable[[Sequence[Path]], object]
    ) -> None:
        super().__init__(app)
        self._wanted, self._suffixes, self._done = wanted, suffixes, done
        trail, page = app.last_picked
        self.go(trail if trail and wanted != "folder" and any(app.platform.folders.browse(trail[-1], suffixes)) else [])
        self.page = min(page, self._pages - 1) if wanted == "photo" else 0

    @property
    def key(self) -> Hashable:
        return tuple(self.trail), tuple(self.folders)

    @property
    def _pages(self) -> int:
        return max(1, ceil((len(self.folders) + len(self.files)) / _PAGE))

    def go(self, trail: list[Path]) -> None:
        self.trail, self.page, self._looked_at = trail, 0, self.app.now
        disk = self.app.platform.folders
        self.folders, self.files = disk.browse(trail[-1], self._suffixes) if trail else (disk.places(), [])
        self._ticked: set[Path] = set()

    def due_in(self) -> float | None:
        return None if self.trail else self._looked_at + _LOOK_EVERY - self.app.now

    def update(self, seconds: float) -> None:
        if not self.trail and self.app.now >= self._looked_at + _LOOK_EVERY:
            self._looked_at = self.app.now
            if self.app.platform.folders.places() != self.folders:
                self.go([])

    def back(self) -> None:
        if self.trail:
            self.go(self.trail[:-1])
        else:
            super().back()

    def _finish(self, paths: Sequence[Path]) -> None:
        self.app.last_picked = self.trail, self.page
        self.app.close(self)
        self._done(paths)

    def _tap_file(self, path: Path) -> None:
        if self._wanted == "photos":
            self._ticked ^= {path}
        else:
            self._finish([path])

    def draw_page(self, c: Canvas) -> None:
        say, page = self.say, page_box(c)
        c.box(page, theme.DEEP, Radius.PANEL)
        title, rest = page.inset(Space.PAD).cut_top(66, Space.TIGHT)
        heading = shown_name(self.trail[-1]) if self.trail else say(_WHERE[self._wanted])
        c.text(title.inset(Space.LOOSE, 0), heading, TextSize.TITLE, face="bold", hyphens=True)
        wide, has_way_on = page.w > page.h, self._wanted in ("photos", "folder")
        if has_way_on and not wide:
            way_on, rest = rest.cut_bottom(92, Space.GAP)
        foot, grid = rest.cut_bottom(92, Space.PAD)
        if has_way_on and wide:
            way_on, foot = foot.cut_right(380, Space.GAP)
        entries = [*self.folders, *self.files]
        if not entries and self._wanted != "folder":
            empty = say("picker.no-board" if self._wanted == "board" else "picker.empty")
            c.text(grid, empty, TextSize.HEADING, theme.MIST, "centre")
        cells = grid.grid(4, 3, Space.LOOSE) if wide else grid.grid(3, 4, Space.LOOSE)
        for index, cell in zip(range(self.page * _PAGE, len(entries)), cells, strict=False):
            self._draw_entry(c, cell, index, entries[index])
        self._draw_foot(c, foot)
        if has_way_on:
            self._draw_way_on(c, way_on)

    def _draw_foot(self, c: Canvas, foot: Box) -> None:
        say = self.say
        cancel, up, pages = foot.columns((1, 1.1, 1.5))
        button(c, "cancel", cancel, say("common.cancel"), partial(self.app.close, self))
        why = None if self.trail else say("picker.top")
        button(c, "back", up, say("picker.up"), self.back, icon="folder-arrow-up", why=why)
        less = partial(setattr, self, "page", self.page - 1) if self.page else None
        more = partial(setattr, self, "page", self.page + 1) if self.page + 1 < self._pages else None
        count = widgets.stepper(c, "page", pages, less, more, say("common.limit"), arrows=True)
        c.text(count, say("common.page", page=self.page + 1, pages=self._pages), TextSize.LABEL, align="centre")

    def _draw_way_on(self, c: Canvas, box: Box) -> None:
        say, why = self.say, None if self.trail else self.say("picker.open-a-folder")
        if self._wanted == "folder":
            paths, label = self.trail[-1:], say("picker.save-here")
        else:
            paths = sorted(self._ticked) or self.files
            key = "picker.use-ticked" if self._ticked else "picker.use-all" if paths else "picker.use"
            label = say(key, count=len(paths))
            if len(paths) > MAX_AT_ONCE:
                why = say("editor.too-many-photos", most=MAX_AT_ONCE)
            elif not paths:
                why = say("picker.open-a-folder")
        button(c, "use", box, label, partial(self._finish, paths), "gold", why=why)

    def _draw_entry(self, c: Canvas, box: Box, index: int, path: Path) -> None:
        folder, gallery = index < len(self.folders), self.app.gallery
        photo = path if not folder and is_photo(path) else None
        problem = gallery.problem(photo)
        why = self.say(f"photo.{problem.code}", file=problem.file) if problem else None
        if not folder and self._wanted == "folder":
            why = self.say("picker.stays")
        action = partial(self.go, [*self.trail, path]) if folder else partial(self._tap_file, path)
        colour, ink = widgets.colours("cream" if path in self._ticked else "plain", why)
        face = widgets.press_area(c, Target(f"entry-{index}", c.rect(box), action, why), box, colour)
        name, frame = face.inset(Space.SNUG).cut_bottom(34, Space.HAIR)
        label = shown_name(path)
        label = label if len(label) <= 32 else f"{label[:18]}…{label[-12:]}"
        c.text(name, label, TextSize.SMALL, ink, "centre", "narrow")
        if thumbnail := gallery.thumbnail(photo):
            c.photo(thumbnail, frame, Radius.CHIP)
        else:
            kind = "gift" if path.suffix.lower() in (BUNDLE_SUFFIX, ".zip") else "table-large"
            icon = "folder" if folder else "alert" if problem else "timer-sand" if photo else kind
            c.icon(icon, frame.middle(min(96, frame.h)), ink)
        if path in self._ticked:
            tick = Box(frame.right - 50, frame.y + 6, 44, 44)
            c.box(tick, theme.WHITE, 22)
            c.icon("check-circle", tick, theme.GREEN)
