"""After an unexpected exception: log it, and bring the game back from its save."""

import sys
import traceback
from typing import Final

from game.storage import record_of
from game.ui.app import App
from game.ui.idling import Idling
from game.ui.screens.home.demo import Demo
from game.ui.screens.home.title import Title
from game.ui.screens.table.scene import TableScene

CRASH_WINDOW: Final = 60
"""A second exception within this many seconds, or from the same line in the same game, is one that recurs."""
_HOPELESS: Final = 5
"""Exceptions with no good frame between them, not even of the start screen."""


class Recovery:
    def __init__(self, app: App, idling: Idling) -> None:
        self._app, self._idling = app, idling
        self._last: tuple[float, object] | None = None
        """When the last exception came, and from where."""
        self._failures = 0

    def went_well(self) -> None:
        self._failures = 0

    def recover(self, error: Exception) -> None:
        self._failures += 1
        if self._failures >= _HOPELESS:
            raise error
        app = self._app
        match = next((screen.game.match for screen in reversed(app.stack) if isinstance(screen, TableScene)), None)
        self._idling.demos &= not isinstance(app.scene, Demo)
        report = "".join(traceback.format_exception(error)) + (record_of(match) + "\n" if match else "")
        print(report, file=sys.stderr, end="")
        app.store.log_crash(report)

        origin = traceback.extract_tb(error.__traceback__)[-1]
        cause = origin.filename, origin.lineno, match and match.seed
        recurs = self._last is not None and (app.now - self._last[0] < CRASH_WINDOW or cause == self._last[1])
        self._last = app.now, cause
        app.stack[:] = [Title(app)]
        app.tell(app.say("notice.crashed-again" if recurs and match else "notice.crashed"), 8)
        try:
            if resumed := None if recurs else app.store.resume():
                app.open(TableScene(app, resumed))
            else:
                app.store.put_away()
        except Exception as second:
            self.recover(second)
