"""The command line. Each command is a module of `game.commands`, imported only when it is the one asked for."""

import argparse
import os
import sys
from importlib import import_module
from typing import Final, NoReturn

from game import VERSION
from game.errors import UserError

COMMANDS: Final = {
    "replay": "play records through the rules, and print the positions that they reach",
    "advise": "print the move that a computer player would make after each record",
    "simulate": "play many games between computer players",
    "export": "print the latest saved game as a record",
    "board": "check a board file, and print its forty squares",
    "owner": "set the PIN that guards the owner's page",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        name, *arguments = arguments
        parser = _Parser(prog=f"ferjekoen {name}", description=COMMANDS[name])
    else:
        name = "play"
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


def main() -> int:
    try:
        return _run(sys.argv[1:])
    except UserError as error:
        print(f"ferjekoen: {error}", file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        print(f"ferjekoen: {error.name} is not installed; the README has the command that sets up", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python flushes once more on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
