"""Saved games, settings, the hall of fame and the crash log. `docs/saving.md` describes the files."""

from game.storage.fame import Champion
from game.storage.game_folders import Saved
from game.storage.locks import Locker, no_lock
from game.storage.notices import Notice
from game.storage.settings import Settings
from game.storage.snapshot import record_of
from game.storage.store import Store
from game.storage.trouble import Trouble, Unsaved

__all__ = [
    "Champion",
    "Locker",
    "Notice",
    "Saved",
    "Settings",
    "Store",
    "Trouble",
    "Unsaved",
    "no_lock",
    "record_of",
]
