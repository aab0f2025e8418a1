"""The game's end of the worker process. One job is out at a time, so neither pipe can fill and block."""

import json
import os
import select
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.desktop.photos.cache import Size

PATIENCE: Final = 180
"""Seconds that one photo may take."""
_NICENESS: Final = 10


class WorkerLink:
    def __init__(self) -> None:
        """Raises OSError."""
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "game.desktop.photos.worker"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=flags,
        )
        assert self._process.stdin and self._process.stdout
        self._jobs, self._answers = self._process.stdin, self._process.stdout
        self._deadline = 0.0
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + _NICENESS)

    def send(self, source: Path, size: Size, folder: Path, key: str, limit: int) -> None:
        self._deadline = time.monotonic() + PATIENCE
        with suppress(OSError):  # A dead worker shows in `answer`.
            self._jobs.write(json.dumps([str(source), size, str(folder), key, limit]).encode() + b"\n")

    def answer(self) -> str | None:
        """None while it works, and "" if it has died or hung."""
        if _can_read(self._answers.fileno()):
            return self._answers.readline().decode().strip()
        return "" if time.monotonic() > self._deadline else None

    def stop(self) -> None:
        self._process.kill()
        self._jobs.close()
        self._answers.close()

    def gone(self, wait: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(wait)
        return self._process.returncode is not None


def _can_read(pipe: int) -> bool:
    if sys.platform == "win32":  # There, `select` takes sockets only.
        import _winapi
        import msvcrt

        try:
            return bool(_winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe))[0])
        except OSError:
            return True
    return bool(select.select([pipe], [], [], 0)[0])
