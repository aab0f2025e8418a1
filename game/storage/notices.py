"""What the players must be told about their files."""

from typing import Literal

from msgspec import Struct

Cause = Literal[
    "recovered",  # A game was opened from its last good state.
    "damaged",  # A game has no good state, and has been put aside.
    "newer",  # A game is from a newer version.
    "busy",  # A game is in play in another copy.
    "dropped",  # A game waited for the disk in vain.
    "unavailable",  # A file cannot be read just now.
    "bad-entry",  # The settings or the hall have entries that cannot be used.
    "syntax",  # They are not valid JSON, and were read as well as could be.
    "unreadable",  # Nothing in them could be read.
    "newer-file",  # They are from a newer version.
]


class Notice(Struct, frozen=True):
    cause: Cause
    file: str
    """Its path in the data folder."""
    detail: str = ""
    """The bad entries, the number of the bad line, or the players of a dropped game."""
