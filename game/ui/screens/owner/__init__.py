"""The owner's page, and the PIN before it."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.owner import page
else:
    __getattr__ = on_demand(__name__)

__all__ = ["page"]
