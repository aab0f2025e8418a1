"""Why a move is refused: a value with its data, which the languages put into words."""

from typing import Literal

from msgspec import Struct

Reason = Literal[
    "over",
    "throw-first",
    "already-thrown",
    "debt-first",
    "no-debt",
    "not-in-queue",
    "no-card",
    "short",  # player lacks amount
    "no-lot",
    "owned",  # square is player's
    "not-owner",  # square is not player's
    "no-street",
    "group-incomplete",  # square is missing
    "group-mortgaged",  # square is mortgaged
    "group-built",  # square has houses
    "build-evenly",  # square comes first
    "sell-evenly",  # square comes first
    "has-hotel",
    "no-houses",
    "mortgaged",
    "not-mortgaged",
    "offer-stands",
    "no-offer",
    "no-player",
    "empty-offer",
    "bad-offer",  # a negative sum, or a lot named twice
    "leaves-debt",  # player could raise amount too little
    "no-clock",
    "auction-first",
    "no-auction",
    "highest-bidder",  # player may neither raise their own bid nor pass
    "not-bidding",  # player has passed, or cannot afford the lowest bid
    "bid-too-low",  # amount is the lowest
]


class Refusal(Struct, frozen=True, gc=False):
    reason: Reason
    square: int | None = None
    player: int | None = None
    amount: int = 0
