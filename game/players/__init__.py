"""The computer players: a position in, a move and its reason out. `docs/computer-players.md` says how they think."""

from game.players.advice import Advice, Motive, advise
from game.players.levels import LEVELS, Level
from game.players.memory import Memory
from game.players.player import Computer

__all__ = ["LEVELS", "Advice", "Computer", "Level", "Memory", "Motive", "advise"]
