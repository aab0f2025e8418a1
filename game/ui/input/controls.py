"""Fingers, the mouse and the keys, turned into presses of the picture's targets. This is where taps are made safe."""

from collections.abc import Callable, Hashable
from typing import Final

import pygame
from msgspec import Struct

from game.ui.geometry import Point
from game.ui.picture import Picture, Target

GUARD: Final = 0.3
"""Seconds after the stage changes in which a tap does nothing."""
ECHO: Final = 1.0
"""Seconds after a tap in which another does nothing on a button that has come up at that spot, if it spends."""
_WEIGHTY_ECHO: Final = 0.65
_LONGEST_ECHO: Final = 2.5
"""A run of taps that was hurrying the computers echoes until it pauses, but no longer than this."""
RESTING: Final = 4.0
"""A finger that stays this long is a resting palm, and presses nothing when it lifts."""
_REPEAT_AFTER: Final = 0.5
_REPEAT_EVERY: Final = 0.12
_SLIP: Final = 0.2
"""How far a finger may slide off its button, as a share of the button's least side."""
ENTER: Final = "enter"


class _Press(Struct):
    target: str
    since: float
    repeated: float = 0


class Controls:
    def __init__(self, picture: Callable[[], Picture], fire: Callable[[Target], None]) -> None:
        self._picture, self._fire = picture, fire
        self.presses: dict[Hashable, _Press] = {}
        self.focus: str | None = None
        self.keyboard = False
        """The keys were used last, so the focus is shown."""
        self._moved = False
        self._hurries, self._hurried = 0, False
        self._changed_at = -ECHO
        self._last_tap: tuple[Point, float] = (-1, -1), -ECHO
        self._echo: tuple[Point, float] = self._last_tap
        """The last tap before the stage changed."""

    @property
    def pressed(self) -> dict[str, float]:
        return {press.target: press.since for press in self.presses.values()}

    @property
    def chosen(self) -> str | None:
        """The target that the focus was moved to, as against the one that it fell on."""
        return self.focus if self.keyboard and self._moved else None

    def stage_changed(self, now: float) -> None:
        self.presses.clear()
        self.focus, self._moved = None, False
        self._changed_at, self._echo, self._hurried = now, self._last_tap, self._hurries > 1

    def down(self, finger: Hashable, at: Point, now: float) -> None:
        picture = self._picture()
        self.keyboard, self.focus = False, None
        # A hold is one steady finger: mashing never completes one.
        self.presses = {
            other: press
            for other, press in self.presses.items()
            if other != finger and (held := picture.target(press.target)) and not held.hold
        }
        target = picture.target_at(*at)
        if target and not self._echoes(target, now) and now >= self._changed_at + GUARD:
            self.presses[finger] = _Press(target.id, now)

    def tapped(self, at: Point, now: float, *, hurried: bool = False) -> None:
        """Told of every touch and release, also those that press nothing."""
        self._last_tap = at, now
        self._hurries = self._hurries + 1 if hurried else 0

    def _echoes(self, target: Target, now: float) -> bool:
        """Whether this may be the second half of a slow double tap."""
        at, when = self._echo
        wait = ECHO if target.spends else _WEIGHTY_ECHO if target.weighty else 0
        if now >= when + wait or not pygame.Rect(target.rect).inflate(16, 16).collidepoint(at):
            return False
        if self._hurried and now < self._changed_at + _LONGEST_ECHO:
            self._echo = at, now
        return True

    def _press_by_key(self, target: Target, now: float) -> None:
        if now >= self._changed_at + GUARD or not (target.spends or target.weighty):
            self._fire(target)

    def moved(self, finger: Hashable, at: Point) -> bool:
        """Whether that ended a press."""
        press = self.presses.get(finger)
        if press is None:
            return False
        if target := self._picture().target(press.target):
            slip = 2 * _SLIP * min(target.rect[2:])
            if pygame.Rect(target.rect).inflate(slip, slip).collidepoint(at):
                return False
        self.presses.pop(finger, None)
        return True

    def up(self, finger: Hashable, at: Point | None = None) -> Target | None:
        """Press what the finger went down on. Returns the target if it wanted a longer hold instead."""
        picture = self._picture()
        if at is not None:
            self.moved(finger, at)
        press = self.presses.pop(finger, None)
        target = press and picture.target(press.target)
        if not press or not target or press.repeated:
            return None
        if target.hold and not target.why:
            return target
        self._fire(target)
        return None

    def update(self, now: float) -> bool:
        """Complete holds, repeat, and let go of resting fingers. Returns whether the picture changes."""
        changed = False
        for finger, press in list(self.presses.items()):
            target = self._picture().target(press.target)
            if finger not in self.presses:
                continue
            held = now - press.since
            if target and target.hold and not target.why and held >= target.hold:
                del self.presses[finger]
                self._fire(target)
            elif not target or held > RESTING + target.hold:
                del self.presses[finger]
                changed = True
            elif target.repeats and not target.why and held >= _REPEAT_AFTER and now >= press.repeated + _REPEAT_EVERY:
                press.repeated = now
                self._fire(target)
        return changed

    def settle_focus(self, picture: Picture) -> bool:
        """Put a lost focus on the likeliest button, but never on one that spends. Returns whether it moved."""
        if not self.keyboard or picture.target(self.focus):
            return False
        buttons = [target for target in picture.targets if target.button and not target.spends and not target.hold]
        best = min(buttons, key=lambda t: (not t.gold, not t.free, t.id != "back", t.why is not None), default=None)
        before, self.focus = self.focus, best.id if best else None
        return self.focus != before

    def _focused(self) -> Target | None:
        picture = self._picture()
        self.keyboard = True
        self.settle_focus(picture)
        return picture.target(self.focus)

    def enter(self, now: float) -> None:
        target = self._focused()
        if target and target.hold and not target.why:
            self.presses[ENTER] = _Press(target.id, now)
        elif target:
            self._press_by_key(target, now)

    def space(self, now: float) -> None:
        if target := next((target for target in self._picture().targets if target.free), None):
            self._press_by_key(target, now)

    def tab(self, step: int) -> None:
        # Buttons come before the forty squares.
        targets = sorted(self._picture().targets, key=lambda target: not target.button)
        self._refocus(lambda current: targets[(targets.index(current) + step) % len(targets)])

    def arrow(self, dx: int, dy: int) -> None:
        def nearest(current: Target) -> Target:
            here = pygame.Rect(current.rect)
            distances = {}
            for index, target in enumerate(targets):
                there = pygame.Rect(target.rect)
                gap_x = max(there.left - here.right, here.left - there.right)
                gap_y = max(there.top - here.bottom, here.top - there.bottom)
                x, y = there.centerx - here.centerx, there.centery - here.centery
                ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
                if x * dx + y * dy > 0 and ahead > -2:
                    distances[index] = (
                        ahead + 4 * max(0, aside) + 0.05 * abs(x * dy + y * dx) + 4 * here.h * (aside >= 0)
                    )
            return targets[min(distances, key=distances.__getitem__)] if distances else current

        targets = self._picture().targets
        self._refocus(nearest)

    def _refocus(self, choose: Callable[[Target], Target]) -> None:
        """The first key only shows where the focus is."""
        shown = self.keyboard
        current = self._focused()
        self._moved = True
        self.presses.pop(ENTER, None)
        if current and shown:
            self.focus = choose(current).id
        elif not current and (targets := self._picture().targets):
            self.focus = targets[0].id
