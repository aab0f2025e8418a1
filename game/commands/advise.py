"""`advise`: the move that a computer player would make after each record."""

from argparse import ArgumentParser, Namespace
from functools import partial

from game.commands.records import add_file_argument, answer_each
from game.players import LEVELS, Level, Memory, advise
from game.rules import Position, play
from game.rules.events import Log
from game.rules.moves import Move
from game.rules.notation import NotationError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="hard", help="the computer player (default: hard)")
    add_file_argument(parser)


def answer(level: Level, position: Position, moves: list[Move]) -> Move:
    memory = Memory()
    log: Log = []
    for move in moves:
        play(position, move, log)
        memory.observe(log)
        log.clear()
    if position.step == "over":
        raise NotationError("the game is over, so there is no move to advise")
    return advise(position, level, memory).move


def run(args: Namespace) -> int:
    answer_each(args.file, partial(answer, args.level))
    return 0
