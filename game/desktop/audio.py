"""The sound effects. The audio device is held only while the game is being played."""

import os
import sys
import time
from contextlib import suppress
from typing import Final

import pygame

from game.paths import STATIC
from game.platform import SOUNDS, Sound

FOLDER: Final = STATIC / "sounds"
RATE: Final = 24_000
"""Samples a second, in the files and in the mixer, so that loading converts nothing."""
FIRST_RETRY: Final = 60.0
"""Seconds before a device that would not open is tried again. The wait doubles with each failure."""


class Sounds:
    """Plays the effects, or stays silent where there is no sound device."""

    def __init__(self) -> None:
        self._clips: dict[Sound, pygame.mixer.Sound] = {}
        self._open = False
        self._retry_at = float("-inf")
        self._wait = FIRST_RETRY
        if sys.platform == "win32":
            # Where there is no output, WASAPI waits eight seconds for one. DirectSound fails at once.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")

    def try_device(self) -> bool:
        """Whether the device opens now, however lately it has failed."""
        self._retry_at = float("-inf")
        self.prepare()
        return self._open

    def prepare(self) -> None:
        """Open the device and load the sounds, unless that is done or has lately failed."""
        if (self._open and pygame.mixer.get_init()) or time.monotonic() < self._retry_at:
            return
        try:
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except pygame.error:
            self._fail()
            return
        self._open, self._wait = True, FIRST_RETRY
        self._clips.clear()
        for name in SOUNDS:
            with suppress(pygame.error, OSError):  # A damaged file silences only itself.
                self._clips[name] = pygame.mixer.Sound(FOLDER / f"{name}.wav")

    def play(self, name: Sound, volume: float) -> None:
        """Start a sound, at a volume from 0 to 1. With every channel busy it replaces the oldest."""
        if volume <= 0:
            return
        self.prepare()
        if clip := self._clips.get(name):
            try:
                clip.set_volume(min(volume, 1.0))
                pygame.mixer.find_channel(True).play(clip)
            except pygame.error:
                self._fail()

    def rest(self) -> None:
        """Release the device if nothing plays: an open mixer uses CPU even on silence.

        Closing waits some 50 ms for SDL's audio thread, so call this only while the picture is still.
        """
        if self._open and not (pygame.mixer.get_init() and pygame.mixer.get_busy()):
            self._close()

    def _close(self) -> None:
        self._clips.clear()
        self._open = False
        pygame.mixer.quit()

    def _fail(self) -> None:
        self._close()
        self._retry_at = time.monotonic() + self._wait
        self._wait *= 2
