"""The computer, as the owner's page needs it."""

from pathlib import Path

from game.desktop.audio import Sounds
from game.desktop.monitor import Monitor
from game.desktop.photos import picker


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
