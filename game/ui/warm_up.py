"""What will soon be needed, made ready while nothing moves, so that no tap is kept waiting for it."""

import string
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Final

from game import players, text
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.marks import Drawing, Faded, Layer, Mark, Shape, Text, flatten
from game.draw.picture import Picture
from game.errors import UserError
from game.ui import theme
from game.ui.app import App
from game.ui.board_view import layout
from game.ui.screens import actions, common, editor, home, info, table
from game.ui.screens.table import animations
from game.ui.sizes import TextSize
from game.ui.view import View
from game.ui.widgets.symbols import figure

_LETTERS: Final = f"{string.ascii_letters}{string.digits}æøåÆØÅ.,:!?…"
_LETTERS_AT_ONCE: Final = 12
_STEP: Final = 60_000
"""The pixels of text and drawings that are made in one step: a millisecond or two of work."""
_LEAST: Final = 6_000
"""What a small one counts as."""
_MANY: Final = 20
"""Composing more marks than this is a step in itself."""
_MOST_FAMILIAR: Final = 3000


class WarmUp:
    """First the imports; then what may follow the screen that is up, again for each screen; and last all the rest."""

    def __init__(self, app: App, view: View) -> None:
        self._app, self._view = app, view
        self._imports, self._rest = _imports(), self._batches(_common_parts)
        self._ahead: Iterator[list[Mark]] = iter(())
        self._rehearsed: Hashable = None
        self._done = False
        self._familiar: set[int] = set()
        """The hashes of the shapes that were handed over of late. The front end most likely has them still."""

    @property
    def _screen(self) -> Hashable:
        app = self._app
        return app.stack[-1], app.stack[-1].rehearsal_key, self._view.size

    @property
    def unfinished(self) -> bool:
        return not self._done or self._screen != self._rehearsed

    def step(self) -> list[Mark]:
        """The marks for the front end to make ready. Some steps only import or read."""
        if self._screen != self._rehearsed:
            self._rehearsed, self._ahead = self._screen, self._batches(self._app.stack[-1].rehearse)
        marks = next(chain(self._imports, self._ahead, self._rest), None)
        self._done = marks is None
        return marks or []

    def _batches(self, rehearse: Callable[[Canvas], Iterator[None]]) -> Iterator[list[Mark]]:
        """What is drawn, each shape once."""
        picture, seen = Picture(self._app.now, self._view.latest), set[Shape]()
        for _ in rehearse(self._view.canvas(picture)):
            marks, picture.marks = picture.marks, []
            if len(marks) > _MANY:
                yield []
            picture.kept.add(picture.groups)
            batch, work = list[Mark](), 0
            for mark in _parts(marks):
                if mark[0] not in seen:
                    seen.add(mark[0])
                    more = self._work(mark)
                    if batch and work + more > _STEP:
                        yield batch
                        batch, work = [], 0
                    batch.append(mark)
                    work += more
            yield batch

    def _work(self, mark: Mark) -> int:
        shape, (_, _, width, height) = mark
        if len(self._familiar) > _MOST_FAMILIAR:
            self._familiar.clear()
        if hash(shape) in self._familiar:
            return _LEAST // 8
        self._familiar.add(hash(shape))
        return max(_LEAST, width * height) if isinstance(shape, Text | Drawing | Faded | Layer) else _LEAST // 4


def _parts(marks: list[Mark]) -> Iterator[Mark]:
    """A painting's drawings come before the painting."""
    for mark in flatten(marks):
        if isinstance(mark[0], Layer):
            yield from (part for part in mark[0].painting.marks if isinstance(part[0], Drawing))
        yield mark


def _imports() -> Iterator[list[Mark]]:
    # Those that others build on come first, so that no step imports many modules.
    for package in players, common, info, actions, table, home, editor:
        for name in package.__all__:
            getattr(package, name)
            yield []


def _common_parts(c: Canvas) -> Iterator[None]:
    """The letters, the figures, the animations' large pictures, and the other languages."""
    for size in TextSize.SMALL, TextSize.TITLE:
        for face in "bold", "body", "narrow":
            for start in range(0, len(_LETTERS), _LETTERS_AT_ONCE):
                c.text(c.area, _LETTERS[start : start + _LETTERS_AT_ONCE], size, face=face)
                yield
    for token in range(len(theme.TOKENS)):
        for leftwards in False, True:
            figure(c, Box(0, 0, *layout.FIGURE), token, leftwards=leftwards)
            yield
    yield from animations.warm_up(c.facing(layout.table(c.area).stage, 0, layout.STAGE))
    for code in text.codes():
        with suppress(UserError):  # The list of languages tells of it.
            text.load(code)
        yield
