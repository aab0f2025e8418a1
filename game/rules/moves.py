"""The moves, which are also their own notation: `{"do": "build", "square": 6}`."""

from typing import Annotated

from msgspec import Meta, Struct

Die = Annotated[int, Meta(ge=1, le=6)]


class _Move(Struct, frozen=True, gc=False, tag_field="do"):
    pass


class Throw(_Move, frozen=True, tag="throw", omit_defaults=True):
    dice: tuple[Die, Die] | None = None
    """None only where a throw is proposed: whoever plays it supplies the dice."""


class UseCard(_Move, frozen=True, tag="use-card"):
    pass


class Buy(_Move, frozen=True, tag="buy"):
    pass


class Pay(_Move, frozen=True, tag="pay"):
    pass


class End(_Move, frozen=True, tag="end"):
    pass


class Build(_Move, frozen=True, tag="build"):
    square: int


class Sell(_Move, frozen=True, tag="sell"):
    square: int


class Mortgage(_Move, frozen=True, tag="mortgage"):
    square: int


class Redeem(_Move, frozen=True, tag="redeem"):
    square: int


class Offer(_Move, frozen=True, tag="offer"):
    to: int
    give: tuple[int, ...] = ()
    take: tuple[int, ...] = ()
    give_cash: int = 0
    take_cash: int = 0


class Accept(_Move, frozen=True, tag="accept"):
    pass


class Decline(_Move, frozen=True, tag="decline"):
    pass


class Withdraw(_Move, frozen=True, tag="withdraw"):
    pass


class Bid(_Move, frozen=True, tag="bid"):
    player: int
    amount: int
    """The whole sum, so that a bid which another has beaten to it is refused, and never raised."""


class Pass(_Move, frozen=True, tag="pass"):
    """Leave this auction for good."""

    player: int


class GiveUp(_Move, frozen=True, tag="give-up"):
    player: int


class TimeUp(_Move, frozen=True, tag="time-up"):
    """The clock has run out: this lap of turns is the last."""


class CountUp(_Move, frozen=True, tag="count-up"):
    """The table agrees to stop: the richest wins."""


LotMove = Build | Sell | Mortgage | Redeem
TradeMove = Offer | Accept | Decline | Withdraw
Move = Throw | UseCard | Buy | Pay | End | LotMove | TradeMove | Bid | Pass | GiveUp | TimeUp | CountUp
