"""Meeting a debt: pay, raise the money, sell lots to another player, or give up."""

from game.players.levels import Habits
from game.players.memory import Memory
from game.players.offers import STEP, offer_at
from game.players.ownership import Lots, Ownership
from game.players.raising import raise_for_debt
from game.players.win_odds import Deal, WinOdds
from game.rules.board import SQUARES
from game.rules.engine import check
from game.rules.lots import check_bare
from game.rules.money import lots_of, raisable
from game.rules.moves import GiveUp, Move, Pay
from game.rules.position import Position


def settle(p: Position, habits: Habits, memory: Memory) -> Move:
    debt = p.debts[0]
    seat = debt.debtor
    if p.players[seat].cash >= debt.amount:
        return Pay()
    ownership = memory.ownership(p)
    if raisable(p, seat, ownership.lots(seat)).total >= debt.amount:
        return raise_for_debt(p, ownership, seat)
    return (habits.shrewd and _rescue(p, ownership, habits, memory)) or GiveUp(seat)


def _rescue(p: Position, ownership: Ownership, habits: Habits, memory: Memory) -> Move | None:
    """An offer of lots at a price that covers the debt, and that the buyer has reason to pay."""
    seat = p.actor
    odds = WinOdds(p, ownership, habits)
    lots = [lot for lot in lots_of(p, seat) if check_bare(p, lot) is None]
    parcels: list[Lots] = sorted({tuple(n for n in lots if n in SQUARES[lot].family) for lot in lots})
    if len(parcels) > 1:
        parcels.append(tuple(lots))
    best: tuple[float, Deal, int] | None = None
    for to in odds.seats:
        if to == seat or memory.asked.get((seat, to)) == memory.round:
            continue
        for give in parcels:
            security = sum([SQUARES[lot].mortgage for lot in give if not p.mortgaged[lot]])
            price = (odds.funds[seat] - security) // STEP * STEP
            if -price > p.players[to].cash or (seat, to, give, ()) in memory.declined:
                continue
            deal = Deal(odds, seat, to, give, ())
            if deal.suits(to, price) and check(p, offer_at(to, give, (), price)) is None:
                gain = deal.gain(seat, price)
                if best is None or gain > best[0]:
                    best = gain, deal, price
    return None if best is None else offer_at(best[1].to, best[1].give, (), best[2])
