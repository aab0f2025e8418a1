"""What will soon be needed, made ready while nothing moves, so that no tap is kept waiting for it."""

import string
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Final

from game import players, text
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.marks import Mark
from game.draw.picture import Picture
from game.errors import UserError
from game.match import Match
from game.rules import new_game
from game.ui import theme
from game.ui.app import App
from game.ui.board_view import layout
from game.ui.screens import actions, common, editor, home, info, table
from game.ui.screens.table import animations
from game.ui.screens.table.scene import TableScene
from game.ui.sizes import TextSize
from game.ui.view import View
from game.ui.widgets.symbols import figure

_LETTERS: Final = f"{string.ascii_letters}{string.digits}æøåÆØÅ.,:!?…"
_LETTERS_AT_ONCE: Final = 12
_MARKS_AT_ONCE: Final = 3


def warm_up(app: App, view: View) -> Iterator[list[Mark]]:
    """The marks for the front end to make ready, a few at each step. Some steps only import or read."""
    # Those that others build on come first, so that no step imports many modules.
    for package in players, common, info, actions, table, home, editor:
        for name in package.__all__:
            getattr(package, name)
            yield []
    picture = Picture(app.now, view.latest)
    for _ in _rehearse(app, view.canvas(picture)):
        marks, picture.marks = picture.marks, []
        picture.kept.add(picture.groups)
        for start in range(0, len(marks), _MARKS_AT_ONCE):
            yield marks[start : start + _MARKS_AT_ONCE]
    for code in text.codes():
        with suppress(UserError):  # The list of languages tells of it.
            text.load(code)
        yield []


def _rehearse(app: App, c: Canvas) -> Iterator[None]:
    """Draw the way into a new game, and the parts of what follows."""
    setup = home.setup.Setup(app)
    setup.draw(c, None)
    yield
    if not app.in_play:
        seats = setup.named()
        TableScene(app, Match(app.board, seats, new_game(len(seats), Random(0)), 0)).draw(c, None)
        yield
    for size in TextSize.SMALL, TextSize.TITLE:
        for face in "bold", "body", "narrow":
            for start in range(0, len(_LETTERS), _LETTERS_AT_ONCE):
                c.text(c.area, _LETTERS[start : start + _LETTERS_AT_ONCE], size, face=face)
            yield
    for token in range(len(theme.TOKENS)):
        for leftwards in False, True:
            figure(c, Box(0, 0, *layout.FIGURE), token, leftwards=leftwards)
    yield from animations.warm_up(c.facing(layout.table(c.area).stage, 0, layout.STAGE))
