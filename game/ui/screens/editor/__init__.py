"""Choosing and making boards."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.editor import board_list
else:
    __getattr__ = on_demand(__name__)

__all__ = ["board_list"]
