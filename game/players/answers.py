"""Whether a trade will do for its receiver, and the least price at which it would."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Final

from game.players.levels import DEMANDS, Demands, Habits
from game.players.lot_values import STEP, Exchange, price_of, printed_price, round_up, streets_in
from game.players.memory import Memory
from game.players.rules_of_thumb import POCKET, RESTLESS_AFTER, looks_fair
from game.players.traders import Guess
from game.players.win_odds import Deal, odds_at
from game.rules.position import Position, Terms

_ANY_GAIN: Final = Demands(0.0)


def deal_of(p: Position, terms: Terms, memory: Memory) -> Deal:
    return Deal(odds_at(p, memory), terms.by, terms.to, terms.give, terms.take)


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


def gains_enough(deal: Deal, demands: Demands, price: int) -> bool:
    """Whether the receiver's odds rise by what it demands."""
    theirs, own = deal.gains(price)
    return own > demands.margin and own >= demands.share * theirs


def suits_receiver(deal: Deal, demands: Demands, price: int) -> bool:
    """It is a gift; or the odds rise enough, and the printed prices don't cry out."""
    if not deal.take and price >= 0:
        return True
    return -price <= most_to_pay(deal, deal.to) and gains_enough(deal, demands, price)


def _suits(deal: Deal, memory: Memory, price: int) -> bool:
    """To a player who has long been without a group, any gain is better than a standstill."""
    restless = memory.round >= RESTLESS_AFTER and not deal.odds.ownership.groups[deal.to]
    return suits_receiver(deal, _ANY_GAIN if restless else DEMANDS, price)


def accepts(deal: Deal, habits: Habits, memory: Memory, price: int) -> bool:
    """Whether a receiver with these habits says yes."""
    return looks_fair(deal, habits, memory, price) or _suits(deal, memory, price)


def accepts_offer(p: Position, terms: Terms, habits: Habits, memory: Memory) -> bool:
    """As `accepts`, but the odds are worked out only if they are needed."""
    price = price_of(terms)
    if looks_fair(Exchange(p, terms.by, terms.to, terms.give, terms.take), habits, memory, price):
        return True
    return _suits(deal_of(p, terms, memory), memory, price)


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


def judges_limits(deal: Deal, ways: Guess, lowest: int, highest: int) -> list[tuple[int, float]]:
    """Each judge's least price with its chance, for those who have one in this range."""
    limits = [(least_price(deal, demands, lowest, highest), chance) for demands, chance in ways.judges]
    return [(price, chance) for price, chance in limits if price is not None]
