"""How even a trade is: what the scale at the table shows."""

from typing import Final

from msgspec import Struct

from game.players.answers import first_price
from game.players.lot_values import list_value, printed_price, round_up
from game.players.ownership import Ownership
from game.players.win_odds import Deal, WinOdds
from game.rules.position import Position, Terms

LOPSIDED: Final = 2
"""A trade is lopsided when one party gets more than so many times what the other does."""
_GROUP_PREMIUM: Final = 3.0
"""The most that a group adds to the streets that make or break it, as a multiple of their printed price."""
_PREMIUM: Final = 0.5
"""The same for other lots."""


class Scale(Struct, frozen=True):
    maker: int
    """What the maker gets, in kroner."""
    receiver: int
    loser: int | None
    """The seat that gets far less, if the trade is lopsided."""


def weigh(p: Position, terms: Terms) -> Scale:
    """Each side's cash and printed prices, with a premium on the lots that do more for the odds of winning."""
    deal = Deal(WinOdds(p, Ownership(p.owner)), terms.by, terms.to, terms.give, terms.take)
    premium = even_price(deal) - deal.par
    maker = terms.take_cash + list_value(p, terms.take) + max(0, premium)
    receiver = terms.give_cash + list_value(p, terms.give) + max(0, -premium)
    loser = terms.by if receiver > LOPSIDED * maker else terms.to if maker > LOPSIDED * receiver else None
    return Scale(maker, receiver, loser)


def even_price(deal: Deal) -> int:
    """The price at which both parties gain alike, kept within reach of the printed prices."""
    maker_key = deal.maker_groups or deal.breaks_group(deal.to)
    receiver_key = deal.receiver_groups or deal.breaks_group(deal.by)
    lowest = deal.par - round_up((_GROUP_PREMIUM if receiver_key else _PREMIUM) * printed_price(deal.give))
    highest = deal.par + round_up((_GROUP_PREMIUM if maker_key else _PREMIUM) * printed_price(deal.take))
    even = first_price(lambda price: deal.gains(price)[1] >= deal.gains(price)[0], lowest, highest)
    return highest if even is None else even
