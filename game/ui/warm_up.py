"""What the table will soon need, handed to the front end in idle frames so that no tap is kept waiting for it."""

import string
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from game import players, text
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.marks import Mark
from game.draw.picture import Picture
from game.errors import UserError
from game.text.words import Words
from game.ui import theme
from game.ui.app import App
from game.ui.board_view import layout, road, squares
from game.ui.board_view.plots import Plot
from game.ui.scenery.backdrop import backdrop
from game.ui.screens import actions, common, editor, home, info, table
from game.ui.screens.common.page import PAGE_HORIZON
from game.ui.screens.table import animations
from game.ui.sizes import TextSize
from game.ui.view import View
from game.ui.widgets.symbols import figure

_LETTERS: Final = f"{string.ascii_letters}{string.digits}æøåÆØÅ.,:!?…"
_AT_ONCE: Final = 8


def warm_up(app: App, view: View) -> Iterator[list[Mark]]:
    """A few marks at each step: as many as fit in a frame with room to spare."""
    picture = Picture(app.now)
    for _ in _draw(app, view.canvas(picture)):
        marks, picture.marks = picture.marks, []
        yield marks
    # Those that others build on come first, so that no step imports many modules.
    for package in players, common, info, actions, table, home, editor:
        for name in package.__all__:
            getattr(package, name)
            yield []
    for code in text.codes():
        with suppress(UserError):  # The list of languages tells of it.
            text.load(code)
        yield []


def _draw(app: App, c: Canvas) -> Iterator[None]:
    town = layout.table(c.area)
    backdrop(c, town.sea)
    yield
    for size in TextSize.SMALL, TextSize.TITLE:
        for face in "bold", "body", "narrow":
            for start in range(0, len(_LETTERS), _AT_ONCE):
                c.text(c.area, _LETTERS[start : start + _AT_ONCE], size, face=face)
                yield
    words = Words(app.say, app.board)
    for square, name in enumerate(words.squares):
        squares.draw_square(c, Plot(square, name), app.say)
        yield
    road.draw_road(c)
    yield
    for token in range(len(theme.TOKENS)):
        for leftwards in False, True:
            figure(c, Box(0, 0, *layout.FIGURE), token, leftwards=leftwards)
            yield
    yield from animations.warm_up(c.facing(town.stage, 0, layout.STAGE))
    backdrop(c, c.area, PAGE_HORIZON)
    yield
