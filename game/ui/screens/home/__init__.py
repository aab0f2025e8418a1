"""Before and between games."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.home import hall_of_fame, saved_games, setup
else:
    __getattr__ = on_demand(__name__)

__all__ = ["hall_of_fame", "saved_games", "setup"]
