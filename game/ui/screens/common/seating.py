"""The two buttons that say who plays a seat, and where it is."""

from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.match import Seat
from game.players import Level
from game.text import Language
from game.ui.widgets.buttons import Action, button

_KINDS: Final[tuple[Level | None, ...]] = (None, "easy", "normal", "hard")
_SIDES: Final = ("dock-bottom", "dock-left", "dock-top", "dock-right")


def next_kind(seat: Seat) -> Level | None:
    return _KINDS[(_KINDS.index(seat.computer) + 1) % len(_KINDS)]


def kind_button(
    c: Canvas, name: str, box: Box, say: Language, seat: Seat, action: Action, why: str | None = None
) -> None:
    label = say("card.computer", level=say(f"level.{seat.computer}")) if seat.computer else say("seat.person")
    button(
        c,
        name,
        box.middle(min(box.w, 2.19 * box.h), box.h),
        label,
        action,
        icon="robot-happy" if seat.computer else "account",
        why=why,
    )


def side_button(c: Canvas, name: str, box: Box, say: Language, seat: Seat, action: Action) -> None:
    button(c, name, box, say(f"seat.side-{seat.side}"), action, icon=_SIDES[seat.side])
