"""What a screen that is left alone does: it locks, plays a demo, dims, goes off, sees its visitors off, and closes."""

from collections.abc import Callable, Iterator
from typing import Final

from game.ui import public_use
from game.ui.app import App
from game.ui.clock import local_time
from game.ui.screens.home.demo import Demo
from game.ui.screens.owner.closed import Closed
from game.ui.screens.owner.pin import AskPin

DEMO_AFTER: Final = 60
LOCK_AFTER: Final = 120
"""Seconds after which what a PIN has opened shuts again."""
CLOSE_AFTER: Final = 120
"""People who are playing at closing time go on until they pause for this long."""
CLOSED_SIGN: Final = 20
"""Seconds for which a touch lights the screen outside the opening hours."""
_CLOCK_EVERY: Final = 30
_FORGET_EVERY: Final = 3600


class Idling:
    def __init__(self, app: App) -> None:
        self._app = app
        self._touched_at = 0.0
        self.demos = app.options.kiosk
        """Whether a demo may begin."""
        self.screen_off = False
        self._visited = True
        """Somebody may have been here since the last visitors were seen off."""
        self._open = True
        self._clock_at = self._forget_at = 0.0

    @property
    def keep_awake(self) -> bool:
        return not (self._app.dimmed and self._may_go_off)

    @property
    def _may_go_off(self) -> bool:
        """Within opening hours a black screen would look broken."""
        choices = self._app.owner.choices
        return choices.screen_off and not (choices.hours and self._open)

    @property
    def _sign(self) -> Closed | None:
        return next((screen for screen in self._app.stack if isinstance(screen, Closed)), None)

    def _plan(self) -> Iterator[tuple[float, Callable[[], None]]]:
        """What is yet to happen, and when. Each step, once taken, is out of the plan or later in it."""
        app, choices, since = self._app, self._app.owner.choices, self._touched_at
        scene, sign = app.scene, self._sign
        owner_is_in = app.on_owners_page or (app.unlocked and not app.open_to_all) or isinstance(app.stack[-1], AskPin)
        if choices.hours or not self._open:
            yield self._clock_at, self._read_clock
        if owner_is_in:
            yield since + (LOCK_AFTER if app.owner.has_pin else app.dim_after), self._lock
        if not self._open and not sign and not app.on_owners_page:
            yield since + CLOSE_AFTER, self._close
        if isinstance(scene, Demo) and scene.endless:
            return
        if choices.public and self._visited:
            yield since + 60 * choices.put_away_after, self._see_off
        if choices.public:
            yield max(self._forget_at, since + DEMO_AFTER), self._forget
        shut = sign and not self._open and not app.on_owners_page
        if not app.dimmed:
            yield since + (CLOSED_SIGN if shut else app.dim_after), self._dim
            guarding = app.owner.has_pin and owner_is_in
            if self.demos and self._open and not (isinstance(scene, Demo) or app.in_play or guarding):
                yield since + DEMO_AFTER, lambda: app.open(Demo(app, endless=False))
        elif not self.screen_off and self._may_go_off:
            yield since + (CLOSED_SIGN if shut else 2 * app.dim_after), self._switch_off

    def due_in(self) -> float | None:
        return min((when - self._app.now for when, _ in self._plan()), default=None)

    def update(self) -> None:
        while step := next((step for when, step in self._plan() if when <= self._app.now), None):
            step()

    def start(self) -> None:
        """Outside the opening hours, nobody is playing yet."""
        self._read_clock()
        if not self._open:
            self._close()

    def wake(self) -> bool:
        """Told of each tap and key. Returns whether waking the screen used it up."""
        app = self._app
        self._touched_at, self._visited, self._clock_at = app.now, True, app.now
        if app.dimmed:
            app.dimmed = self.screen_off = False
        elif isinstance(app.scene, Demo):
            app.close(app.scene)
        else:
            return False
        return True

    def _read_clock(self) -> None:
        app, hours, now = self._app, self._app.owner.choices.hours, local_time()
        was_open, self._open = self._open, hours is None or hours.is_open(now)
        self._clock_at = app.now + _CLOCK_EVERY
        sign = self._sign
        if sign and self._open:
            app.stack.remove(sign)  # The owner's page may lie over it.
        elif sign and hours:
            sign.opens = hours.next_opening(now)
        if self._open and not was_open:
            self._touched_at, app.dimmed, self.screen_off = app.now, False, False

    def _lock(self) -> None:
        app = self._app
        self._end_demo()
        if isinstance(app.stack[-1], AskPin):
            app.stack[-1].back()
        app.close_owners_page()
        if app.unlocked and not app.open_to_all:
            app.set_unlocked(False)

    def _close(self) -> None:
        app, hours = self._app, self._app.owner.choices.hours
        self._end_demo()
        app.open(Closed(app, hours.next_opening(local_time()) if hours else None))

    def _see_off(self) -> None:
        app, sign = self._app, self._sign
        self._visited = False
        public_use.see_off(app)
        if sign:
            app.open(sign)

    def _forget(self) -> None:
        self._forget_at = self._app.now + _FORGET_EVERY
        public_use.forget_old_names(self._app)

    def _end_demo(self) -> None:
        if isinstance(self._app.scene, Demo):
            self._app.close(self._app.scene)

    def _dim(self) -> None:
        self._end_demo()
        self._app.dimmed = True
        self._app.store.sync()

    def _switch_off(self) -> None:
        self.screen_off = True
