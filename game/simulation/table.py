"""One game, from a position to its end."""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import Final

from msgspec import Struct

from game.players import Memory
from game.rules import Position, play
from game.rules.board import SIZE
from game.rules.events import Log
from game.rules.moves import End, Move, Throw, TimeUp

Strategy = Callable[[Position, Memory], Move]
"""From a position to the move of its `decider`. A throw needs no dice: the table throws them."""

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
        seat = p.turn if p.offer is None and not p.debts else p.decider
        move = strategies[seat](p, memory)
        kind = type(move)
        if kind is Throw:
            if throws == max_throws:
                break
            # A throw's events and an ending's tell the memory no more than that a round has begun.
            refusal = play(p, _THROWS[int(random() * 36)], log)
            memory.round = throws = throws + 1
            landings[players[seat].square] += 1
            moves = 0
            if throws == time_up:
                play(p, TimeUp(), log)
        elif kind is End:
            refusal = play(p, move, log)
        else:
            events: Log = []
            refusal = play(p, move, events)
            memory.observe(events)
            log += events
            moves += 1
            if moves > MAX_ROUND:
                raise IllegalMove(f"a round did not end in {MAX_ROUND} moves; the last was player {seat}'s {move}")
        if refusal is not None:
            raise IllegalMove(f"player {seat}'s {move} was refused: {refusal}")
    return Game(p, throws, log, landings)
