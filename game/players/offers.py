"""Making offers: the manners of all levels, and the trades that Lett and Vanlig look for."""

from typing import Final

from game.players.appraisal import BONUSES, balance
from game.players.holdings import Holdings, Lots, claims
from game.players.memory import Memory
from game.players.styles import Style
from game.rules.board import GROUPS, SQUARES
from game.rules.moves import Move, Offer
from game.rules.position import Position

STEP: Final = 100_000
"""Prices are named in whole steps."""
TRIES: Final = 4
"""The same lots are asked for at most so many times, each at a better price."""
RAISE: Final = 500_000
"""The least by which a declined price is bettered."""
POCKET: Final = 1_000_000
"""No trade that costs cash may leave less than this."""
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
    return last is None or memory.round - last > 3 * max(0, memory.rebuffs.get((by, to), 0) - 3)


def least_price(p: Position, memory: Memory, to: int, give: Lots, take: Lots) -> int | None:
    """The lowest price that the receiver can meet and has not declined, or None if these lots are asked for enough."""
    least = -(p.players[to].cash // STEP) * STEP
    if declined := memory.declined.get((p.actor, to, give, take)):
        return None if len(declined) >= TRIES else max(least, round_up(max(declined) + RAISE))
    return least


def propose(p: Position, holdings: Holdings, style: Style, memory: Memory) -> Move | None:
    """Swap a group for a group; or, with cash to spare, buy the rest of a group, or a step towards one."""
    seat, owner = p.turn, p.owner
    for wanted, spare, to in holdings.swaps[seat]:
        give, take = claims(owner, spare, seat), claims(owner, wanted, to)
        if offer := _fair_offer(p, holdings, style, memory, to, give, take):
            return offer
    cash = p.players[seat].cash
    if cash < WEALTHY:
        return None
    for wanted, to in holdings.shared[seat]:
        if cash > BONUSES[GROUPS[wanted]][-1] + style.reserve:
            take = claims(owner, wanted, to)
            if len(take) == 1 and (offer := _fair_offer(p, holdings, style, memory, to, (), take)):
                return offer
    if cash >= WEALTHY * 4 // 3:
        for group in holdings.scattered:
            if seat in [owner[street] for street in GROUPS[group]]:
                for street in GROUPS[group]:
                    holder = owner[street]
                    if holder is not None and holder != seat:
                        if offer := _fair_offer(p, holdings, style, memory, holder, (), (street,)):
                            return offer
    return None


def _fair_offer(
    p: Position, holdings: Holdings, style: Style, memory: Memory, to: int, give: Lots, take: Lots
) -> Offer | None:
    """The offer at the price that the player would itself ask in the receiver's place, if that is worth paying."""
    seat = p.turn
    least = least_price(p, memory, to, give, take) if may_ask(memory, seat, to) else None
    if least is None:
        return None
    price = max(least, round_up(-balance(p, holdings, style, to, seat, give, take)))
    if price < 0:
        # Asking for the receiver's last krone would only get a no.
        price = max(price, min(0, round_up(POCKET - p.players[to].cash)))
    elif price and price > p.players[seat].cash - (POCKET if give else style.reserve + SQUARES[take[0]].house):
        return None
    return offer_at(to, give, take, price) if price <= balance(p, holdings, style, seat, to, take, give) else None
