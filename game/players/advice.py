"""A move with its reason, which the languages put into words."""

from typing import Literal

from msgspec import Struct

from game.rules.moves import Move

Reason = Literal[
    "throw",
    "use-card",
    "stay-in-queue",  # throws, though it has a card
    "buy-completes",  # square
    "buy-blocks",  # square
    "buy",  # square
    "end",
    "end-keep-cash",  # could buy or build, but keeps a reserve
    "build",  # square
    "redeem",  # square
    "mortgage-to-buy",  # square is mortgaged, to buy from the bank or from a player
    "mortgage-to-build",  # square is mortgaged
    "raise-for-debt",  # square is mortgaged, or loses a house
    "pay",
    "give-up",
    "offer-completes",  # square completes its group
    "offer",
    "offer-for-debt",
    "withdraw",
    "accept",
    "decline-group",  # square would hand over a group too cheaply
    "decline-price",  # amount more would do; 0 if no sum that the maker has would
    "decline-cash",  # it would leave too little cash
    "decline-mortgaged",  # it would do, were the lots not mortgaged
]


class Advice(Struct, frozen=True, gc=False):
    move: Move
    reason: Reason
    square: int | None = None
    amount: int = 0
