"""Sums in few letters, for where room runs out."""

from typing import Final

from game.text.language import Language, number

_MILLION: Final = 1_000_000


def _in_millions(say: Language, millions: float) -> str:
    return f"{millions:.6f}".rstrip("0").rstrip(".").replace(".", say("board.decimal-point"))


def short_sums(say: Language, amount: int) -> list[str]:
    """Ways to write a sum on the board, from the longest to the shortest. None of them is rounded."""
    if amount >= _MILLION:
        return [say(key, number=_in_millions(say, amount / _MILLION)) for key in ("board.millions", "board.m")]
    return [number(amount)] + [say("board.k", number=amount // 1000)] * (amount > 0 and amount % 1000 == 0)


def rough_sum(say: Language, amount: int) -> str:
    """Rounded down to a tenth of a million, and so never for a sum that is to be paid."""
    return short_sums(say, amount - amount % 100_000 if amount >= _MILLION else amount)[0]
