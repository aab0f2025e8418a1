"""One file with the games, the boards, the photos and the hall of fame: a zip, laid out as the data folder is."""

from game.storage.backup.archive import MAX_BYTES, MAX_FILES, SUFFIX, BackupError, Contents, Fault, found_in
from game.storage.backup.making import file_name, make, path_in, write
from game.storage.backup.restoring import restore

__all__ = [
    "MAX_BYTES",
    "MAX_FILES",
    "SUFFIX",
    "BackupError",
    "Contents",
    "Fault",
    "file_name",
    "found_in",
    "make",
    "path_in",
    "restore",
    "write",
]
