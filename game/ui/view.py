"""Composing the stack of screens into a picture."""

from collections.abc import Hashable
from typing import Final

from game.draw.canvas import Canvas, FrameState
from game.draw.geometry import Box
from game.draw.picture import Picture
from game.ui import theme
from game.ui.app import App
from game.ui.board_view.layout import scale_for
from game.ui.input.focus import Focus
from game.ui.input.presses import Presses
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import focus_marks

_DIMMING: Final = 0.8


class View:
    def __init__(self, app: App) -> None:
        self._app = app
        self.presses = Presses()
        self.focus = Focus()
        """The keyboard's."""
        self.focuses = {"keyboard": self.focus}
        """That, and each gamepad's."""
        self.size = 1, 1
        self.lag = 0.0
        """How far the time that is drawn has come past the last update."""
        self.latest = Picture(0)
        self._valid = False
        self._stage: Hashable = None

    def invalidate(self) -> None:
        """Something may have changed since the latest picture."""
        self._valid = False

    def resize(self, size: tuple[int, int]) -> None:
        self._valid &= size == self.size
        self.size = size

    def picture(self) -> Picture:
        """The picture of things as they are now."""
        app = self._app
        if not self._valid:
            if app.sheet:
                app.sheet.catch_up()
            app.scene.catch_up()
            stage = app.stack[-1], app.stack[-1].key, app.scene.key, self.size, app.dimmed
            # The very first screen follows no other, so it takes a tap at once.
            if stage != self._stage and self._stage is not None:
                self.presses.stage_changed(app.now)
                for focus in self.focuses.values():
                    focus.forget()
            self._stage = stage
            self.latest = self.compose()
            if [focus for focus in self.focuses.values() if focus.settle(self.latest)]:
                self.latest = self.compose()
            self._valid = True
        return self.latest

    def canvas(self, picture: Picture) -> Canvas:
        """Over the whole window."""
        app, scale = self._app, scale_for(self.size)
        settings = app.settings
        state = FrameState(
            app.platform.fonts, theme.CREAM, settings.large_text, settings.less_motion, self.presses.down
        )
        return Canvas(picture, state, Box(0, 0, self.size[0] / scale, self.size[1] / scale), scale=scale)

    def compose(self) -> Picture:
        app = self._app
        picture = Picture(app.now + self.lag, self.latest)
        window = self.canvas(picture)
        front = app.scene.draw(window, app.sheet)
        for focus in self.focuses.values():
            if focus.shown and (focused := picture.target(focus.target)):
                picture.marks += focus_marks(focused.rect, front.scale, focus.colour)
        if app.notice:
            _notice(front, app.notice[0], 86 if app.sheet else 104)
        if app.dimmed:
            window.box(window.area, theme.BLACK, opacity=_DIMMING)
        return picture


def _notice(c: Canvas, message: str, height: float) -> None:
    """It lies over the heading, and takes no taps."""
    box = c.area.cut_top(height)[0].middle(min(c.area.w, 760), height)
    c.box(box, theme.NIGHT, Radius.CARD)
    c.box(box.inset(3), theme.PALE, 13)
    spot, rest = box.inset(Space.PAD, 5).cut_left(36, Space.LOOSE)
    c.icon("information", spot.middle(36), theme.BUTTON)
    c.text(rest, message, TextSize.BODY, theme.INK)
