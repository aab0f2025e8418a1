"""What a kiosk's owner has decided, and the PIN that guards it. `docs/kiosk.md` describes it."""

from game.owner.choices import DIM_SECONDS, FILE_NAME, Choices, Owner, Rotation
from game.owner.hours import Hours, Span
from game.owner.pin import PIN_LENGTHS, is_pin

__all__ = ["DIM_SECONDS", "FILE_NAME", "PIN_LENGTHS", "Choices", "Hours", "Owner", "Rotation", "Span", "is_pin"]
