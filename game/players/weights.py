"""The weights of the valuation, which `tools/tune.py` fits."""

from pathlib import Path
from typing import Final

import msgspec

FILE: Final = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True, cache_hash=True):
    """What each trait adds to the log-odds that a player wins. `valuation.py` defines the traits."""

    money: tuple[float, ...]
    lots: tuple[float, ...]
    swaps: tuple[float, ...]


WEIGHTS: Final = msgspec.json.decode(FILE.read_bytes(), type=Weights)
