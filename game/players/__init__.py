"""The computer players: a position in, a move and its reason out. `docs/computer-players.md` says how they think."""

from typing import TYPE_CHECKING

from game.lazy import on_demand
from game.players.levels import LEVELS, Level
from game.players.memory import Memory

if TYPE_CHECKING:
    from game.players.advice import Advice, Motive, advise, think
    from game.players.bids import bid
    from game.players.fairness import Scale, weigh
    from game.players.player import Computer
    from game.players.suggesting import counter_offer, suggestions
else:
    __getattr__ = on_demand(
        __name__,
        **dict.fromkeys(("Advice", "Motive", "advise", "think"), "advice"),
        **dict.fromkeys(("Scale", "weigh"), "fairness"),
        **dict.fromkeys(("counter_offer", "suggestions"), "suggesting"),
        bid="bids",
        Computer="player",
    )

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
