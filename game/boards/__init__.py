"""Boards: the names of the squares, and their photos."""

from game.boards.model import Board

__all__ = ["Board"]
