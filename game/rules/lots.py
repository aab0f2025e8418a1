"""Buying, building, selling, mortgaging and redeeming."""

from collections.abc import Collection
from typing import Final

from game.rules.board import GROUPS, HOTEL, LOTS, SQUARES
from game.rules.events import Completed, Deeded, Log
from game.rules.money import check_cash, transfer
from game.rules.moves import Build, Buy, Mortgage, Redeem, Sell
from game.rules.position import BANK, Position
from game.rules.refusals import Refusal
from game.rules.rounds import check_acting, check_free

_LOTS: Final = frozenset(LOTS)


def deed(p: Position, log: Log, lot: int, owner: int | None, houses: int, mortgaged: bool) -> None:
    """The one place where a lot changes."""
    p.owner[lot] = owner
    p.houses[lot] = houses
    p.mortgaged[lot] = mortgaged
    log.append(Deeded(lot, owner, houses, mortgaged))


def owns_family(p: Position, player: int, lot: int) -> bool:
    """Whether the player has all of the lot's group, or all the torgs or newspapers."""
    return all(p.owner[other] == player for other in SQUARES[lot].family)


def whole_groups(p: Position, player: int) -> list[int]:
    """The groups that the player has all of, as indexes in GROUPS."""
    return [group for group, streets in enumerate(GROUPS) if owns_family(p, player, streets[0])]


def completed_groups(p: Position, player: int, gets: Collection[int], gives: Collection[int] = ()) -> list[int]:
    """The groups that the player would make whole by getting some lots and giving others, as indexes in GROUPS."""
    completed = []
    for lot in gets:
        square = SQUARES[lot]
        if square.group is None or square.group in completed:
            continue
        for street in square.others:
            if street not in gets and (p.owner[street] != player or street in gives):
                break
        else:
            completed.append(square.group)
    return completed


def hand_over(p: Position, log: Log, lot: int, owner: int) -> None:
    """Give a lot, bare and with any mortgage, to a new owner."""
    deed(p, log, lot, owner, 0, p.mortgaged[lot])
    for group in completed_groups(p, owner, (lot,)):
        log.append(Completed(owner, group))


def check_owner(p: Position, player: int, lot: int) -> Refusal | None:
    if lot not in _LOTS:
        return Refusal("no-lot")
    return None if p.owner[lot] == player else Refusal("not-owner", lot, player)


def check_bare(p: Position, lot: int) -> Refusal | None:
    for other in SQUARES[lot].family:
        if p.houses[other]:
            return Refusal("group-built", other)
    return None


def check_buy(p: Position, move: Buy) -> Refusal | None:
    if refusal := check_free(p):
        return refusal
    lot = p.players[p.turn].square
    if not SQUARES[lot].price:
        return Refusal("no-lot")
    if p.owner[lot] is not None:
        return Refusal("owned", lot, p.owner[lot])
    return check_cash(p, p.turn, SQUARES[lot].price)


def buy(p: Position, move: Buy, log: Log) -> None:
    lot = p.players[p.turn].square
    transfer(p, log, p.turn, BANK, SQUARES[lot].price, "buy", lot)
    hand_over(p, log, lot, p.turn)


def check_build(p: Position, move: Build) -> Refusal | None:
    lot, turn = move.square, p.turn
    if refusal := check_free(p) or check_owner(p, turn, lot):
        return refusal
    square = SQUARES[lot]
    if square.group is None:
        return Refusal("no-street", lot)
    houses = p.houses
    built = houses[lot]
    if not built:  # A group with a house on it is whole, and free of mortgage.
        for street in square.others:
            if p.owner[street] != turn:
                return Refusal("group-incomplete", street)
        for street in square.family:
            if p.mortgaged[street]:
                return Refusal("group-mortgaged", street)
    for street in square.others:
        if houses[street] < built:
            return Refusal("build-evenly", street)
    if built == HOTEL:
        return Refusal("has-hotel", lot)
    return check_cash(p, turn, square.house)


def build(p: Position, move: Build, log: Log) -> None:
    lot = move.square
    houses = p.houses[lot] + 1
    transfer(p, log, p.turn, BANK, SQUARES[lot].house, "build", lot, houses)
    deed(p, log, lot, p.turn, houses, False)


def check_sell(p: Position, move: Sell) -> Refusal | None:
    lot = move.square
    if refusal := check_acting(p) or check_owner(p, p.actor, lot):
        return refusal
    if not p.houses[lot]:
        return Refusal("no-houses", lot)
    for street in SQUARES[lot].others:
        if p.houses[street] > p.houses[lot]:
            return Refusal("sell-evenly", street)
    return None


def sell(p: Position, move: Sell, log: Log) -> None:
    lot, actor = move.square, p.actor
    houses = p.houses[lot] - 1
    deed(p, log, lot, actor, houses, False)
    transfer(p, log, BANK, actor, SQUARES[lot].refund, "sell", lot, houses)


def check_mortgage(p: Position, move: Mortgage) -> Refusal | None:
    lot = move.square
    if refusal := check_acting(p) or check_owner(p, p.actor, lot):
        return refusal
    return Refusal("mortgaged", lot) if p.mortgaged[lot] else check_bare(p, lot)


def mortgage(p: Position, move: Mortgage, log: Log) -> None:
    lot, actor = move.square, p.actor
    deed(p, log, lot, actor, 0, True)
    transfer(p, log, BANK, actor, SQUARES[lot].mortgage, "mortgage", lot)


def check_redeem(p: Position, move: Redeem) -> Refusal | None:
    lot = move.square
    if refusal := check_free(p) or check_owner(p, p.turn, lot):
        return refusal
    if not p.mortgaged[lot]:
        return Refusal("not-mortgaged", lot)
    return check_cash(p, p.turn, SQUARES[lot].redemption)


def redeem(p: Position, move: Redeem, log: Log) -> None:
    lot = move.square
    transfer(p, log, p.turn, BANK, SQUARES[lot].redemption, "redeem", lot)
    deed(p, log, lot, p.turn, 0, False)
