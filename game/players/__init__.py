"""The computer players: a position in, a move and its reason out. `docs/computer-players.md` says how they think."""

from game.players.advice import Advice, Motive, advise, think
from game.players.bids import bid
from game.players.fairness import Scale, weigh
from game.players.levels import LEVELS, Level
from game.players.memory import Memory
from game.players.player import Computer
from game.players.suggestions import counter_offer, suggestions

__all__ = [
    "LEVELS",
    "Advice",
    "Computer",
    "Level",
    "Memory",
    "Motive",
    "Scale",
    "advise",
    "bid",
    "counter_offer",
    "suggestions",
    "think",
    "weigh",
]
