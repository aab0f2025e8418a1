"""What a kiosk's owner has decided, and the PIN that guards it. `docs/kiosk.md` describes it."""

from game.owner.choices import Choices, Owner
from game.owner.hours import Hours, Span
from game.owner.pin import PIN_LENGTHS, is_pin

__all__ = ["PIN_LENGTHS", "Choices", "Hours", "Owner", "Span", "is_pin"]
