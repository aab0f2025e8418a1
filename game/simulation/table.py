"""One game, from a position to its end."""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import Final

from msgspec import Struct

from game.players import Memory
from game.players.memory import NOTABLE
from game.rules import Position, play
from game.rules.board import SIZE
from game.rules.events import Log
from game.rules.moves import Move, Throw, TimeUp

Strategy = Callable[[Position, Memory], Move]
"""From a position to the move of its `decider`. The table throws the dice, and asks first only if a card can be used."""

MAX_THROWS: Final = 1000
SECONDS_PER_THROW: Final = 20
"""The pace that is assumed of people, in a game against the clock."""
MAX_ROUND: Final = 10_000
"""The moves in one round after which a strategy is taken to be going in circles."""
_THROWS: Final = tuple(Throw(dice) for dice in product(range(1, 7), range(1, 7)))


class IllegalMove(ValueError):
    """A strategy made a move that the rules refuse, or never ended its round."""


class Game(Struct):
    position: Position
    throws: int
    log: Log
    landings: list[int]
    """By square, the throws that ended there."""

    @property
    def winner(self) -> int | None:
        """None if the game was cut off."""
        return self.position.turn if self.position.step == "over" else None


def play_game(
    p: Position,
    strategies: Sequence[Strategy],
    rng: Random,
    max_throws: int = MAX_THROWS,
    seconds_per_throw: float = SECONDS_PER_THROW,
) -> Game:
    """Play the position in place, with one strategy for each seat. The rules check every move."""
    memory, landings, players, random = Memory(), [0] * SIZE, p.players, rng.random
    log: Log = []
    throws = moves = 0
    time_up = -(-p.rules.minutes * 60 // seconds_per_throw) if p.rules.minutes else -1
    while p.step != "over":
        if p.step == "throw":
            player = players[p.turn]
            if throws == max_throws:
                break
            if player.saved and player.queue is not None:
                move = strategies[p.turn](p, memory)
                if type(move) is not Throw:
                    if refusal := play(p, move, log):
                        raise IllegalMove(f"player {p.turn}'s {move} was refused: {refusal}")
                    continue
            play(p, _THROWS[int(random() * 36)], log)
            memory.round = throws = throws + 1
            landings[player.square] += 1
            moves = 0
            if throws == time_up:
                play(p, TimeUp(), log)
        seat = p.turn if p.offer is None and not p.debts else p.decider
        move = strategies[seat](p, memory)
        if type(move) in NOTABLE:
            seen = len(log)
            refusal = play(p, move, log)
            memory.observe(log[seen:])
        else:
            refusal = play(p, move, log)
        if refusal is not None:
            raise IllegalMove(f"player {seat}'s {move} was refused: {refusal}")
        moves += 1
        if moves > MAX_ROUND:
            raise IllegalMove(f"a round did not end in {MAX_ROUND} moves; the last was player {seat}'s {move}")
    return Game(p, throws, log, landings)
