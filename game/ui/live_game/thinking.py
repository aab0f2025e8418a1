"""A computer's thinking, spread over steps so that no frame waits for it."""

from collections.abc import Generator
from typing import Final, Generic, TypeVar

_Result = TypeVar("_Result")
_SLICES_A_STEP: Final = 6
"""Each takes about half a millisecond at most."""


class Thinking(Generic[_Result]):
    def __init__(self, slices: Generator[None, None, _Result]) -> None:
        self._slices = slices
        self.result: _Result | None = None

    def step(self) -> None:
        if self.result is None:
            try:
                for _ in range(_SLICES_A_STEP):
                    next(self._slices)
            except StopIteration as done:
                self.result = done.value
