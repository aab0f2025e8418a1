"""The bounded log of unexpected exceptions."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.storage.files import make_folder

MAX_LOG: Final = 2**20
"""Bytes in each of the log's two files."""


def log_crash(root: Path, text: str) -> None:
    entry = f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}\n{text.rstrip()}".encode(errors="replace")[: MAX_LOG - 1] + b"\n"
    log = root / "crash.log"
    with suppress(OSError):
        make_folder(root)
        if log.exists() and log.stat().st_size + len(entry) > MAX_LOG:
            log.replace(root / "crash.old.log")
        with log.open("ab") as file:
            file.write(entry)
