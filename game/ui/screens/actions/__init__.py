"""What a player does in Handling."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.actions import (
        answer,
        auction,
        counter_offer,
        debt,
        houses,
        mortgages,
        purchase,
        spectating,
        trade,
        undo,
    )
else:
    __getattr__ = on_demand(__name__)

__all__ = [
    "answer",
    "auction",
    "counter_offer",
    "debt",
    "houses",
    "mortgages",
    "purchase",
    "spectating",
    "trade",
    "undo",
]
