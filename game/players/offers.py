"""Making offers: the manners of all levels, and the trades that Lett and Vanlig look for."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Final

from game.players.levels import Habits
from game.players.lot_values import balance
from game.players.memory import Memory
from game.players.ownership import BEST_FIRST, Lots, Ownership, claims, list_value
from game.rules.board import GROUPS
from game.rules.moves import Move, Offer
from game.rules.position import Position

STEP: Final = 100_000
"""Prices are named in whole steps."""
TRIES: Final = 4
"""The same lots are asked for at most so many times, each at a better price."""
RAISE: Final = 500_000
"""The least by which a declined price is bettered."""
REST: Final = 8
"""From the third no in a row, each adds so many throws to the wait before that player is asked again."""
POCKET: Final = 1_000_000
"""No trade that costs cash may leave less than this."""
PEACE: Final = 12
"""The throws that a person is left in peace, at the start and after any offer. Each no adds as many for its maker."""
WEALTHY: Final = 30_000_000
"""With less cash than this, Lett and Vanlig swap streets but buy none."""


def round_up(price: int) -> int:
    return -(-price // STEP) * STEP


def offer_at(to: int, give: Lots, take: Lots, price: int) -> Offer:
    """The maker pays `price`, or if it is negative is paid."""
    return Offer(to, give, take, max(price, 0), max(-price, 0))


def may_ask(memory: Memory, by: int, to: int) -> bool:
    """Once a round at most, and ever more seldom of a player who keeps saying no."""
    last = memory.asked.get((by, to))
    if to in memory.people:
        latest = max([when for (_, receiver), when in memory.asked.items() if receiver == to], default=0)
        rested = last is None or memory.round - last >= PEACE * (1 + memory.rebuffs.get((by, to), 0))
        return rested and memory.round - latest >= PEACE
    return last is None or memory.round - last > REST * max(0, memory.rebuffs.get((by, to), 0) - 2)


def least_price(p: Position, memory: Memory, to: int, give: Lots, take: Lots) -> int | None:
    """The lowest price that the receiver can meet and has not declined, or None if these lots are asked for enough."""
    least = -(p.players[to].cash // STEP) * STEP
    if declined := memory.declined.get((p.actor, to, give, take)):
        return None if len(declined) >= TRIES else max(least, round_up(max(declined) + RAISE))
    return least


def propose(p: Position, ownership: Ownership, habits: Habits, memory: Memory) -> Move | None:
    """Swap a group for a group; or, with no group and cash to spare, buy a street towards one."""
    seat, owner = p.turn, p.owner
    for better, worse, to in ownership.swaps[seat]:
        if offer := _fair_offer(
            p, ownership, habits, memory, to, claims(owner, worse, seat), claims(owner, better, to)
        ):
            return offer
    if not ownership.groups[seat] and p.players[seat].cash >= WEALTHY:
        for _, street, to in sorted(_wanted_streets(owner, seat), key=itemgetter(0)):
            if offer := _fair_offer(p, ownership, habits, memory, to, (), (street,)):
                return offer
    return None


def _wanted_streets(owner: list[int | None], seat: int) -> Iterator[tuple[int, int, int]]:
    """Others' single streets in groups that the player has a part in, as (streets missing, street, owner)."""
    for group in BEST_FIRST:
        holders = [owner[street] for street in GROUPS[group]]
        if seat in holders and None not in holders:
            for street, holder in zip(GROUPS[group], holders, strict=True):
                if holder is not None and holder != seat and holders.count(holder) == 1:
                    yield len(holders) - holders.count(seat), street, holder


def _fair_offer(
    p: Position, ownership: Ownership, habits: Habits, memory: Memory, to: int, give: Lots, take: Lots
) -> Offer | None:
    """An offer at the printed prices, or more if the player would itself ask more in the receiver's place."""
    seat = p.turn
    least = least_price(p, memory, to, give, take) if may_ask(memory, seat, to) else None
    if least is None:
        return None
    spare = max(0, p.players[seat].cash - habits.reserve)
    ask = max(least, -balance(p, ownership, habits, to, seat, give, take), min(0, POCKET - p.players[to].cash))
    if ask > spare:
        return None
    most = min(spare, balance(p, ownership, habits, seat, to, take, give)) // STEP * STEP
    price = round_up(max(ask, min(list_value(p, take) - list_value(p, give), most)))
    return offer_at(to, give, take, price) if price <= most else None
