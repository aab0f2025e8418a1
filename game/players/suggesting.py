"""Trades that the table puts to a person: suggested deals, and a computer's counter-offer."""

from collections.abc import Iterator
from typing import Final

from game.players.answers import accepts, deal_of, first_price, least_price, most_to_pay
from game.players.fairness import even_price, weigh
from game.players.hard_offers import other_exchanges, swaps
from game.players.levels import DEMANDS, HABITS, Level
from game.players.lot_values import STEP, price_of, round_up
from game.players.memory import Memory
from game.players.ownership import Lots
from game.players.win_odds import Deal, WinOdds, odds_at
from game.rules.moves import Offer
from game.rules.position import Position, Terms
from game.rules.trade import check_terms, terms_of

MOST_SUGGESTIONS: Final = 3


def suggestions(p: Position, memory: Memory, to: int | None = None) -> list[Offer]:
    """Offers for the player who acts, best first, to one partner or to any.

    Each helps both sides and is not lopsided, and a computer of any level would accept it.
    """
    seat, ownership = p.actor, memory.ownership(p)
    odds = odds_at(p, memory)
    found = []
    for partner in odds.funds:
        if partner != seat and to in (None, partner):
            for give, take in *swaps(ownership, seat, partner), *other_exchanges(ownership, seat, partner):
                deal = Deal(odds, seat, partner, give, take)
                if (price := _good_price(deal)) is not None:
                    found.append((deal.gains(price)[0], deal.offer(price)))
    found.sort(key=lambda pair: pair[0], reverse=True)
    offers: list[Offer] = []
    for _, offer in found:
        terms = terms_of(p, offer)
        if len(offers) < MOST_SUGGESTIONS and check_terms(p, terms) is None and weigh(p, terms).loser is None:
            offers.append(offer)
    return offers


def _good_price(deal: Deal) -> int | None:
    """The price nearest to an even one that the receiver accepts, if the deal then helps the maker too."""
    cash = [player.cash for player in deal.position.players]
    lowest, highest = round_up(-cash[deal.to]), min(cash[deal.by], most_to_pay(deal, deal.by)) // STEP * STEP
    # Between the last two, one's gain in the odds is the other's loss. There a group for each counts as help.
    duel = len(deal.odds.funds) == 2
    if not (deal.maker_groups and deal.receiver_groups) and (duel or sum(deal.gains(deal.par)) <= 0):
        return None
    price = least_price(deal, DEMANDS, min(max(lowest, even_price(deal)), highest), highest)
    if price is None or price < lowest:
        return None
    return price if deal.gains(price)[0] > (-2 * DEMANDS.margin if duel else 0) else None


def counter_offer(p: Position, terms: Terms, level: Level, memory: Memory) -> Offer | None:
    """An offer from the same maker that the computer accepts, as near to the terms as may be; None if there is none.

    It asks more cash. If the maker lacks that, it asks for more of the maker's lots, or keeps back one of its own.
    """
    odds = deal_of(p, terms, memory).odds
    deals = [Deal(odds, terms.by, terms.to, give, take) for give, take in _variants(odds, terms)]
    if offer := _cheapest(deals[0], level, memory, price_of(terms)):
        return offer
    offers = [(deal, offer) for deal in deals[1:] if (offer := _cheapest(deal, level, memory, price_of(terms)))]
    return max(offers, key=lambda pair: pair[0].gains(price_of(pair[1]))[0])[1] if offers else None


def _variants(odds: WinOdds, terms: Terms) -> Iterator[tuple[Lots, Lots]]:
    yield terms.give, terms.take
    for parcel in odds.ownership.parcels[terms.by] if terms.take else ():
        if not set(parcel) <= set(terms.give):
            yield tuple(sorted({*terms.give, *parcel})), terms.take
    for kept in terms.take if len(terms.take) > 1 else ():
        yield terms.give, tuple(lot for lot in terms.take if lot != kept)


def _cheapest(deal: Deal, level: Level, memory: Memory, lowest: int) -> Offer | None:
    p = deal.position
    habits, highest = HABITS[level], p.players[deal.by].cash
    price = first_price(lambda price: accepts(deal, habits, memory, price), round_up(lowest), highest)
    if price is None or not (deal.take or price < 0):
        return None  # To be given something for nothing is no counter-offer.
    return deal.offer(price) if check_terms(p, terms_of(p, deal.offer(price))) is None else None
