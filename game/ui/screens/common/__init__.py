"""Screens that are opened from many places."""

from typing import TYPE_CHECKING

from game.lazy import on_demand

if TYPE_CHECKING:
    from game.ui.screens.common import file_notices, languages, pad_seat, question, quitting, settings
else:
    __getattr__ = on_demand(__name__)

__all__ = ["file_notices", "languages", "pad_seat", "question", "quitting", "settings"]
