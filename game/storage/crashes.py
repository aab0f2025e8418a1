"""The bounded log of unexpected exceptions."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from game import files

LOG: Final = "crash.log"
OLD_LOG: Final = "crash.old.log"
MAX_LOG: Final = 2**20
"""Bytes in each of the log's two files."""


def log_crash(root: Path, text: str) -> None:
    entry = f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}\n{text.rstrip()}".encode(errors="replace")[: MAX_LOG - 1] + b"\n"
    log = root / LOG
    with suppress(OSError):
        files.make_folder(root)
        if log.exists() and log.stat().st_size + len(entry) > MAX_LOG:
            files.move(log, root / OLD_LOG)
        files.write_at(log, log.stat().st_size if log.exists() else 0, entry)
