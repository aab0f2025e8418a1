"""Tapping the machine's buttons by name. A copy of the game on the host, tapped alike, tells where they are."""

import time
from typing import Final

from tests.kit.robot import Robot
from tools.vm.machine import SIZE, Machine, expect, lit

_STILL: Final = 2
"""Seconds for which a picture must stand before it takes a tap."""
_TRIES: Final = 4


class Finger:
    def __init__(self, machine: Machine, twin: Robot) -> None:
        self.machine, self.twin = machine, twin

    def still_picture(self) -> bytes:
        before = b""
        for _ in range(100):
            self.machine.keys("shift")  # It keeps the demo away.
            time.sleep(_STILL)
            picture = self.machine.picture()
            if picture.tobytes() == before and lit(picture) > 0.5:
                break
            before = picture.tobytes()
        return before

    def touch(self, name: str) -> None:
        target = self.twin.find(name)
        x, y = (at / side for at, side in zip(self.twin.where(name), self.twin.size, strict=True))
        across, down = (x, y) if self.twin.size == SIZE else (1 - y, x)  # The picture is turned clockwise.
        self.machine.touch(across, down, 0.15 + 2 * target.hold)

    def tap(self, *names: str) -> None:
        """Each must change the picture. A starved machine can take a tap for a resting hand, so it is tried again."""
        picture = self.still_picture()
        for name in names:
            before = picture
            for _ in range(_TRIES):
                self.touch(name)
                if (picture := self.still_picture()) != before:
                    break
            expect(picture != before, f"a tap on {name} did nothing")
            self.twin.tap(name)
