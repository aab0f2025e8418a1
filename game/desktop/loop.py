"""The desktop's loop: it polls SDL sixty times a second, and asks the shell for a frame only when one is due."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import pygame

from game.desktop.events import EventReader, ask_to_paste
from game.desktop.fonts import SdlFonts
from game.desktop.gamepads import Gamepads
from game.desktop.locks import FileLock
from game.desktop.machine import DesktopMachine
from game.desktop.painter import Painter
from game.desktop.photos import picker
from game.desktop.photos.thumbnails import Thumbnails
from game.desktop.speech import Voice, can_speak
from game.desktop.window import open_window, present
from game.platform import Frame, Input, Platform, Pointer
from game.ui.shell import Shell

FRAME_RATE: Final = 60
_QUIET_AFTER: Final = 7
"""Seconds with no touch and no sound, after which the sound device is closed."""
_LOOK_EVERY: Final = 2
"""Seconds between looks at a kiosk's screen."""


def desktop_platform(data: Path, kiosk: bool = False) -> Platform:
    """Once the window is open."""
    return Platform(
        fonts=SdlFonts(),
        photos=Thumbnails(data / "thumbnails"),
        folders=picker,
        paste=ask_to_paste,
        locker=FileLock,
        can_speak=can_speak,
        machine=DesktopMachine(kiosk),
    )


class Loop:
    def __init__(self, shell: Shell, window: pygame.Window) -> None:
        self.shell, self.window = shell, window
        self.painter = Painter()
        machine = shell.app.platform.machine
        assert isinstance(machine, DesktopMachine)
        self.sounds, self._monitor = machine.sounds, machine.monitor
        self.voice = Voice()
        self.gamepads = Gamepads()
        self.flips = 0
        self._kiosk = shell.app.options.kiosk
        self._reader = EventReader()
        self._now = self._shown_at = self._heard_at = self._looked_at = 0.0
        self._size = window.get_surface().size
        self._exposed = False
        self.frame: Frame = self.show()

    def run(self) -> None:
        # What exists now lasts, so the collector need never spend a frame's time looking through it.
        gc.freeze()
        gc.enable()
        self.gamepads.start()
        clock = pygame.time.Clock()
        try:
            while self.shell.app.running:
                self.tick(clock.tick(FRAME_RATE) / 1000)
        finally:
            self.close()

    def close(self) -> None:
        self.shell.close()
        self.voice.close()
        self.window.destroy()

    def tick(self, elapsed: float) -> None:
        inputs = self.poll(elapsed)
        wake_in = self.frame.wake_in
        due = wake_in is not None and self._now >= self._shown_at + wake_in
        if inputs or due or self._exposed or self.painter.unfinished:
            self.show(inputs)
        elif self._now > self._heard_at + _QUIET_AFTER:
            self.sounds.rest()  # Closing the device takes three frames, so it waits until nothing is happening.

    def show(self, inputs: Sequence[Input] = ()) -> Frame:
        """Ask for a frame, and present it."""
        surface = self.window.get_surface()
        if self._exposed or surface.size != self._size:
            self._exposed, self._size = False, (max(1, surface.width), max(1, surface.height))
            self.painter.forget()
        frame = self.frame = self.shell.frame(self._now - self._shown_at, self._size, inputs)
        self._shown_at = self._now
        if changed := self.painter.paint(surface, frame.marks):
            present(self.window, changed)
            self.flips += 1
        if inputs or frame.sounds:
            self._heard_at = self._now
        if frame.volume and any(isinstance(event, Pointer) and event.phase == "down" for event in inputs):
            self.sounds.prepare()  # While the finger is down, so that its release is not kept waiting.
        for sound in frame.sounds:
            self.sounds.play(sound, frame.volume)
        if frame.hush:
            self.voice.hush()
        if frame.speech:
            self.voice.speak(frame.speech, frame.language, frame.volume)
        if self._monitor.obey(frame):
            self._follow_screen()
        self.painter.prepare(frame.upcoming)
        return frame

    def poll(self, elapsed: float) -> list[Input]:
        """Let time pass, and read what SDL has to tell."""
        self._now += elapsed
        if self._now >= self._looked_at + _LOOK_EVERY:
            self._looked_at = self._now
            self._follow_screen()
        inputs: list[Input] = []
        for event in pygame.event.get():
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._exposed = True
            elif event.type == pygame.WINDOWMINIMIZED and self._kiosk:
                self.window.restore()
            else:
                inputs += self._reader.read(event, self.window, self._now)
                inputs += self.gamepads.read(event)
        return inputs

    def _follow_screen(self) -> None:
        """Open a kiosk's window anew if the resolution has changed, and no window manager has resized it."""
        if self._monitor.look() not in (None, self.window.size):
            self.window.destroy()
            pygame.display.quit()
            self.window = open_window(None, kiosk=True)
            self._exposed = True
        self._exposed |= self.window.get_surface().size != self._size
