"""Answering a file of records, line by line: what `replay` and `advise` share."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from typing import Final

import msgspec

from game import files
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
    for number, line in _lines(file):
        try:
            if text := line.strip():
                sys.stdout.buffer.write(msgspec.json.encode(answer(*read_record(text))) + b"\n")
                sys.stdout.buffer.flush()
        except NotationError as error:
            hint = "" if text.endswith("}") else " (a record is one JSON object, whole on one line)"
            raise UserError(f"line {number}: {_one_line(str(error))}{hint}") from None


def _lines(file: str) -> Iterator[tuple[int, str]]:
    number = 0
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as source:
            for number, line in enumerate(files.lines(source, MAX_LINE + 1), 1):
                if len(line) > MAX_LINE:
                    raise UserError(f"line {number}: a record may be at most {MAX_LINE // 2**20} MiB")
                yield number, line
    except OSError as error:
        raise UserError(f"cannot read {'standard input' if file == '-' else file}: {error.strerror}") from None
    except UnicodeError:
        raise UserError(f"line {number + 1}: this is not text; save the file as UTF-8") from None


def _one_line(cause: str) -> str:
    """A cause may quote the record, with any characters and at any length."""
    if len(cause) > 2 * _QUOTED:
        cause = f"{cause[:_QUOTED]} ... {cause[-_QUOTED:]}"
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in cause)
