"""Whether a trade will do, for its receiver and for its maker."""

from bisect import bisect_left
from collections.abc import Callable

from game.players.levels import Demands, Habits
from game.players.lot_values import STEP, Exchange, price_of, printed_price, round_up, streets_in
from game.players.memory import Memory
from game.players.rules_of_thumb import POCKET, looks_fair
from game.players.win_odds import Deal, WinOdds
from game.rules.position import Position, Terms


def deal_of(p: Position, terms: Terms, memory: Memory) -> Deal:
    return Deal(WinOdds(p, memory.ownership(p)), terms.by, terms.to, terms.give, terms.take)


def most_to_pay(deal: Deal, seat: int) -> int:
    """The most that a party pays, whatever the odds say: they may be wrong, and a group needs money for houses."""
    maker = seat == deal.by
    funds, par = deal.odds.funds[seat], deal.par if maker else -deal.par
    spare = funds + deal.security if maker else min(funds - deal.security, deal.position.players[seat].cash)
    given, got = (deal.give, deal.take) if maker else (deal.take, deal.give)
    own, theirs = (deal.maker_groups, deal.receiver_groups) if maker else (deal.receiver_groups, deal.maker_groups)
    if own:
        keys = printed_price(streets_in(got, own))
        premium = min(max(0, funds) // (2 if maker else 3), keys if deal.breaks_group(seat) else 3 * keys)
    elif theirs or deal.breaks_group(seat):
        premium = 0 if deal.odds.laps == 1 else -printed_price(streets_in(given, theirs) or given)
    else:
        premium = 2 * printed_price(got) if maker else 0
    return min(max(0, spare - POCKET), par + premium)


def gains_enough(deal: Deal, seat: int, demands: Demands, price: int) -> bool:
    own, theirs = deal.gains(price) if seat == deal.by else deal.gains(price)[::-1]
    return own > demands.margin and own >= demands.share * theirs


def suits_receiver(deal: Deal, demands: Demands, price: int) -> bool:
    """It is a gift; or the odds rise enough, and the printed prices don't cry out."""
    if not deal.take and price >= 0:
        return True
    return -price <= most_to_pay(deal, deal.to) and gains_enough(deal, deal.to, demands, price)


def accepts(deal: Deal, habits: Habits, memory: Memory, price: int) -> bool:
    """Whether a receiver with these habits says yes."""
    return looks_fair(deal, habits, memory, price) or suits_receiver(deal, habits.demands, price)


def accepts_offer(p: Position, terms: Terms, habits: Habits, memory: Memory) -> bool:
    """As `accepts`, but the odds are worked out only if they are needed."""
    exchange, price = Exchange(p, terms.by, terms.to, terms.give, terms.take), price_of(terms)
    return looks_fair(exchange, habits, memory, price) or suits_receiver(
        deal_of(p, terms, memory), habits.demands, price
    )


def first_price(good: Callable[[int], bool], lowest: int, highest: int, step: int = STEP) -> int | None:
    """The first good price from `lowest` up, in whole steps. A price above a good one must be good too."""
    prices = range(lowest, highest + 1, step)
    if not prices or not good(prices[-1]):
        return None
    return prices[bisect_left(prices, True, hi=len(prices) - 1, key=good)]


def least_price(deal: Deal, demands: Demands, lowest: int, highest: int) -> int | None:
    """The lowest round price in this range that suits a receiver with these demands."""
    lowest = round_up(max(lowest, min(-most_to_pay(deal, deal.to), highest if deal.take else 0)))
    return first_price(lambda price: suits_receiver(deal, demands, price), lowest, highest)
