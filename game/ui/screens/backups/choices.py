"""A list to choose one thing from."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Final, NamedTuple

from game.draw.canvas import Canvas
from game.draw.picture import Target
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Space, TextSize
from game.ui.widgets.panels import BODY, back_button, pager, panel

_ROWS: Final = 4
_ICON: Final = 44


class Row(NamedTuple):
    icon: str
    label: str
    note: str


class PathChoice(Sheet):
    """Only the paths of the page that is up are described, as that may read files."""

    def __init__(
        self,
        app: App,
        title: str,
        empty: str,
        paths: Sequence[Path],
        describe: Callable[[Path], Row],
        choose: Callable[[Path], None],
    ) -> None:
        super().__init__(app)
        self.title, self.empty, self.paths, self.describe, self.choose = title, empty, paths, describe, choose
        self.page = 0

    @property
    def page(self) -> int:
        return self._page

    @page.setter
    def page(self, page: int) -> None:
        self._page = page
        self._rows = {path: self.describe(path) for path in self.paths[page * _ROWS :][:_ROWS]}

    def _choose(self, path: Path) -> None:
        self.back()
        self.choose(path)

    def draw(self, c: Canvas) -> None:
        panel(c)
        pager(c, self, self.title, self.page, ceil(len(self.paths) / _ROWS))
        if not self.paths:
            c.text(BODY.inset(Space.WIDE), self.empty, TextSize.LABEL, theme.MIST, "centre")
        for index, ((path, row), box) in enumerate(zip(self._rows.items(), BODY.rows(_ROWS), strict=False)):
            target = Target(f"choice-{index}", c.rect(box), partial(self._choose, path))
            face = widgets.press_area(c, target, box, theme.CREAM).inset(Space.PAD, Space.TIGHT)
            icon, rest = face.cut_left(_ICON, Space.PAD)
            c.icon(row.icon, icon.middle(_ICON), theme.BUTTON)
            above, below = rest.rows((1.4, 1), 0)
            c.text(above, row.label, TextSize.BODY, theme.INK, face="bold", hyphens=True)
            c.text(below, row.note, TextSize.NOTE, theme.SLATE, hyphens=True)
        back_button(c, self)
