"""The offers of Vanskelig: it weighs every promising exchange, opens low, and comes back with more."""

from collections.abc import Iterator
from itertools import permutations

from game.players.holdings import Holdings, Lots, claims, list_value
from game.players.memory import Memory
from game.players.offers import POCKET, least_price, may_ask, offer_at, round_up
from game.players.outlook import Deal, Outlook
from game.players.raising import loose_lots, security
from game.players.styles import Style
from game.rules.board import GROUPS, NEWSPAPERS, TORGS
from game.rules.moves import Mortgage, Move
from game.rules.position import Position


def haggle(p: Position, holdings: Holdings, style: Style, memory: Memory) -> Move | None:
    """The best offer that the player on turn has, or a mortgage to pay for it."""
    seat = p.turn
    cash = p.players[seat].cash
    outlook = Outlook(p, holdings, style)
    loose = loose_lots(p, holdings, seat)
    all_means = cash + security(loose)
    best: tuple[float, Deal, int] | None = None
    for to in outlook.seats:
        if to == seat or not may_ask(memory, seat, to):
            continue
        for give, take in _exchanges(holdings, seat, to):
            means = cash + security([lot for lot in loose if lot not in give]) if give else all_means
            least = least_price(p, memory, to, give, take)
            if least is None or (not give and list_value(p, take) > means):
                continue
            deal = Deal(outlook, seat, to, give, take)
            price = next((price for price in map(round_up, _prices(deal, memory)) if price >= least), None)
            if price is None or not deal.suits(seat, price):
                continue
            if price > max(0, min(means, outlook.funds[seat] + deal.security - POCKET)):
                continue
            tries = len(memory.declined.get((seat, to, give, take), ()))
            promise = deal.gain(seat, price) * _likelihood(deal) / (1 + tries)
            if best is None or promise > best[0]:
                best = promise, deal, price
    if best is None:
        return None
    _, deal, price = best
    if price > cash:
        return Mortgage(next(lot for lot in loose if lot not in deal.give))
    return offer_at(deal.to, deal.give, deal.take, price)


def _exchanges(holdings: Holdings, seat: int, to: int) -> Iterator[tuple[Lots, Lots]]:
    """The lots worth giving and taking in a trade with one player."""
    owner = holdings.owner
    shared = [group for group, other in holdings.shared[seat] if other == to]
    for wanted, spare in permutations(shared, 2):
        yield claims(owner, spare, seat), claims(owner, wanted, to)
    for group in shared:
        yield claims(owner, group, seat), ()
    for group in range(len(GROUPS)):
        if group not in holdings.groups[to] and to in (
            owner[GROUPS[group][0]],
            owner[GROUPS[group][1]],
            owner[GROUPS[group][-1]],
        ):
            yield (), claims(owner, group, to)
    for lot in TORGS + NEWSPAPERS:
        if owner[lot] == to:
            yield (), (lot,)


def _prices(deal: Deal, memory: Memory) -> list[int]:
    """What the maker might pay, in rising order."""
    p, style, by, to = deal.outlook.position, deal.outlook.style, deal.by, deal.to
    given, taken = list_value(p, deal.give), list_value(p, deal.take)
    if not deal.take:
        return [-4 * given, -3 * given, -2 * given]
    if not deal.give:
        return [3 * taken // 2, 5 * taken // 2, 4 * taken] if deal.completes(by) else [3 * taken // 2, 2 * taken]
    prices = [deal.par, max(0, deal.par + taken // 2), deal.par + 3 * taken // 2]
    if not any(terms.give and terms.take for terms in memory.rebuffs.get((by, to), ())):
        bold = max(deal.par - int(given * style.boldness), -p.players[to].cash // 2)
        prices[0] = next((price for price in (bold, (bold + deal.par) // 2) if deal.gain(to, price) > 0), deal.par)
    return prices


def _likelihood(deal: Deal) -> float:
    """A rough share of such offers that get a yes."""
    return 0.25 if deal.completes(deal.by) and not deal.completes(deal.to) else 1.0
