"""Fingers on targets: which of their touches count as presses. This is where taps are made safe."""

import math
from collections.abc import Hashable
from typing import Final

from msgspec import Struct

from game.draw.geometry import Point, grown, holds
from game.draw.picture import Picture, Risk, Target

GUARD: Final = 0.3
"""Seconds after the stage changes in which a tap does nothing."""
ECHO: Final = 1.0
"""Seconds after a tap in which another does nothing on a button that has come up at that spot, if it spends."""
RESTING: Final = 4.0
"""A finger that stays this long is a resting palm, and presses nothing when it lifts."""
_ECHOES: Final[dict[Risk, float]] = {"spends": ECHO, "weighty": 0.65}
_ECHO_PIXELS: Final = 8
_LONGEST_ECHO: Final = 2.5
"""A run of taps that was hurrying the computers echoes until it pauses, but no longer than this."""
_REPEAT_AFTER: Final = 0.5
_REPEAT_EVERY: Final = 0.12
_SLIP: Final = 0.2
"""How far a finger may slide off its button, as a share of the button's least side."""


def needs_hold(target: Target) -> bool:
    return bool(target.hold) and not target.why


class _Press(Struct):
    target: str
    since: float
    repeated: float = 0
    start: Point | None = None


class Presses:
    def __init__(self) -> None:
        self._presses: dict[Hashable, _Press] = {}
        self._hurries, self._hurried = 0, False
        self._changed_at = -ECHO
        self._last_tap: tuple[Point | None, float] = (-1, -1), -ECHO
        self._echo: tuple[Point | None, float] = self._last_tap
        """The last tap before the stage changed."""

    def __contains__(self, finger: Hashable) -> bool:
        return finger in self._presses

    @property
    def down(self) -> dict[str, float]:
        """The targets that a finger is on, and since when."""
        return {press.target: press.since for press in self._presses.values()}

    def stage_changed(self, now: float) -> None:
        self.cancel_all()
        self._changed_at, self._echo, self._hurried = now, self._last_tap, self._hurries > 1

    def cancel(self, finger: Hashable) -> None:
        self._presses.pop(finger, None)

    def cancel_all(self) -> None:
        self._presses.clear()

    def tapped(self, at: Point | None, now: float, *, hurried: bool = False) -> None:
        """Told of every touch and release, also those that press nothing. A gamepad's, at None, is everywhere."""
        self._last_tap = at, now
        self._hurries = self._hurries + 1 if hurried else 0

    def press(self, picture: Picture, finger: Hashable, target: Target | None, now: float) -> None:
        """A finger has gone down, on that target if any."""
        # A hold is one steady finger: mashing never completes one.
        self._presses = {
            other: press
            for other, press in self._presses.items()
            if other != finger and (held := picture.target(press.target)) and not held.hold
        }
        if target and not self._echoes(target, now) and now >= self._changed_at + GUARD:
            self._presses[finger] = _Press(target.id, now, start=self._last_tap[0])

    def begin(self, finger: Hashable, target: Target, now: float) -> None:
        self._presses[finger] = _Press(target.id, now)

    def _echoes(self, target: Target, now: float) -> bool:
        """Whether this may be the second half of a slow double tap."""
        at, when = self._echo
        if now >= when + _ECHOES.get(target.risk, 0) or (at and not holds(grown(target.rect, _ECHO_PIXELS), at)):
            return False
        if self._hurried and now < self._changed_at + _LONGEST_ECHO:
            self._echo = at, now
        return True

    def allows_key(self, target: Target, now: float) -> bool:
        """A key has no place on the screen, so only a bounce is kept from what would be felt."""
        return now >= self._changed_at + GUARD or target.risk not in _ECHOES

    def flicked(self, picture: Picture, finger: Hashable, at: Point) -> bool:
        """Whether the finger has moved far enough to press a target that can be flicked."""
        press = self._presses.get(finger)
        target = picture.target(press.target) if press else None
        if not (press and press.start and target and target.flicks):
            return False
        return math.dist(press.start, at) > _SLIP * min(target.rect[2:])

    def slide(self, picture: Picture, finger: Hashable, at: Point) -> bool:
        """Whether that ended a press."""
        press = self._presses.get(finger)
        if press is None:
            return False
        target = picture.target(press.target)
        if target and holds(grown(target.rect, round(_SLIP * min(target.rect[2:]))), at):
            return False
        self.cancel(finger)
        return True

    def lift(self, picture: Picture, finger: Hashable) -> Target | None:
        """The target that the finger was on, unless it has been repeating."""
        press = self._presses.pop(finger, None)
        return picture.target(press.target) if press and not press.repeated else None

    def ripe(self, picture: Picture, now: float) -> Target | None:
        """A target whose hold is complete, or that is to repeat. Resting fingers are let go of."""
        for finger, press in list(self._presses.items()):
            target, held = picture.target(press.target), now - press.since
            if target and needs_hold(target) and held >= target.hold:
                self.cancel(finger)
                return target
            if not target or held > RESTING + target.hold:
                self.cancel(finger)
            elif target.risk == "repeats" and not target.why and now >= self._next_repeat(press):
                press.repeated = now
                return target
        return None

    @staticmethod
    def _next_repeat(press: _Press) -> float:
        return max(press.since + _REPEAT_AFTER, press.repeated + _REPEAT_EVERY)
