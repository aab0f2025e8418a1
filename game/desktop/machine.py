"""The computer, as the owner's page needs it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.desktop.audio import Sounds
from game.desktop.monitor import Monitor
from game.desktop.photos import picker

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")


class DesktopMachine:
    def __init__(self, kiosk: bool) -> None:
        self.monitor = Monitor(kiosk)
        self.sounds = Sounds()

    @property
    def can_rotate(self) -> bool:
        return self.monitor.can_rotate

    def has_sound(self) -> bool:
        return self.sounds.try_device()

    def sticks(self) -> list[Path]:
        return picker.sticks()

    def start(self, job: Callable[[], T]) -> "Future[T]":
        from concurrent.futures import ThreadPoolExecutor

        worker = ThreadPoolExecutor(1)
        future = worker.submit(job)
        worker.shutdown(wait=False)
        return future
