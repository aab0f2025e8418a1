"""Games between computer players, through the real rules. `docs/simulator.md` describes the command."""

from game.simulation.one_game import Game, IllegalMove, Strategy, play_game
from game.simulation.runner import Plan, simulate
from game.simulation.tally import Tally

__all__ = ["Game", "IllegalMove", "Plan", "Strategy", "Tally", "play_game", "simulate"]
