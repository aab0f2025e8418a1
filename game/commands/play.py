"""With no command: open the game."""

import os
import re
import signal
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Final

from game import files, text
from game.boards import Catalogue
from game.commands.records import MAX_LINE
from game.errors import UserError
from game.owner import DIM_SECONDS, FILE_NAME
from game.paths import data_folder
from game.rules import Position
from game.rules.notation import NotationError, read_position, read_record, replay

_SIDES: Final = range(320, 7681)
_MAX_CASH: Final = 10**14
_MAX_LENGTH: Final = 9999
_MISTAKE_SECONDS: Final = 60


def parse_size(value: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})", value.strip())
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise ArgumentTypeError(f"{value!r} is not a size such as 1280x800, with sides of {_SIDES[0]} to {_SIDES[-1]}")
    return int(found[1]), int(found[2])


def _seconds(value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", value.strip()) or int(value) not in DIM_SECONDS:
        raise ArgumentTypeError(
            f"{value!r} is not a whole number of seconds from {DIM_SECONDS[0]} to {DIM_SECONDS[-1]}"
        )
    return int(value)


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--kiosk", action="store_true", help="fullscreen, with no pointer and no way out but the owner's")
    add("--size", type=parse_size, metavar="WxH", help="the window's size (default 1280x800, or what fits)")
    add("--seed", type=int, metavar="N", help="makes the dice and decks of new games repeatable")
    add("--position", type=Path, metavar="FILE", help="go straight to the table, on a position or the end of a record")
    add("--board", metavar="ID", help="the board for new games: os, askoy, bergen, oslo, or one of your own")
    add("--lang", choices=text.codes(), help="the language (default: as last chosen, at first nb)")
    add("--data-dir", type=Path, metavar="DIR", help="where games, settings and boards are kept")
    add("--demo", action="store_true", help="computers play until the screen is touched")
    add("--editor", action="store_true", help="with --kiosk: leave the board editor open")
    add("--dim-after", type=_seconds, metavar="SECONDS", help="the wait before the screen dims (default 300)")
    add("--owner-file", type=Path, metavar="FILE", help=f"the owner's PIN and choices (default: {FILE_NAME} in DIR)")
    add("--refused-options", help=SUPPRESS)  # The kiosk package starts the game again with this, in their place.


def _position(file: Path) -> Position:
    try:
        with file.open("rb") as source:
            content = source.read(MAX_LINE + 1)
        if len(content) > MAX_LINE:
            raise UserError(f"{file}: a position may be at most {MAX_LINE // 2**20} MiB")
        notation = files.decode(content)
        is_record = re.search(r'"start"\s*:', notation)
        position, moves = read_record(notation) if is_record else (read_position(notation), [])
    except OSError as error:
        raise UserError(f"cannot read {file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UserError(f"{file} is not text; save it as UTF-8") from None
    except NotationError as error:
        raise UserError(f"{file}: {error}") from None
    rules = position.rules
    if max(position.pot + sum(player.cash for player in position.players), sum(rules.cash)) > _MAX_CASH:
        raise UserError(f"{file}: the table has room for at most {text.money(_MAX_CASH)} in all")
    if max(rules.laps or 0, rules.minutes or 0) > _MAX_LENGTH:
        raise UserError(f"{file}: a game at the table has at most {_MAX_LENGTH} laps or minutes")
    if refused := replay(position, moves):
        print(f"ferjekoen: {file}: the rules refuse {len(refused)} move(s), first move {refused[0]}", file=sys.stderr)
    return position


def _check_board(catalogue: Catalogue, board: str) -> None:
    if not catalogue.get(board):
        for broken in catalogue.broken:
            if broken.id == board:
                raise UserError(f"the board {board} is left out: {broken.problem.message}")
        raise UserError(f"there is no board {board!r}; choose from {', '.join(known.id for known in catalogue.boards)}")


def run(args: Namespace) -> int:
    data = data_folder(args.data_dir)
    if os.path.isfile(data):  # noqa: PTH113  Unlike Path's, it never raises.
        raise UserError(f"--data-dir: {data} is a file, not a folder")
    position, mistake = None, args.refused_options
    try:
        position = _position(args.position) if args.position else None
        if args.board:
            _check_board(Catalogue(data), args.board)
    except UserError as error:
        if not args.kiosk:
            raise
        # Nobody reads a kiosk's terminal, and a black screen tells nothing.
        print(f"ferjekoen: {error}", file=sys.stderr)
        mistake = str(error)

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.desktop.loop import Loop, desktop_platform
    from game.desktop.window import open_window
    from game.ui.app import Options
    from game.ui.shell import Shell

    window = open_window(args.size, args.kiosk)
    options = Options(
        data, args.kiosk, args.editor, args.demo, args.seed, args.board, args.lang, args.dim_after, args.owner_file
    )
    shell = Shell(options, desktop_platform(data, args.kiosk), position)
    if mistake:
        shell.app.tell(shell.app.say("owner.bad-options", problem=mistake), _MISTAKE_SECONDS)
        shell.app.store.log_crash(mistake)
    # xinit passes a stop on as SIGHUP, which Windows lacks.
    for stop in signal.SIGTERM, signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGTERM):
        signal.signal(stop, lambda *_: shell.app.quit())
    Loop(shell, window).run()
    return 0
