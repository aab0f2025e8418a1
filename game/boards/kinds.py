"""The kinds of file that a board comes in. They stand apart from their readers, which are imported late."""

from typing import Final

BUNDLE_SUFFIX: Final = ".ferjekoen"
TABLE_SUFFIXES: Final = (".xlsx", ".csv", ".tsv", ".txt", ".md")
"""The tables that can be written."""
_TO_EXPLAIN: Final = (".xls", ".ods", ".numbers")
"""Offered so that their owner is told how to save them, and does not look for them in vain."""
BOARD_SUFFIXES: Final = (BUNDLE_SUFFIX, *TABLE_SUFFIXES, ".xlsm", ".tab", ".markdown", ".toml", ".zip", *_TO_EXPLAIN)
"""What a file picker offers."""
