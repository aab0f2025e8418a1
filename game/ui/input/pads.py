"""Gamepads: a stick moves the pad's own focus, and a button presses it under the same rules as a finger."""

from collections.abc import Callable
from typing import Final, assert_never

from game.draw.picture import Target
from game.match import Seat
from game.platform import Pad, PadControl
from game.ui import theme
from game.ui.app import App
from game.ui.clock import soonest
from game.ui.idling import Idling
from game.ui.input.focus import WAYS, Focus
from game.ui.screens import common
from game.ui.view import View

_TILTED: Final = 0.6
_CENTRED: Final = 0.35
"""A stick counts as pushed from the first tilt, until it is back within the second."""
_REPEAT_AFTER: Final = 0.45
_REPEAT_EVERY: Final = 0.15
_STICK: Final[dict[PadControl, tuple[PadControl, PadControl]]] = {"x": ("left", "right"), "y": ("up", "down")}


class _Held:
    """What is known of one pad."""

    def __init__(self, focus: Focus) -> None:
        self.focus = focus
        self.down: set[PadControl] = set()
        self.tilts: dict[PadControl, PadControl | None] = {}
        self.repeat: tuple[PadControl, float] | None = None
        """The way that is being held, and when it next moves the focus."""


class Pads:
    def __init__(self, app: App, view: View, idling: Idling, lift: Callable[[str], None]) -> None:
        """`lift` ends the press of a pad, which is a finger by its id."""
        self._app, self._view, self._idling, self._lift = app, view, idling, lift
        self._pads: dict[str, _Held] = {}

    def handle(self, event: Pad) -> bool:
        """Returns whether it meant anything: a stick that trembles does not."""
        name = str(event.id)
        if name not in self._pads:
            self._pads[name] = _Held(Focus(lambda target: self._may_press(name, target)))
        pad = self._pads[name]
        changes = [(event.control, event.value > 0.5)]
        if event.control in _STICK:
            before, way = pad.tilts.get(event.control), _STICK[event.control][event.value > 0]
            after = pad.tilts[event.control] = (
                way if abs(event.value) > (_CENTRED if way == before else _TILTED) else None
            )
            changes = [(way, down) for way, down in ((before, False), (after, True)) if way and before != after]
        changes = [(control, down) for control, down in changes if (control in pad.down) != down]
        for control, down in changes:
            (self._down if down else self._up)(name, pad, control)
        return bool(changes)

    def unplug(self, name: str) -> None:
        self._view.presses.cancel(name)
        self._view.focuses.pop(name, None)
        self._pads.pop(name, None)

    def let_go(self) -> None:
        for name in list(self._pads):
            self.unplug(name)

    def due_in(self) -> float | None:
        return soonest(*(pad.repeat[1] - self._app.now for pad in self._pads.values() if pad.repeat))

    def update(self) -> None:
        for name, pad in self._pads.items():
            if pad.repeat and self._app.now >= pad.repeat[1]:
                self._move(name, pad, pad.repeat[0], _REPEAT_EVERY)
                self._view.invalidate()

    def _player(self, name: str) -> int | None:
        """The person whom a pad belongs to, if they are at this table."""
        token = self._app.settings.pads.get(name)
        return next((n for n, seat in enumerate(self._seats) if seat.token == token and not seat.computer), None)

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self._app.scene.seats

    def _must_wait(self, name: str) -> bool:
        """While another person decides, who has a pad of their own. One without may borrow any."""
        player, decider = self._player(name), self._app.scene.decider
        others = {self._player(other) for other in self._pads if other != name}
        return player is not None and decider is not None and decider != player and decider in others

    def _may_press(self, name: str, target: Target) -> bool:
        if target.seat is None:
            return not self._must_wait(name)
        return self._player(name) in (None, target.seat) or target.seat not in map(self._player, self._pads)

    def _down(self, name: str, pad: _Held, control: PadControl) -> None:
        app, view = self._app, self._view
        pad.down.add(control)
        if name not in view.focuses and name not in app.settings.pads:
            app.tell(app.say("pad.how"), 6)
        view.focuses[name] = pad.focus
        player = self._player(name)
        pad.focus.colour = theme.FOCUS if player is None else theme.TOKENS[self._seats[player].token].colour
        if self._idling.wake():
            return
        view.presses.cancel(name)  # A hold is one steady button.
        match control:
            case "up" | "down" | "left" | "right":
                self._move(name, pad, control, _REPEAT_AFTER)
            case "south" | "west":
                self._press(name, pad, control)
            case "east":
                if not self._must_wait(name):
                    app.stack[-1].back()
            case "north" | "start":
                if not isinstance(app.sheet, common.pad_seat.PadSeat):
                    app.open(common.pad_seat.PadSeat(app, name))
            case "other" | "x" | "y":
                pass
            case _:
                assert_never(control)

    def _up(self, name: str, pad: _Held, control: PadControl) -> None:
        pad.down.discard(control)
        if pad.repeat and pad.repeat[0] == control:
            pad.repeat = None
        if control in ("south", "west"):
            self._lift(name)

    def _move(self, name: str, pad: _Held, way: PadControl, again_in: float) -> None:
        """Up is away from the player: the pad's own, or else the one whom the stage faces."""
        player, (dx, dy) = self._player(name), WAYS[way]
        for _ in range(self._app.scene.facing if player is None else self._seats[player].side):
            dx, dy = -dy, dx
        pad.focus.arrow(self._view.picture(), dx, dy)
        pad.repeat = way, self._app.now + again_in

    def _press(self, name: str, pad: _Held, control: PadControl) -> None:
        """The first button presses what is in focus; the third only goes on, and never spends."""
        app, presses, picture = self._app, self._view.presses, self._view.picture()
        hurried = app.scene.hurry(pad.focus.chosen if control == "south" else None)
        presses.tapped(None, app.now, hurried=hurried)
        if hurried:
            return
        defaults = (target for target in picture.targets if target.default and self._may_press(name, target))
        if target := pad.focus.show(picture) if control == "south" else next(defaults, None):
            presses.press(picture, name, target, app.now)
        elif self._must_wait(name):
            app.tell(app.say("tips.wait"))
