"""Fingers that drag and pinch a target, where others press."""

import math
from collections.abc import Hashable
from typing import Final

from game.draw.geometry import Point
from game.draw.picture import Picture, Target
from game.platform import Pointer, Scrolled

_NOTCH: Final = 1.15
"""How much one notch of the mouse's wheel enlarges."""
_CLOSEST: Final = 20
"""Pixels between two fingers, below which their distance says nothing."""


class Drags:
    def __init__(self) -> None:
        self._fingers: dict[Hashable, Point] = {}
        self._target: str | None = None

    def cancel(self, finger: Hashable) -> None:
        self._fingers.pop(finger, None)

    def cancel_all(self) -> None:
        self._fingers.clear()

    def __contains__(self, finger: Hashable) -> bool:
        return finger in self._fingers

    def begin(self, target: Target, finger: Hashable, at: Point) -> None:
        self._target = target.id
        # The latest two count, so a resting palm or a lost release blocks nothing.
        self._fingers = dict([*self._fingers.items(), (finger, at)][-2:])

    def follow(self, picture: Picture, event: Pointer) -> None:
        target = picture.target(self._target)
        if event.phase != "move" or not target:
            self.cancel(event.id)
            return
        start, apart = self._middle()
        self._fingers[event.id] = event.at
        end, now_apart = self._middle()
        _drag(target, start, end, now_apart / apart)

    def _middle(self) -> tuple[Point, float]:
        """The point between the fingers, and their distance."""
        points = list(self._fingers.values())
        a, b = points[0], points[-1]
        return ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), max(_CLOSEST, math.dist(a, b))


def scroll(picture: Picture, event: Scrolled) -> None:
    if target := picture.target_at(event.at):
        _drag(target, event.at, event.at, _NOTCH ** max(-10, min(10, event.notches)))


def _drag(target: Target, start: Point, end: Point, factor: float) -> None:
    if target.drag:
        x, y, w, h = target.rect
        target.drag(((start[0] - x) / w, (start[1] - y) / h), ((end[0] - x) / w, (end[1] - y) / h), factor)
