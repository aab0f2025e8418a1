"""The weights of the valuation, which `tools/tune.py` fits."""

from pathlib import Path
from typing import Final

import msgspec

FILE: Final = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True):
    """`score.py` defines the traits that these go with."""

    scale: float
    wealth: list[float]
    rent: list[float]
    unsold: float
    lots: dict[str, float]


WEIGHTS: Final = msgspec.json.decode(FILE.read_bytes(), type=Weights)
