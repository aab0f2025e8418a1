"""What the players have chosen, kept between games."""

from contextlib import suppress
from copy import deepcopy
from typing import Annotated, Literal

from msgspec import Meta, Struct, convert, field
from msgspec.structs import asdict, replace

from game.fonts import undrawable
from game.match import TOKENS, Seat
from game.rules.position import MAX_PLAYERS
from game.storage.data_folder import DataFolder
from game.storage.documents import Document, Faults
from game.storage.envelope import Locked


class Settings(Struct):
    language: str = "nb"
    large_text: bool = False
    less_motion: bool = False
    speed: Literal["slow", "normal", "fast"] = "normal"
    volume: Annotated[int, Meta(ge=1, le=5)] = 3
    muted: bool = False
    read_aloud: bool = False
    hints: bool = True
    hints_seen: list[str] = field(default_factory=list)
    board: str = "os"
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """The last set-up."""
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    """How long a person may take over a throw or a Handling. 0 is no limit."""
    pads: dict[str, int] = field(default_factory=dict)
    """The token of the player whom each gamepad belongs to."""


def _parse(data: dict[str, object], faults: Faults) -> Settings:
    entries = faults.items(data.pop("seats", []), "seats")
    if len(entries) > MAX_PLAYERS:
        faults.add("seats", len(entries))
    seats: list[Seat] = []
    for number, entry in enumerate(entries[:MAX_PLAYERS], 1):
        free = [token for token in range(TOKENS) if all(seat.token != token for seat in seats)]
        if seat := faults.entry(Seat, entry, f"seat {number}", name="", token=free[0]):
            if seat.token not in free:
                faults.add(f"seat {number}: token", seat.token)
                seat = replace(seat, token=free[0])
            if undrawable(seat.name) or "\n" in seat.name:
                faults.add(f"seat {number}: name", seat.name)
                seat = replace(seat, name="")
            seats.append(seat)
    return convert(faults.fields(Settings, data) | {"seats": seats}, Settings)


class SettingsFile:
    """Only what was changed here is written, so what an editor or another copy has put in the file stays."""

    def __init__(self, data: DataFolder) -> None:
        self._document = Document(data, "settings", _parse)
        self.settings = Settings()
        with suppress(Locked):
            self.settings = self._document.read() or self.settings
        self._saved = deepcopy(self.settings)

    def save(self) -> None:
        """Raises OSError."""
        changes = {name: value for name, value in asdict(self.settings).items() if value != getattr(self._saved, name)}
        self._document.update(lambda stored: replace(stored or self.settings, **changes))
        self._saved = deepcopy(self.settings)
