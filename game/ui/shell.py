"""The loop: events, fixed steps of time, and a picture. It also keeps an unattended screen going."""

import gc
import sys
import traceback
from typing import Final

import pygame

from game.match import Match
from game.storage import record_of
from game.ui.app import STEP, App
from game.ui.input.router import InputRouter
from game.ui.picture import Target
from game.ui.screens.home.demo import Demo
from game.ui.screens.home.title import Title
from game.ui.screens.table.scene import TableScene, sit_down
from game.ui.view import View
from game.ui.warm_up import warm_up

FRAME_RATE: Final = 60
LONGEST_FRAME: Final = 0.25
"""A longer gap is a suspended machine or a jumping clock, and counts as this."""
DEMO_AFTER: Final = 60
DIM_AFTER: Final = 300
CRASH_WINDOW: Final = 60
"""A second exception within this many seconds, or from the same line in the same game, is one that recurs."""
_CHORE_STEPS: Final = 120
_QUIET_AFTER: Final = 7
_HOPELESS: Final = 5
"""Exceptions with no good frame between them, not even of the start screen."""


class Shell:
    def __init__(self, app: App, window: pygame.Window, match: Match | None = None) -> None:
        self.app = app
        self.display = View(app, window, self._fire)
        self.inputs = InputRouter(self.display, self._wake)
        self._warm_up = warm_up(app, self.display.size)
        self._steps = 0
        self._touched_at = 0.0
        self._crash: tuple[float, object] | None = None
        self._failures = 0
        self._trouble = app.store.trouble
        self._demos = app.options.kiosk
        app.stack.append(Title(app))
        try:
            if match:
                sit_down(app, match)
            elif resumed := app.store.resume():
                app.open(TableScene(app, resumed))
        except Exception as error:
            self._recover(error)
        if app.options.demo:
            app.open(Demo(app, endless=True))

    def run(self) -> None:
        # What exists now lasts, so the collector need never spend a frame's time looking through it.
        gc.freeze()
        gc.enable()
        clock = pygame.time.Clock()
        elapsed = 0.0
        try:
            while self.app.running:
                self.safe_frame(elapsed)
                elapsed = clock.tick(FRAME_RATE) / 1000
        finally:
            self.close()

    def close(self) -> None:
        self._save_settings()
        self.app.store.close()
        self.app.gallery.thumbnails.close()
        self.display.window.destroy()

    def frame(self, elapsed: float) -> None:
        """Let `elapsed` seconds pass, answer what has come in, and show the result."""
        app, display = self.app, self.display
        display.lag += min(max(elapsed, 0), LONGEST_FRAME)
        while display.lag >= STEP:
            display.lag -= STEP
            self._update()
        events = pygame.event.get()
        for event in events:
            self.inputs.handle(event)
        if elapsed and not events and not app.stale:
            next(self._warm_up, None)
        if app.gallery.thumbnails.busy and app.gallery.thumbnails.poll():
            app.stale = True
        if app.stale and (notices := app.store.take_notices()):
            app.tell(" ".join(app.say(f"notice.{notice}") for notice in notices), 12)
        display.show()

    def safe_frame(self, elapsed: float) -> None:
        try:
            self.frame(elapsed)
            self._failures = 0
        except Exception as error:
            self._recover(error)

    def _update(self) -> None:
        app = self.app
        self._steps += 1
        app.now = self._steps * STEP
        if self.display.controls.presses and self.display.controls.update(app.now):
            app.stale = True
        if app.notice and app.now > app.notice[1]:
            app.notice, app.stale = None, True
        if not self.display.dimmed:
            app.scene.update(app.sheet is not None)
        if not self._steps % _CHORE_STEPS:
            self._chores()

    def _chores(self) -> None:
        app, idle = self.app, self.app.now - self._touched_at
        self.display.follow_screen()
        self._save_settings()
        app.store.sync()
        if app.store.trouble != self._trouble:
            self._trouble, app.stale = app.store.trouble, True
        # Closing the sound device takes three frames, so it waits until nothing at all is happening.
        if min(idle, app.now - app.sounded_at) > _QUIET_AFTER and not self.display.picture().moving:
            app.sounds.rest()
        scene = app.scene
        if self.display.dimmed or (isinstance(scene, Demo) and scene.endless):
            return
        if idle >= DIM_AFTER:
            if isinstance(scene, Demo):
                app.close(scene)
            if app.options.kiosk and app.unlocked and not app.options.editor:
                # The owner has gone, so what they opened shuts again.
                app.set_unlocked(False)
            self._dim(True)
        elif idle >= DEMO_AFTER and self._demos and not isinstance(scene, Demo) and not app.in_play:
            app.open(Demo(app, endless=False))

    def _save_settings(self) -> None:
        if self.app.settings_changed:
            self.app.settings_changed = False
            self.app.store.save_settings()

    def _dim(self, dimmed: bool) -> None:
        self.display.dimmed, self.app.stale = dimmed, True
        self.display.controls.stage_changed(self.app.now)
        pygame.display.set_allow_screensaver(dimmed)

    def _wake(self) -> bool:
        self._touched_at = self.app.now
        if self.display.dimmed:
            self._dim(False)
        elif isinstance(self.app.scene, Demo):
            self.app.close(self.app.scene)
        else:
            return False
        return True

    def _fire(self, target: Target) -> None:
        app = self.app
        app.notice = None
        app.sound("refuse" if target.why else "tap")
        if target.why:
            app.tell(target.why)
        else:
            target.action()
        app.stale = True

    def _recover(self, error: Exception) -> None:
        self._failures += 1
        if self._failures >= _HOPELESS:
            raise error
        app = self.app
        match = next((screen.game.match for screen in reversed(app.stack) if isinstance(screen, TableScene)), None)
        self._demos &= not isinstance(app.scene, Demo)
        report = "".join(traceback.format_exception(error)) + (record_of(match) + "\n" if match else "")
        print(report, file=sys.stderr, end="")
        app.store.log_crash(report)

        origin = traceback.extract_tb(error.__traceback__)[-1]
        cause = origin.filename, origin.lineno, match and match.seed
        recurs = self._crash is not None and (app.now - self._crash[0] < CRASH_WINDOW or cause == self._crash[1])
        self._crash = app.now, cause
        app.stack[:] = [Title(app)]
        self.display.repaint()
        app.tell(app.say("notice.crashed-again" if recurs and match else "notice.crashed"), 8)
        try:
            resumed = None if recurs else app.store.resume()
            if resumed:
                app.open(TableScene(app, resumed))
            else:
                app.store.put_away()
        except Exception as second:
            self._recover(second)
