"""The table while a game is played."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.table import finale, menu
else:
    __getattr__ = on_demand(__name__)

__all__ = ["finale", "menu"]
