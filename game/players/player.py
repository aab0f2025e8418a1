"""Choosing the next move: what is considered, and in which order."""

from typing import Final

from game.players.answers import accepts
from game.players.debts import settle
from game.players.hard_offers import best_offer
from game.players.investing import SAVE_UP, build, buy, redeem
from game.players.levels import HABITS, Habits, Level
from game.players.memory import Memory
from game.players.odds import EARNINGS
from game.players.offers import WEALTHY, propose
from game.rules.board import LOTS, SIZE, SQUARES
from game.rules.moves import Accept, Decline, End, Move, Throw, UseCard
from game.rules.position import Position

_END: Final = End()
_NO_MORTGAGES: Final = [False] * SIZE
_DANGEROUS: Final = 150_000
"""When the others' houses take this much from an average throw, the queue is the best place to be."""


class Computer:
    """A computer player. It keeps no state of its own, so one can take any number of seats."""

    __slots__ = ("habits",)

    def __init__(self, level: Level | Habits) -> None:
        self.habits = HABITS[level] if isinstance(level, str) else level

    def move(self, p: Position, memory: Memory) -> Move:
        """The move for `p.decider`. A throw has no dice. Raises ValueError if the game is over."""
        habits = self.habits
        if p.step != "act":
            return _before_throw(p, habits)
        if p.offer is not None:
            return Accept() if accepts(p, p.offer, habits, memory) else Decline()
        if p.debts:
            return settle(p, habits, memory)

        seat = p.turn
        player = p.players[seat]
        cash = player.cash
        if p.owner[player.square] is None and SQUARES[player.square].price and (move := buy(p, habits, memory)):
            return move
        if (cash <= habits.reserve or p.doubles) and not habits.shrewd:
            return _END  # After doubles, nobody else throws before the next chance to spend.
        ownership = memory.ownership(p)
        saving = False
        groups = ownership.groups[seat]
        if groups and (move := build(p, ownership, habits)) is not None:
            if move is not SAVE_UP:
                return move
            saving = True
        if habits.shrewd:
            move = best_offer(p, ownership, habits, memory)
        elif memory.round % habits.patience > 1:
            return _END
        else:
            keen = ownership.swaps[seat] or (cash >= WEALTHY and not groups)
            move = propose(p, ownership, habits, memory) if keen else None
        if move:
            return move
        if saving or cash <= habits.redeeming_reserve or p.mortgaged == _NO_MORTGAGES:
            return _END
        return redeem(p, ownership, habits, memory) or _END


def _before_throw(p: Position, habits: Habits) -> Move:
    if p.step == "over":
        raise ValueError("the game is over")
    player = p.players[p.turn]
    if player.queue is None or not player.saved:
        return Throw()
    if habits.trusting or (p.rules.no_queue_rent and any(p.houses[lot] for lot in LOTS if p.owner[lot] == p.turn)):
        return UseCard()
    danger = sum([EARNINGS[lot][p.houses[lot]] for lot in LOTS if p.houses[lot] and p.owner[lot] != p.turn])
    return Throw() if danger > _DANGEROUS else UseCard()
