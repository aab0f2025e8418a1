"""What a player looks up, and that changes nothing."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.info import deed, holdings, log, rule_book, statistics, tips
else:
    __getattr__ = on_demand(__name__)

__all__ = ["deed", "holdings", "log", "rule_book", "statistics", "tips"]
