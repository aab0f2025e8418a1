"""The process that makes thumbnails, so that a huge or hostile photo can neither stall the game nor take it down."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Final

from game.boards.problems import PhotoCode, PhotoProblem
from game.desktop.photos import cache

PATIENCE: Final = 180
"""Seconds that one photo may take."""
_NICENESS: Final = 10


class Worker:
    """Every call waits, so the game makes them from a thread of its own."""

    def __init__(self) -> None:
        """Raises OSError."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

    def make(self, job: cache.Job) -> Path | PhotoCode:
        """Raises OSError or EOFError if the process has died or hangs."""
        self._pipe.send(job)
        # On Windows the pipe stays open if the process dies before it has taken its end.
        if self._pipe not in wait([self._pipe, self.process.sentinel], PATIENCE):
            raise TimeoutError
        answer: Path | PhotoCode = self._pipe.recv()
        return answer

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game.
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    if sys.platform == "win32":
        import ctypes
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), BELOW_NORMAL_PRIORITY_CLASS)  # −1: this process.
    else:
        os.nice(_NICENESS)
    with suppress(OSError):  # If memory runs out, Linux should end this process and not the game.
        Path("/proc/self/oom_score_adj").write_bytes(b"1000")
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_make(pipe.recv()))


def _end_with_the_game() -> None:
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)


def _make(job: cache.Job) -> Path | PhotoCode:
    from game.desktop.photos.decode import thumbnail

    jpeg = thumbnail(job.source, job.size)
    if isinstance(jpeg, PhotoProblem):
        if jpeg.code != "unreadable":  # That may pass without the file changing.
            with suppress(OSError):
                cache.store(job.folder, job.key, jpeg.code, job.limit)
        return jpeg.code
    try:
        return cache.store(job.folder, job.key, jpeg, job.limit)
    except OSError:
        return "no-room"
