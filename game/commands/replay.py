"""`replay`: the position, refused moves and legal moves after each record."""

from argparse import ArgumentParser, Namespace

from game.commands.records import add_file_argument, answer_each
from game.rules import Position, legal_moves
from game.rules.moves import Move
from game.rules.notation import notate, replay


def configure(parser: ArgumentParser) -> None:
    add_file_argument(parser)


def answer(position: Position, moves: list[Move]) -> object:
    refused = replay(position, moves)
    return {"position": notate(position), "refused": refused, "legal": legal_moves(position)}


def run(args: Namespace) -> int:
    answer_each(args.file, answer)
    return 0
