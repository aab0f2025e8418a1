"""Saved games, settings, the hall of fame and the crash log. `docs/saving.md` describes the files."""

from game.storage.fame import Champion
from game.storage.settings import Settings
from game.storage.shelf import Saved
from game.storage.snapshot import record_of
from game.storage.store import Notice, Store, Trouble

__all__ = ["Champion", "Notice", "Saved", "Settings", "Store", "Trouble", "record_of"]
