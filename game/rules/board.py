"""The structure and prices that every board shares. Names belong to `game.boards`."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

Kind = Literal["start", "street", "torg", "newspaper", "lykke", "sjanse", "tax", "queue", "free", "missed"]

SIZE: Final = 40
START: Final = 0
QUEUE: Final = 10
FREE: Final = 20
MISSED: Final = 30
HOTEL: Final = 5
"""The fifth house is the hotel."""

STARTING_CASH: Final = 15_000_000
SALARY: Final = 2_000_000
TAXES: Final = {4: 2_000_000, 38: 1_000_000}

GROUPS: Final = ((1, 3), (6, 8, 9), (11, 13, 14), (16, 18, 19), (21, 23, 24), (26, 27, 29), (31, 32, 34), (37, 39))
TORGS: Final = (5, 15, 25, 35)
NEWSPAPERS: Final = (12, 28)
FAMILIES: Final = (*GROUPS, TORGS, NEWSPAPERS)
"""The sets of lots that count together."""
TORG_RENTS: Final = (250_000, 500_000, 1_000_000, 2_000_000)
NEWSPAPER_RATES: Final = (100_000, 250_000)


class Square(Struct, frozen=True):
    kind: Kind
    price: int = 0
    """Above 0 for a lot."""
    family: tuple[int, ...] = ()
    """The lots that count together with this one, itself included: its group, the torgs or the newspapers."""
    group: int | None = None
    """A street's index in GROUPS."""
    house: int = 0
    rents: tuple[int, ...] = ()
    """A street's rent by houses; a torg's rent, or a newspaper's rate, by how many are owned, less one."""
    mortgage: int = 0
    redemption: int = 0
    refund: int = 0
    """What the bank pays for one house."""
    others: tuple[int, ...] = ()
    """The rest of its family."""


def _lot(
    kind: Kind, price: int, family: tuple[int, ...], rents: tuple[int, ...], group: int | None = None, house: int = 0
) -> Square:
    mortgage = price // 2
    return Square(kind, price, family, group, house, rents, mortgage, mortgage + mortgage // 10, house // 2)


# In thousands: price, house, and rent from bare to hotel.
_STREETS: Final = {
    (1,): (600, 500, 20, 100, 300, 900, 1600, 2500),
    (3,): (600, 500, 40, 200, 600, 1800, 3200, 4500),
    (6, 8): (1000, 500, 60, 300, 900, 2700, 4000, 5500),
    (9,): (1200, 500, 80, 400, 1000, 3000, 4500, 6000),
    (11, 13): (1400, 1000, 100, 500, 1500, 4500, 6250, 7500),
    (14,): (1600, 1000, 120, 600, 1800, 5000, 7000, 9000),
    (16, 18): (1800, 1000, 140, 700, 2000, 5500, 7500, 9500),
    (19,): (2000, 1000, 160, 800, 2200, 6000, 8000, 10000),
    (21, 23): (2200, 1500, 180, 900, 2500, 7000, 8750, 10500),
    (24,): (2400, 1500, 200, 1000, 3000, 7500, 9250, 11000),
    (26, 27): (2600, 1500, 220, 1100, 3300, 8000, 9750, 11500),
    (29,): (2800, 1500, 240, 1200, 3600, 8500, 10250, 12000),
    (31, 32): (3000, 2000, 260, 1300, 3900, 9000, 11000, 12750),
    (34,): (3200, 2000, 280, 1500, 4500, 10000, 12000, 14000),
    (37,): (3500, 2000, 350, 1750, 5000, 11000, 13000, 15000),
    (39,): (4000, 2000, 500, 2000, 6000, 14000, 17000, 20000),
}


def _squares() -> tuple[Square, ...]:
    squares = {START: Square("start"), QUEUE: Square("queue"), FREE: Square("free"), MISSED: Square("missed")}
    squares |= dict.fromkeys(TAXES, Square("tax"))
    squares |= dict.fromkeys((2, 17, 33), Square("lykke"))
    squares |= dict.fromkeys((7, 22, 36), Square("sjanse"))
    squares |= dict.fromkeys(TORGS, _lot("torg", 2_000_000, TORGS, TORG_RENTS))
    squares |= dict.fromkeys(NEWSPAPERS, _lot("newspaper", 1_500_000, NEWSPAPERS, NEWSPAPER_RATES))
    for streets, figures in _STREETS.items():
        price, house, *rents = (figure * 1000 for figure in figures)
        group = next(index for index, members in enumerate(GROUPS) if streets[0] in members)
        squares |= dict.fromkeys(streets, _lot("street", price, GROUPS[group], tuple(rents), group, house))
    return tuple(
        replace(square, others=tuple(lot for lot in square.family if lot != number))
        for number, square in sorted(squares.items())
    )


SQUARES: Final = _squares()
LOTS: Final = tuple(number for number, square in enumerate(SQUARES) if square.price)
