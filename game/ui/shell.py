"""The whole program as a front end sees it: time and inputs go in, and a frame comes out."""

from collections.abc import Sequence
from math import inf
from typing import Final

from game.match import Match
from game.platform import Frame, Input, Platform
from game.rules import Position
from game.ui import public_use
from game.ui.app import App, Options
from game.ui.clock import STEP, soonest, steps_in
from game.ui.idling import Idling
from game.ui.input.router import InputRouter
from game.ui.narrator import Narrator, for_a_voice
from game.ui.recovery import Recovery
from game.ui.screens import common
from game.ui.screens.home.demo import Demo
from game.ui.screens.home.title import Title
from game.ui.screens.table.scene import TableScene, match_from, sit_down
from game.ui.view import View
from game.ui.warm_up import WarmUp

LONGEST_FRAME: Final = 0.25
"""A frame that comes later than this after it was asked for follows a suspended machine or a jumping clock."""
_CHORES_EVERY: Final = 2.0


class Shell:
    def __init__(self, options: Options, platform: Platform, start: Match | Position | None = None) -> None:
        """Without a `start`, it goes back into the game in progress, if there is one."""
        self.app = app = App(options, platform)
        self.view = View(app)
        self.idling = Idling(app)
        self.inputs = InputRouter(app, self.view, self.idling)
        self._recovery = Recovery(app, self.idling)
        self._narrator = Narrator(app)
        self._warm_up = WarmUp(app, self.view)
        self._aloud = False
        self._steps = 0
        self._wake_in: float | None = 0
        self._chores_at = _CHORES_EVERY
        app.stack.append(Title(app))
        try:
            if app.owner.choices.public:
                public_use.arrive(app)
            if start:
                sit_down(app, start if isinstance(start, Match) else match_from(app, start))
            elif resumed := app.store.resume():
                app.open(TableScene(app, resumed))
        except Exception as error:
            self._recovery.recover(error)
        if options.demo:
            app.open(Demo(app, endless=True))
        self.idling.start()

    def frame(self, elapsed: float, size: tuple[int, int], inputs: Sequence[Input] = ()) -> Frame:
        """Let `elapsed` seconds pass, answer the inputs, and compose a picture of `size` pixels.

        After an unexpected exception the game comes back from its save. Only one that leaves no way on is raised.
        """
        while True:
            try:
                frame = self.unguarded_frame(elapsed, size, inputs)
            except Exception as error:
                self._recovery.recover(error)
                self.view.invalidate()
                elapsed, inputs = 0, ()
            else:
                self._recovery.went_well()
                return frame

    def unguarded_frame(self, elapsed: float, size: tuple[int, int], inputs: Sequence[Input] = ()) -> Frame:
        app, view = self.app, self.view
        shown = view.latest
        view.resize(size)
        self._pass_time(elapsed)
        for event in inputs:
            self.inputs.handle(event)
        if app.gallery.poll() | self._show_file_notices() or view.latest is shown:
            view.invalidate()
        picture = view.picture()
        upcoming = self._warm_up.step() if elapsed and not (inputs or picture.moving) else []

        due = self._due_in()
        if picture.moving or view.presses.down or app.gallery.busy or self._warm_up.unfinished:
            due = 0
        self._wake_in = None if due is None else 0 if due <= STEP else steps_in(due) * STEP - view.lag
        sounds, app.sounds = app.sounds, []
        news, moved_on = self._narrator.listen()
        was_aloud, self._aloud = self._aloud, app.settings.read_aloud and app.volume > 0
        return Frame(
            marks=picture.marks,
            targets=picture.targets,
            wake_in=self._wake_in,
            sounds=sounds,
            volume=app.volume,
            news=news,
            speech=[for_a_voice(app.say, sentence) for sentence in news] if self._aloud else (),
            hush=was_aloud and (moved_on or not self._aloud),
            language=app.say.code,
            upcoming=upcoming,
            keep_awake=self.idling.keep_awake,
            screen_off=self.idling.screen_off,
            rotation=app.owner.choices.rotation,
            in_play=app.in_play,
            running=app.running,
        )

    def close(self) -> None:
        self.app.save_changed_settings()
        self.app.store.close()
        self.app.platform.photos.close()

    def _show_file_notices(self) -> bool:
        """Returns whether the picture has changed."""
        app = self.app
        told = app.tell_of_storage()
        if not app.file_notices or isinstance(app.scene, Demo):
            return told
        sheet = common.file_notices.FileNotices
        if any(isinstance(screen, sheet) for screen in app.stack):
            return told
        app.open(sheet(app))
        return True

    def _pass_time(self, elapsed: float) -> None:
        """Step by step while something is under way, and in one leap over steps in which nothing is due."""
        app, view = self.app, self.view
        asked = inf if self._wake_in is None else self._wake_in
        passed = max(0, elapsed) if elapsed <= asked + LONGEST_FRAME else max(asked, LONGEST_FRAME)
        steps = int((view.lag + passed) / STEP + 1e-6)
        view.lag += passed - steps * STEP
        while steps:
            due = self._due_in()
            leap = steps if due is None else min(steps, steps_in(due))
            steps -= leap
            self._steps += leap
            app.now = self._steps * STEP
            self._update(leap * STEP)
            if due is not None and leap == steps_in(due):
                view.invalidate()
        self.inputs.update()

    def _due_in(self) -> float | None:
        app = self.app
        return soonest(
            None if app.dimmed else app.scene.due_in(),
            app.sheet.due_in() if app.sheet and not app.dimmed else None,
            app.notice[1] - app.now if app.notice else None,
            self.idling.due_in(),
            self.inputs.pads.due_in(),
            self._chores_at - app.now if app.settings_changed or app.store.trouble else None,
        )

    def _update(self, seconds: float) -> None:
        app = self.app
        if app.notice and app.now >= app.notice[1]:
            app.notice = None
        if not app.dimmed:
            app.scene.update(seconds)
        self.idling.update()
        if app.now >= self._chores_at:
            self._chores_at = app.now + _CHORES_EVERY
            app.save_changed_settings()
            app.store.sync()
