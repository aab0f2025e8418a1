"""The crash log, as an owner reads it."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from game import files
from game.storage.crashes import LOG, OLD_LOG

_LATEST: Final = 30
_LONGEST: Final = 110


class Error(NamedTuple):
    when: str
    where: str
    what: str


def _read(data: Path) -> bytes:
    content = b""
    for name in OLD_LOG, LOG:
        with suppress(OSError):
            content += files.read(data / name)
    return content


def _summary(when: str, report: str) -> Error:
    """An exception's own line is the first that is not indented after the last of its traceback."""
    places = list(re.finditer(r'(?m)^  File ".*?([^/\\"]+)", line (\d+)', report))
    lines = report[places[-1].start() if places else 0 :].splitlines()
    what = next((line for line in lines if line and not line.startswith(" ")), "")
    where = f"{places[-1][1]}:{places[-1][2]}" if places else ""
    return Error(when, where, what if len(what) <= _LONGEST else what[:_LONGEST] + "…")


def latest_errors(data: Path) -> list[Error]:
    """Latest first."""
    _, *parts = re.split(r"(?m)^--- (\d{4}-\d\d-\d\d \d\d:\d\d):\d\d$", _read(data).decode(errors="replace"))
    return [_summary(*entry) for entry in list(zip(parts[::2], parts[1::2], strict=True))[::-1][:_LATEST]]


def copy_log(data: Path, target: Path) -> None:
    """If there is one. Raises OSError."""
    if content := _read(data):
        files.write(target, content)
