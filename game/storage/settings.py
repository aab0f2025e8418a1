"""What the players have chosen, kept between games."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.match import Seat
from game.rules.position import MAX_PLAYERS


class Settings(Struct):
    language: str = "nb"
    large_text: bool = False
    less_motion: bool = False
    speed: Literal["slow", "normal", "fast"] = "normal"
    volume: Annotated[int, Meta(ge=1, le=5)] = 3
    muted: bool = False
    hints: bool = True
    hints_seen: list[str] = field(default_factory=list)
    board: str = "os"
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """The last set-up."""
