"""The computer players: a position in, a move and its reason out. `docs/computer-players.md` says how they think."""

from game.players.advice import Advice, Reason, advise
from game.players.memory import Memory
from game.players.player import Computer
from game.players.styles import LEVELS, Level

__all__ = ["LEVELS", "Advice", "Computer", "Level", "Memory", "Reason", "advise"]
