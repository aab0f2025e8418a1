"""An exchange of lots as the printed prices show it."""

from collections.abc import Container, Iterable
from typing import Final

from game.players.ownership import Lots
from game.rules.board import SQUARES
from game.rules.lots import completed_groups
from game.rules.moves import Offer
from game.rules.position import Position, Terms

STEP: Final = 100_000
"""Prices are named in whole steps."""


def round_up(price: float) -> int:
    return int(-(-price // STEP)) * STEP


def printed_price(lots: Iterable[int]) -> int:
    return sum([SQUARES[lot].price for lot in lots])


def list_value(p: Position, lots: Iterable[int]) -> int:
    """The printed prices, less what it costs to redeem."""
    value = 0
    for lot in lots:
        square = SQUARES[lot]
        value += square.price - square.redemption if p.mortgaged[lot] else square.price
    return value


def price_of(terms: Terms | Offer) -> int:
    """What the maker pays, net. It is negative if the maker is paid."""
    return terms.give_cash - terms.take_cash


def claimant(p: Position, lot: int) -> int | None:
    """The player who has every other street of this street's group."""
    family = SQUARES[lot].family
    holder = p.owner[family[0] if lot != family[0] else family[1]]
    return holder if holder is not None and completed_groups(p, holder, (lot,)) else None


def streets_in(lots: Lots, groups: Container[int]) -> list[int]:
    return [lot for lot in lots if SQUARES[lot].group in groups]


class Exchange:
    """The lots that the maker, `by`, would give to `to` and take from them, at a price that is still open."""

    def __init__(self, p: Position, by: int, to: int, give: Lots, take: Lots) -> None:
        self.position, self.by, self.to, self.give, self.take = p, by, to, give, take
        self.par = list_value(p, take) - list_value(p, give)
        """The price that evens out the printed prices."""
        self.maker_groups = completed_groups(p, by, take, give)
        """The groups that become whole for the maker."""
        self.receiver_groups = completed_groups(p, to, give, take)

    def offer(self, price: int) -> Offer:
        return Offer(self.to, self.give, self.take, max(price, 0), max(-price, 0))
