"""Each input, sent on to the presses, the focus or the screen on top."""

from collections.abc import Hashable
from typing import Final, assert_never

from game.draw.geometry import Point
from game.draw.picture import Target
from game.platform import (
    Action,
    ActionName,
    Activate,
    CloseRequested,
    FilesGiven,
    Input,
    Interrupted,
    Pad,
    Pasted,
    Pointer,
    Scrolled,
    Typed,
    Unplugged,
)
from game.ui.app import App
from game.ui.idling import Idling
from game.ui.input.drags import Drags, scroll
from game.ui.input.focus import WAYS
from game.ui.input.pads import Pads
from game.ui.input.presses import needs_hold
from game.ui.screens import common
from game.ui.screens.owner.pin import guarded
from game.ui.view import View

_KEY: Final = "key"
"""The finger that a held key stands for."""
_ERASE_KEY: Final = "erase key"


class InputRouter:
    def __init__(self, app: App, view: View, idling: Idling) -> None:
        self._app, self._view, self._idling = app, view, idling
        self._presses, self._focus = view.presses, view.focus
        self._drags = Drags()
        self.pads = Pads(app, view, idling, self._lift_pad)

    def handle(self, event: Input) -> None:
        app = self._app
        match event:
            case Pointer(finger, "move" | "up" | "cancel") if finger in self._drags:
                self._drags.follow(self._view.picture(), event)
            case Pointer(finger, "move" | "up", at) if self._flicked(finger, at):
                self._presses.tapped(at, app.now)
                self._lift(finger)
            case Pointer(finger, "move", at):
                if finger not in self._presses or not self._presses.slide(self._view.picture(), finger, at):
                    return
            case Pointer():
                self._pointer(event)
            case Action(name, down):
                if down:
                    self._action(name)
                elif name == "press":
                    self._lift(_KEY)
                elif name == "erase":
                    self._presses.cancel(_ERASE_KEY)
            case Typed(text):
                if app.stack[-1].typed(text):
                    self._focus.shown = False
            case Pasted(text):
                self._idling.wake()
                app.stack[-1].pasted(text)
            case FilesGiven(paths):
                self._idling.wake()
                if paths:
                    app.stack[-1].given(paths)
            case Scrolled():
                scroll(self._view.picture(), event)
            case Activate(name):
                if not self._used_up(name) and (target := self._view.picture().target(name)):
                    self._press_by_key(target)
            case Interrupted():
                self._presses.cancel_all()
                self._drags.cancel_all()
                self.pads.let_go()
            case CloseRequested():
                if not app.options.kiosk:
                    self._action("quit")
            case Pad():
                if not self.pads.handle(event):
                    return
            case Unplugged(pad):
                self.pads.unplug(str(pad))
            case _:
                assert_never(event)
        self._view.invalidate()

    def update(self) -> None:
        """Complete holds, and repeat."""
        self.pads.update()
        if before := self._presses.down:
            if target := self._presses.ripe(self._view.picture(), self._app.now):
                self._fire(target)
            if target or self._presses.down != before:
                self._view.invalidate()

    def _used_up(self, target: str | None) -> bool:
        """Whether a tap went to wake the screen or to hurry something."""
        return self._idling.wake() or self._app.scene.hurry(target)

    def _flicked(self, finger: Hashable, at: Point) -> bool:
        return finger in self._presses and self._presses.flicked(self._view.picture(), finger, at)

    def _pointer(self, event: Pointer) -> None:
        if event.phase == "down":
            self._touch(event.id, event.at)
        elif event.phase == "cancel":
            self._presses.cancel(event.id)
        elif event.id in self._presses:
            self._presses.tapped(event.at, self._app.now)
            self._presses.slide(self._view.picture(), event.id, event.at)
            self._lift(event.id)

    def _touch(self, finger: Hashable, at: Point) -> None:
        picture = self._view.picture()
        target = picture.target_at(at)
        used = self._used_up(target.id if target else None)
        self._presses.tapped(at, self._app.now, hurried=used)
        self._drags.cancel(finger)
        if not used and target and target.drag:
            self._drags.begin(target, finger, at)
        elif not used:
            for focus in self._view.focuses.values():
                focus.hide()
            self._presses.press(picture, finger, target, self._app.now)

    def _lift_pad(self, pad: str) -> None:
        if pad in self._presses:
            self._presses.tapped(None, self._app.now)
            self._lift(pad)

    def _lift(self, finger: Hashable) -> None:
        target = self._presses.lift(self._view.picture(), finger)
        if target and needs_hold(target):
            self._app.tell(self._app.say("common.hold-longer"))
        elif target:
            self._fire(target)

    def _action(self, name: ActionName) -> None:
        app = self._app
        if self._idling.wake() and name != "quit":
            return
        picture = self._view.picture()
        match name:
            case "quit":
                if app.platform.can_quit:
                    guarded(app, lambda: common.quitting.quit_unless_unsaved(app))
            case "unlock":
                if app.has_owner and app.unlocked:
                    self._switch_lock()
                elif app.has_owner:
                    guarded(app, self._switch_lock)
            case "erase":
                # Held, it repeats as a finger on the screen's own key does.
                if app.stack[-1].typed("\b") and (target := picture.target("erase")):
                    self._presses.begin(_ERASE_KEY, target, app.now)
            case "back":
                app.stack[-1].back()
            case "next" | "previous":
                self._presses.cancel(_KEY)
                self._focus.tab(picture, 1 if name == "next" else -1)
            case "up" | "down" | "left" | "right":
                self._presses.cancel(_KEY)
                self._focus.arrow(picture, *WAYS[name])
            case "go-on":
                if not app.scene.hurry(None) and (target := next((t for t in picture.targets if t.default), None)):
                    self._press_by_key(target)
            case "press":
                self._press_focused()
            case "other":
                pass
            case _:
                assert_never(name)

    def _switch_lock(self) -> None:
        app = self._app
        app.set_unlocked(not app.unlocked)
        app.tell(app.say("notice.unlocked" if app.unlocked else "notice.locked"))

    def _press_focused(self) -> None:
        app, focus = self._app, self._focus
        if app.scene.hurry(focus.chosen) or (not focus.shown and app.stack[-1].typed("\n")):
            return
        target = focus.show(self._view.picture())
        if target and needs_hold(target):
            self._presses.begin(_KEY, target, app.now)
        elif target:
            self._press_by_key(target)

    def _press_by_key(self, target: Target) -> None:
        if self._presses.allows_key(target, self._app.now):
            self._fire(target)

    def _fire(self, target: Target) -> None:
        app = self._app
        app.notice = None
        app.sound("refuse" if target.why else "tap")
        if target.why:
            app.tell(target.why)
        else:
            target.action()
