"""Finding a trade to offer, and its price."""

from collections.abc import Iterator
from typing import Final

from game.players.advice import Advice
from game.players.answers import STEP, asking_price, suits
from game.players.holdings import Holdings, list_value
from game.players.memory import Lots, Memory
from game.players.outlook import Deal, Outlook
from game.players.raising import loose_lots, raise_by_mortgage
from game.players.styles import Style
from game.rules.board import GROUPS, SQUARES, TORGS
from game.rules.moves import Offer
from game.rules.position import Position

TRIES: Final = 3
"""The same lots are asked for at most so many times, each at a better price."""
RAISE: Final = 300_000
"""The least by which a declined price is bettered."""


def offer_of(deal: Deal, price: int) -> Offer:
    return Offer(deal.to, deal.give, deal.take, max(price, 0), max(-price, 0))


def propose(p: Position, holdings: Holdings, style: Style, memory: Memory) -> Advice | None:
    """The best offer that the player on turn has, or a mortgage to pay for it."""
    seat = p.turn
    outlook = None
    best: tuple[float, Deal, int] | None = None
    spare = loose_lots(p, holdings, seat) if style.shrewd else []
    for to, player in enumerate(p.players):
        if to == seat or player.out or not _may_ask(memory, seat, to):
            continue
        for give, take in _exchanges(p, holdings, style, to):
            declined = memory.declined.get((seat, to, give, take), ())
            if len(declined) >= TRIES:
                continue
            outlook = outlook or Outlook(p, holdings, style)
            deal = Deal(outlook, seat, to, give, take)
            low = max([-player.cash, *(price + RAISE for price in declined)])
            high = p.players[seat].cash + sum([SQUARES[lot].mortgage for lot in spare if lot not in give])
            price = _haggle(deal, low, high, memory) if style.shrewd else _fair_price(deal, low, high)
            if price is not None:
                promise = deal.gain(seat, price) * _likelihood(deal) / (1 + len(declined))
                if best is None or promise > best[0]:
                    best = promise, deal, price
    if best is None:
        return None
    _, deal, price = best
    if price > p.players[seat].cash:
        return raise_by_mortgage(p, [lot for lot in spare if lot not in deal.give], "mortgage-to-buy")
    if deal.completes[seat]:
        return Advice(offer_of(deal, price), "offer-completes", deal.completes[seat][0])
    return Advice(offer_of(deal, price), "offer")


def _may_ask(memory: Memory, by: int, to: int) -> bool:
    """Once a round at most, and ever more seldom of a player who keeps saying no."""
    last = memory.asked.get((by, to))
    return last is None or memory.round - last > 3 * max(0, len(memory.rebuffs.get((by, to), ())) - 3)


def _exchanges(p: Position, holdings: Holdings, style: Style, to: int) -> Iterator[tuple[Lots, Lots]]:
    """The lots worth giving and taking in a trade with one player."""
    seat, owner = p.turn, p.owner
    shared = [GROUPS[group] for group, other in holdings.shared[seat] if other == to]
    own = [tuple([lot for lot in group if owner[lot] == seat]) for group in shared]
    for index, group in enumerate(shared):
        take = tuple([lot for lot in group if owner[lot] == to])
        if style.shrewd or len(take) == 1:
            yield (), take
        for give in own[:index] + own[index + 1 :]:
            yield give, take
        if style.shrewd:
            yield own[index], ()
    if style.trusting or not (style.shrewd or _stuck(p, holdings)):
        return
    for group in GROUPS:
        owners = [owner[lot] for lot in group]
        if to in owners and group not in shared and owners.count(to) < len(group) and (style.shrewd or seat in owners):
            yield (), tuple([lot for lot in group if owner[lot] == to])
    if style.shrewd and any(owner[lot] == seat for lot in TORGS):
        yield from (((), (lot,)) for lot in TORGS if owner[lot] == to)


def _stuck(p: Position, holdings: Holdings) -> bool:
    """The player has no group, and none to get by a single trade."""
    return not holdings.groups[p.turn] and not holdings.shared[p.turn] and p.owner.count(None) < 15


def _fair_price(deal: Deal, low: int, high: int) -> int | None:
    """The least that the player would itself take in the receiver's place, if that is worth paying."""
    p = deal.outlook.position
    low = max(low, deal.par - list_value(p, deal.give))
    if low > high or not suits(deal, deal.by, low):
        return None
    price = asking_price(deal, low, high)
    return price if price is not None and suits(deal, deal.by, price) else None


def _haggle(deal: Deal, low: int, high: int, memory: Memory) -> int | None:
    """The first of a few rising prices that is not yet declined, if it is worth paying."""
    p, style, by, to = deal.outlook.position, deal.outlook.style, deal.by, deal.to
    given, taken = list_value(p, deal.give), list_value(p, deal.take)
    rebuffs = memory.rebuffs.get((by, to), ())
    if deal.give and deal.take:
        prices = [deal.par, max(0, deal.par + taken // 2), deal.par + 3 * taken // 2]
        if not any(terms.give and terms.take for terms in rebuffs):
            bold = deal.par - int(given * style.boldness)
            if suits(deal, by, max(bold, low)):
                prices[0] = min(deal.par, _tempting(deal, max(bold, low, -p.players[to].cash // 2), deal.par))
    elif deal.give:
        prices = [-4 * given, -3 * given, -2 * given]
    elif deal.completes[by]:
        prices = [3 * taken // 2, 5 * taken // 2, 4 * taken]
    else:
        prices = [3 * taken // 2, 2 * taken]
    for wish in prices:
        price = -(-wish // STEP) * STEP
        if price >= low:
            return price if price <= high and suits(deal, by, price) else None
    return None


def _tempting(deal: Deal, low: int, high: int) -> int:
    """The lowest price in the span that still leaves the receiver better off than with no trade."""
    return next((price for price in (low, (low + high) // 2) if deal.gain(deal.to, price) > 0), high)


def _likelihood(deal: Deal) -> float:
    """A rough share of such offers that get a yes."""
    return 0.25 if deal.completes[deal.by] and not deal.completes[deal.to] else 1.0
