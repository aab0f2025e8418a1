"""Keeping the window's picture up to date with the stack of screens."""

from collections.abc import Callable, Hashable

import pygame

from game.desktop.window import open_window
from game.desktop.x11 import XScreen
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, FrameState
from game.ui.input.controls import Controls
from game.ui.picture import Painter, Picture, Shade, Target
from game.ui.widgets.buttons import focus_marks


class View:
    def __init__(self, app: App, window: pygame.Window, fire: Callable[[Target], None]) -> None:
        self.app, self.window = app, window
        self.controls = Controls(self.picture, fire)
        self.painter = Painter()
        self.size = window.get_surface().size
        self.lag = 0.0
        """How far the time that is drawn has come past the last update."""
        self.dimmed = False
        self.flips = 0
        self._picture = Picture(0, {})
        self._painted: Picture | None = None
        self._stage: Hashable = None
        self._style: Hashable = None
        self._screen = XScreen() if app.options.kiosk and pygame.display.get_driver() == "x11" else None
        self._screen_size = self._screen.size() if self._screen else None

    def picture(self) -> Picture:
        """The picture of things as they are now."""
        app = self.app
        if app.stale:
            app.stale = False
            stage = app.stack[-1], app.stack[-1].key, app.scene.key, self.size
            if stage != self._stage:
                # The very first screen follows no other, so it takes a tap at once.
                if self._stage is not None:
                    self.controls.stage_changed(app.now)
                self._stage = stage
            self._compose()
            if self.controls.settle_focus(self._picture):
                self._compose()
        return self._picture

    def _compose(self) -> None:
        app, controls = self.app, self.controls
        style = self.size, app.say, app.settings.large_text
        self._picture = Picture(app.now + self.lag, self._picture.groups if style == self._style else {})
        self._style = style
        focus = controls.focus if controls.keyboard else None
        state = FrameState(app.settings.large_text, app.settings.less_motion, controls.pressed)
        front = app.scene.draw(Canvas.over(self.size, self._picture, state), app.sheet)
        if focused := self._picture.target(focus):
            self._picture.marks += focus_marks(focused.rect, front.scale)
        if app.notice:
            _notice(front, app.notice[0], 86 if app.sheet else 104)
        if self.dimmed:
            self._picture.marks.append((Shade(205), (0, 0, *self.size)))

    def follow_screen(self) -> None:
        """Open a kiosk's window anew if the resolution has changed, and no window manager has resized it."""
        size = self._screen.size() if self._screen else None
        if size != self._screen_size and size != self.window.size:
            self.window.destroy()
            pygame.display.quit()
            self.window = open_window(None, kiosk=True)
            pygame.display.set_allow_screensaver(self.dimmed)
            self.repaint()
        self._screen_size = size
        self.check_size()

    def check_size(self) -> None:
        size = self.window.get_surface().size
        if size != self.size and min(size) > 0:
            self.size, self.app.stale = size, True
            self.repaint()

    def repaint(self) -> None:
        self.painter.forget()
        self._painted = None

    def show(self) -> None:
        if self._picture.moving:
            self.app.stale = True
        picture = self.picture()
        if picture is not self._painted:
            self._painted = picture
            if self.painter.paint(self.window.get_surface(), picture.marks):
                self.window.flip()
                self.flips += 1


def _notice(c: Canvas, message: str, height: float) -> None:
    """It lies over the heading, and takes no taps."""
    box = c.area.cut_top(height)[0].middle(min(c.area.w, 760), height)
    c.box(box, theme.NIGHT, 16)
    c.box(box.inset(3), theme.PALE, 13)
    spot, rest = box.inset(14, 5).cut_left(36, 10)
    c.icon("information", spot.middle(36), theme.BUTTON)
    c.text(rest, message, 23, theme.INK)
