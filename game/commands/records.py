"""Answering a file of records, line by line: what `replay` and `advise` share."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import BinaryIO, Final

import msgspec

from game.errors import UserError
from game.rules import Position
from game.rules.moves import Move
from game.rules.notation import NotationError, read_record

MAX_LINE: Final = 64 * 2**20
"""Bytes in one record: room for two million moves."""
_QUOTED: Final = 100

Answer = Callable[[Position, list[Move]], object]
"""From a record's start and moves to the JSON value to print. It may raise NotationError."""


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file with one record on each line, or - for standard input")


def answer_each(file: str, answer: Answer) -> None:
    if file == "-":
        _answer_lines(sys.stdin.buffer, answer)
        return
    try:
        source = Path(file).open("rb")  # noqa: SIM115  Only a failure to open is the user's error.
    except OSError as error:
        raise UserError(f"cannot read {file}: {error.strerror}") from None
    with source:
        _answer_lines(source, answer)


def _one_line(cause: str) -> str:
    """A cause may quote the record, with any characters and at any length."""
    if len(cause) > 2 * _QUOTED:
        cause = f"{cause[:_QUOTED]} ... {cause[-_QUOTED:]}"
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in cause)


def _answer_lines(source: BinaryIO, answer: Answer) -> None:
    for number in count(1):
        line = source.readline(MAX_LINE + 1)
        if not line:
            return
        if len(line) > MAX_LINE:
            raise UserError(f"line {number}: a record may be at most {MAX_LINE // 2**20} MiB")
        try:
            if text := line.decode("utf-8-sig").strip():
                sys.stdout.buffer.write(msgspec.json.encode(answer(*read_record(text))) + b"\n")
                sys.stdout.buffer.flush()
        except UnicodeDecodeError:
            raise UserError(f"line {number}: this is not UTF-8; save the file as UTF-8") from None
        except NotationError as error:
            hint = "" if text.endswith("}") else " (a record is one JSON object, whole on one line)"
            raise UserError(f"line {number}: {_one_line(str(error))}{hint}") from None
