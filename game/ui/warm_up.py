"""Getting the table's slowest parts ready in idle frames, so that the tap that needs them is not kept waiting."""

from collections.abc import Iterator
from importlib import import_module

from game.text.words import Words
from game.ui import layout, ring, typeset
from game.ui.app import App
from game.ui.canvas import Canvas, Mood
from game.ui.picture import Picture
from game.ui.screens import shows
from game.ui.screens.parts import PAGE_HORIZON


def warm_up(app: App, size: tuple[int, int]) -> Iterator[None]:
    """Each step fits in a frame with room to spare. What is composed is thrown away; its sprites stay cached."""
    c = Canvas.over(size, Picture(app.now, {}), Mood(app.settings.large_text, False, {}))
    table = layout.table(c.area)
    ring.backdrop(c, table.sea)
    yield
    for units in 20, 34:
        yield from typeset.warm_up(round(units * c.scale))
    words = Words(app.say, app.board)
    for square, cell in enumerate(table.cells):
        ring.draw_square(c, cell, square, words, None, None)
        yield
    yield from shows.warm_up(c.facing(table.stage, 0, layout.STAGE))
    for module in "hashlib", "game.desktop.photos.worker_link":  # For the first photo.
        yield
        import_module(module)
    yield
    ring.backdrop(c, c.area, PAGE_HORIZON)
