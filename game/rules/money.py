"""Money: the one function that moves it, charges and debts, and what a player has."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from game.rules.board import LOTS, SQUARES
from game.rules.events import Log, Owed, Paid, Why
from game.rules.moves import Pay
from game.rules.position import BANK, POT, Debt, Position
from game.rules.refusals import Refusal


def transfer(
    p: Position, log: Log, payer: int, payee: int, amount: int, why: Why, square: int | None = None, count: int = 0
) -> None:
    if not amount:
        return
    if payer >= 0:
        p.players[payer].cash -= amount
    elif payer == BANK:
        p.bank -= amount
    else:
        p.pot -= amount
    if payee >= 0:
        p.players[payee].cash += amount
    elif payee == BANK:
        p.bank += amount
    else:
        p.pot += amount
    log.append(Paid(payer, payee, amount, why, square, count))


def account(p: Position, creditor: int | None) -> int:
    """Where a charge ends up: the pot, if there is one, takes what is due to the bank."""
    if creditor is not None:
        return creditor
    return POT if p.rules.pot else BANK


def charge(
    p: Position,
    log: Log,
    payer: int,
    creditor: int | None,
    amount: int,
    why: Why,
    square: int | None = None,
    count: int = 0,
) -> None:
    """Pay at once if cash covers it; otherwise pay nothing, and owe it all."""
    payee = account(p, None) if creditor is None else creditor
    if p.players[payer].cash >= amount:
        transfer(p, log, payer, payee, amount, why, square, count)
    else:
        p.debts += (Debt(payer, creditor, amount),)
        log.append(Owed(payer, payee, amount, why, square, count))


def check_cash(p: Position, player: int, amount: int) -> Refusal | None:
    lack = amount - p.players[player].cash
    return Refusal("short", None, player, lack) if lack > 0 else None


def check_pay(p: Position, move: Pay) -> Refusal | None:
    if not p.debts:
        return Refusal("no-debt")
    return check_cash(p, p.debts[0].debtor, p.debts[0].amount)


def pay(p: Position, move: Pay, log: Log) -> None:
    debt, p.debts = p.debts[0], p.debts[1:]
    transfer(p, log, debt.debtor, account(p, debt.creditor), debt.amount, "debt")


def lots_of(p: Position, player: int) -> list[int]:
    owner = p.owner
    return [lot for lot in LOTS if owner[lot] == player]


def owed_by(p: Position, player: int) -> int:
    return sum(debt.amount for debt in p.debts if debt.debtor == player)


class Assets(Struct, frozen=True, gc=False):
    cash: int
    lots: int
    houses: int

    @property
    def total(self) -> int:
        return self.cash + self.lots + self.houses


def mortgage_value(p: Position, lots: Iterable[int]) -> int:
    """What the bank would pay for mortgages on those of the lots that have none."""
    total = 0
    for lot in lots:
        if not p.mortgaged[lot]:
            total += SQUARES[lot].mortgage
    return total


def raisable(p: Position, player: int, lots: Collection[int] | None = None) -> Assets:
    """What a player can raise: cash, what mortgages would pay, and what the houses would sell for.

    A caller that has the player's `lots` at hand saves the search for them.
    """
    if lots is None:
        lots = lots_of(p, player)
    houses = 0
    for lot in lots:
        if built := p.houses[lot]:
            houses += built * SQUARES[lot].refund
    return Assets(p.players[player].cash, mortgage_value(p, lots), houses)


def worth(p: Position, player: int) -> Assets:
    """What counts when the richest wins: cash, lots at their price less any mortgage, and houses at cost."""
    lots = lots_of(p, player)
    return Assets(
        p.players[player].cash,
        sum(SQUARES[lot].price - SQUARES[lot].mortgage * p.mortgaged[lot] for lot in lots),
        sum(SQUARES[lot].house * p.houses[lot] for lot in lots),
    )
