"""The PIN: how it is kept, and how long a wrong guess costs."""

import os
from typing import Annotated, Final

from msgspec import Meta, Struct

PIN_LENGTHS: Final = range(4, 9)
FREE_GUESSES: Final = 3
_FIRST_WAIT: Final = 5
_LONGEST_WAIT: Final = 300
"""Seconds. Trying every six-digit PIN takes nine years, yet a child cannot keep the owner out for long."""


def is_pin(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) in PIN_LENGTHS


def wait_after(wrong_guesses: int) -> int:
    """The seconds before the next guess is taken."""
    if wrong_guesses < FREE_GUESSES:
        return 0
    return min(_FIRST_WAIT << min(wrong_guesses - FREE_GUESSES, 10), _LONGEST_WAIT)


def _digest(pin: str, salt: bytes) -> bytes:
    import hashlib  # It loads OpenSSL, which start-up can do without.

    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, 200_000)


class HashedPin(Struct, frozen=True):
    salt: Annotated[bytes, Meta(max_length=64)]
    digest: bytes

    @classmethod
    def of(cls, pin: str) -> "HashedPin":
        salt = os.urandom(16)
        return cls(salt, _digest(pin, salt))

    def matches(self, guess: str) -> bool:
        return _digest(guess, self.salt) == self.digest


NO_KEY: Final = HashedPin(b"", b"")
"""Matches nothing."""
