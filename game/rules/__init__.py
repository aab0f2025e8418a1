"""The rules engine: no pygame, no files, no language. `docs/library.md` shows how to use it."""

from game.rules.engine import check, legal_moves, mover, play
from game.rules.opening import new_game
from game.rules.position import HouseRules, Position
from game.rules.refusals import Refusal

__all__ = ["HouseRules", "Position", "Refusal", "check", "legal_moves", "mover", "new_game", "play"]
