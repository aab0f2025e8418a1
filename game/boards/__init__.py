"""Boards: the names of the squares, and their photos."""

from game.boards.board_file import MAX_CARD, MAX_DESCRIPTION, MAX_FILE, MAX_NAME
from game.boards.catalogue import Catalogue
from game.boards.kinds import BOARD_SUFFIXES, BUNDLE_SUFFIX
from game.boards.model import Board
from game.boards.problems import BoardError, Broken, PhotoProblem, Problem, shown_name

__all__ = [
    "BOARD_SUFFIXES",
    "BUNDLE_SUFFIX",
    "MAX_CARD",
    "MAX_DESCRIPTION",
    "MAX_FILE",
    "MAX_NAME",
    "Board",
    "BoardError",
    "Broken",
    "Catalogue",
    "PhotoProblem",
    "Problem",
    "shown_name",
]
