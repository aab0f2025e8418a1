"""The command line. Each command is a module of `game.commands`, imported only when it is the one asked for."""

import argparse
import errno
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Final, NoReturn

from game import VERSION
from game.errors import UserError

COMMANDS: Final = {
    "replay": "play records through the rules, and print the positions that they reach",
    "advise": "print the move that a computer player would make after each record",
    "simulate": "play many games between computer players",
    "export": "print the latest saved game as a record",
    "backup": "put games, boards, photos and the hall of fame in one file, or add from such a file",
    "web": "build the game as a site for tablets, and serve it",
    "board": "print a board from a table or a board file; add it, or write it to a file",
    "owner": "set the PIN that guards the owner's page",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        name, *arguments = arguments
        if sys.stdout is None:
            raise UserError("cannot write: standard output is closed")
        parser = _Parser(prog=f"ferjekoen {name}", description=COMMANDS[name])
    else:
        name = "play"
        gc.disable()  # Starting makes many objects and no garbage. The loop turns it on again.
        parser = _Parser(
            prog="ferjekoen",
            description="Open Ferjekøen, a board game for two to four people round one touchscreen.",
            epilog="other commands:\n" + "\n".join(f"  {command:10}{text}" for command, text in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"ferjekoen {VERSION}")
    command = import_module(f"game.commands.{name}")
    command.configure(parser)
    status: int = command.run(parser.parse_args(arguments))
    return status


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"ferjekoen: {message}", file=sys.stderr, flush=True)
    return 2


def _finish_output() -> None:
    """Python flushes once more on exit, and prints an exception if that fails. Give it somewhere to write."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def main() -> int:
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115  It is closed, and progress bars need one.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may have letters that the terminal lacks.
    try:
        try:
            return _run(sys.argv[1:])
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except UserError as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] == "game":
            raise
        return _fail(f"{error.name} is not installed; the README has the command that sets up")
    except BrokenPipeError:
        return 1  # The reader has gone, as `head` does.
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
            return _fail("cannot write: the pipe is closed")
        return _fail(f"{error.filename or 'cannot write'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return 130
    finally:
        _finish_output()
