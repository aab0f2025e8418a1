"""Picking a photo from a folder or a USB stick."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from game.boards import shown_name
from game.boards.photo_files import SUFFIXES
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screens.common.page import Page, page_box
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button

_PAGE = 12
_LOOK_EVERY = 2.0
"""Seconds between looks for a stick that has just been put in."""


class PhotoPicker(Page):
    def __init__(self, app: App, done: Callable[[Path], None]) -> None:
        super().__init__(app)
        self.done = done
        trail, page = app.last_picked
        self.go(trail if trail and any(app.platform.folders.browse(trail[-1], SUFFIXES)) else [])
        self.page = min(page, self._pages - 1)

    @property
    def key(self) -> Hashable:
        return tuple(self.trail), tuple(self.folders)

    @property
    def _pages(self) -> int:
        return max(1, -(-(len(self.folders) + len(self.photos)) // _PAGE))

    def go(self, trail: list[Path]) -> None:
        self.trail, self.page, self._looked_at = trail, 0, self.app.now
        disk = self.app.platform.folders
        self.folders, self.photos = disk.browse(trail[-1], SUFFIXES) if trail else (disk.places(), [])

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

    def _pick(self, source: Path) -> None:
        self.app.last_picked = self.trail, self.page
        self.app.close(self)
        self.done(source)

    def draw_page(self, c: Canvas) -> None:
        say, page = self.say, page_box(c)
        c.box(page, theme.DEEP, Radius.PANEL)
        title, rest = page.inset(Space.PAD).cut_top(66, Space.TIGHT)
        c.text(
            title.inset(Space.LOOSE, 0),
            shown_name(self.trail[-1]) if self.trail else say("picker.where"),
            TextSize.TITLE,
            face="bold",
            hyphens=True,
        )
        foot, grid = rest.cut_bottom(92, 12)
        entries = [*self.folders, *self.photos]
        if not entries:
            c.text(grid, say("picker.empty"), TextSize.HEADING, theme.MIST, "centre")
        cells = grid.grid(4, 3, Space.LOOSE) if page.w > page.h else grid.grid(3, 4, Space.LOOSE)
        for index, cell in zip(range(self.page * _PAGE, len(entries)), cells, strict=False):
            self._draw_entry(c, cell, index, entries[index])
        cancel, up, pages = foot.columns((1, 1, 1.5))
        button(c, "cancel", cancel, say("common.cancel"), partial(self.app.close, self))
        button(
            c,
            "back",
            up,
            say("picker.up"),
            self.back,
            icon="folder-arrow-up",
            why=None if self.trail else say("picker.top"),
        )
        less = partial(setattr, self, "page", self.page - 1) if self.page else None
        more = partial(setattr, self, "page", self.page + 1) if self.page + 1 < self._pages else None
        count = widgets.stepper(c, "page", pages, less, more, say("common.limit"), arrows=True)
        c.text(count, say("common.page", page=self.page + 1, pages=self._pages), TextSize.LABEL, align="centre")

    def _draw_entry(self, c: Canvas, box: Box, index: int, path: Path) -> None:
        folder, gallery = index < len(self.folders), self.app.gallery
        problem = None if folder else gallery.problem(path)
        why = self.say(f"photo.{problem.code}", file=problem.file) if problem else None
        action = partial(self.go, [*self.trail, path]) if folder else partial(self._pick, path)
        colour, ink = widgets.colours("plain", why)
        name, frame = (
            widgets.press_area(c, Target(f"entry-{index}", c.rect(box), action, why), box, colour)
            .inset(Space.SNUG)
            .cut_bottom(34, Space.HAIR)
        )
        label = shown_name(path)
        c.text(
            name, label if len(label) <= 32 else f"{label[:18]}…{label[-12:]}", TextSize.SMALL, ink, "centre", "narrow"
        )
        if picture := None if folder else gallery.thumbnail(path):
            c.photo(picture, frame, Radius.CHIP)
        else:
            c.icon("folder" if folder else "alert" if problem else "timer-sand", frame.middle(min(96, frame.h)), ink)
