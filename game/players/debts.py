"""Meeting a debt: pay, raise the money, or give up."""

from game.players.memory import Memory
from game.players.raising import raise_for_debt
from game.rules.money import raisable
from game.rules.moves import GiveUp, Move, Pay
from game.rules.position import Position


def settle(p: Position, memory: Memory) -> Move:
    debt = p.debts[0]
    seat = debt.debtor
    if p.players[seat].cash >= debt.amount:
        return Pay()
    ownership = memory.ownership(p)
    if raisable(p, seat, ownership.lots(seat)).total >= debt.amount:
        return raise_for_debt(p, ownership, seat)
    return GiveUp(seat)
