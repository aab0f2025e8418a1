"""Vanskelig as an earlier release played it, loaded from a checkout outside this repository."""

import sys
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from game.players import Memory
from game.rules import Position
from game.rules.events import Bargained
from game.rules.moves import Move

_PACKAGE = "game.players"


def _loaded() -> dict[str, Any]:
    return {name: module for name, module in sys.modules.items() if name.startswith(_PACKAGE)}


@cache
def _players(folder: Path) -> Any:
    """The checkout's package of players, on top of today's rules."""
    ours = _loaded()
    for name in ours:
        del sys.modules[name]
    try:
        spec = spec_from_file_location(_PACKAGE, folder / "game" / "players" / "__init__.py")
        assert spec and spec.loader
        sys.modules[_PACKAGE] = package = module_from_spec(spec)
        spec.loader.exec_module(package)
    finally:
        for name in _loaded():
            del sys.modules[name]
        sys.modules.update(ours)
    return package


class ReleasedPlayer:
    """A strategy. It keeps a memory of the release's own kind in step with the table's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._table: Memory | None = None
        self._own: Any = None
        self._answers = 0

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return ReleasedPlayer, (self.folder,)

    def __call__(self, p: Position, memory: Memory) -> Move:
        players = _players(self.folder)
        if memory is not self._table:
            self._table, self._own, self._answers = memory, players.Memory(), 0
        own = self._own
        own.round, own.people, own.asked, own.mortgaged = memory.round, memory.people, memory.asked, memory.mortgaged
        for answer in memory.answers[self._answers :]:
            own.observe([Bargained(answer.terms, "accepted" if answer.accepted else "declined")])
        self._answers = len(memory.answers)
        move: Move = players.Computer("hard").move(p, own)
        return move
