"""What a screen that is left alone does: a kiosk plays a demo, and any screen dims."""

from typing import Final

from game.ui.app import App
from game.ui.screens.home.demo import Demo

DEMO_AFTER: Final = 60
DIM_AFTER: Final = 300


class Idling:
    def __init__(self, app: App) -> None:
        self._app = app
        self._touched_at = 0.0
        self.demos = app.options.kiosk
        """Whether a demo may begin."""

    @property
    def _demo_is_next(self) -> bool:
        return self.demos and not isinstance(self._app.scene, Demo) and not self._app.in_play

    def due_in(self) -> float | None:
        app, scene = self._app, self._app.scene
        if app.dimmed or (isinstance(scene, Demo) and scene.endless):
            return None
        return self._touched_at + (DEMO_AFTER if self._demo_is_next else DIM_AFTER) - app.now

    def update(self) -> None:
        app, due = self._app, self.due_in()
        if due is None or due > 0:
            return
        if self._demo_is_next and app.now < self._touched_at + DIM_AFTER:
            app.open(Demo(app, endless=False))
            return
        if isinstance(app.scene, Demo):
            app.close(app.scene)
        if app.options.kiosk and app.unlocked and not app.options.editor:
            app.set_unlocked(False)  # The owner has gone, so what they opened shuts again.
        app.dimmed = True
        app.store.sync()

    def wake(self) -> bool:
        """Told of each tap and key. Returns whether waking the screen used it up."""
        app = self._app
        self._touched_at = app.now
        if app.dimmed:
            app.dimmed = False
        elif isinstance(app.scene, Demo):
            app.close(app.scene)
        else:
            return False
        return True
