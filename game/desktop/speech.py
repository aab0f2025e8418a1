"""Reading aloud through speech-dispatcher, the voice of a Linux desktop."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from subprocess import Popen

_PROGRAM: Final = "spd-say"
_COMMAND: Final = "!-!"
"""In pipe mode, `spd-say` speaks each line, but sends one that begins so to the dispatcher as a command."""
_VOICES: Final = {"nn": "nb"}
"""eSpeak, its usual synthesiser, has one Norwegian voice."""


@cache
def can_speak(language: str) -> bool:
    return shutil.which(_PROGRAM) is not None


class Voice:
    """It never keeps a frame waiting: the program is started when it is first needed, and is only written to."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    def speak(self, sentences: Sequence[str], language: str, volume: float) -> None:
        """After whatever is being read. `volume` is from 0 to 1."""
        commands = [
            f"SET self LANGUAGE {_VOICES.get(language, language)}",
            f"SET self VOLUME {round(200 * volume**0.5 - 100)}",
        ]
        # The space keeps a name that begins like a command from being one.
        self._write([*(_COMMAND + command for command in commands), *(f" {text}" for text in sentences)])

    def hush(self) -> None:
        if self._process:
            self._write([f"{_COMMAND}CANCEL self"])

    def close(self) -> None:
        self.hush()
        if self._process and self._process.stdin:
            self._process.stdin.close()  # It ends at the end of its input.

    def _write(self, lines: Sequence[str]) -> None:
        import subprocess

        with suppress(OSError):  # With no voice, or one that has stopped listening, the game is merely silent.
            if not self._process or self._process.poll() is not None:
                quiet = subprocess.DEVNULL
                self._process = subprocess.Popen([_PROGRAM, "--pipe-mode"], 0, None, subprocess.PIPE, quiet, quiet)
            assert self._process.stdin
            os.set_blocking(self._process.stdin.fileno(), False)
            self._process.stdin.write("".join(line.replace("\n", " ") + "\n" for line in lines).encode())
