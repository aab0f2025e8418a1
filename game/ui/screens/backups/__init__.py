"""Making and opening backups, and getting things back from the bin."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.backups import overview
else:
    __getattr__ = on_demand(__name__)

__all__ = ["overview"]
