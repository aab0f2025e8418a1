"""Getting the table's slowest parts ready in idle frames, so that the tap that needs them is not kept waiting."""

from collections.abc import Iterator
from importlib import import_module

from game.desktop import fonts
from game.text.words import Words
from game.ui.app import App
from game.ui.board_view import layout, squares
from game.ui.canvas import Canvas, FrameState
from game.ui.picture import Picture
from game.ui.scenery.backdrop import backdrop
from game.ui.screens.common.page import PAGE_HORIZON
from game.ui.screens.table import animations


def warm_up(app: App, size: tuple[int, int]) -> Iterator[None]:
    """Each step fits in a frame with room to spare. What is composed is thrown away; its sprites stay cached."""
    c = Canvas.over(size, Picture(app.now, {}), FrameState(app.settings.large_text, False, {}))
    table = layout.table(c.area)
    backdrop(c, table.sea)
    yield
    for units in 20, 34:
        yield from fonts.warm_up(round(units * c.scale))
    words = Words(app.say, app.board)
    for square, cell in enumerate(table.cells):
        squares.draw_square(c, cell, square, words, None, None)
        yield
    yield from animations.warm_up(c.facing(table.stage, 0, layout.STAGE))
    for module in "hashlib", "game.desktop.photos.worker_link":  # For the first photo.
        yield
        import_module(module)
    yield
    backdrop(c, c.area, PAGE_HORIZON)
