"""Marks on their way to `static/web/painter.js`. A shape is sent once, and is known by a number after that."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import asdict

from game.draw.damage import damage
from game.draw.geometry import Rect
from game.draw.marks import FONT_FILES, Faded, Group, Layer, Mark, Painting, Photo, Shape, Text

Marks = tuple[list[int], list[Rect]]
Definition = tuple[int, str, object]


class Scene(Struct):
    defined: list[Definition]
    freed: list[int]
    marks: Marks | None
    """None if the picture is the same as the last."""
    damage: list[Rect]
    upcoming: list[int]


class _Handle:
    """The page keeps a shape for as long as this lives."""

    __slots__ = ("_freed", "_parts", "number")

    def __init__(self, number: int, parts: "Sequence[_Handle]", freed: list[int]) -> None:
        self.number, self._parts, self._freed = number, parts, freed

    def __del__(self) -> None:
        self._freed.append(self.number)


class Encoder:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._defined: list[Definition] = []
        self._freed: list[int] = []
        self._plain = lru_cache(maxsize=3000)(self._define_plain)
        # These are large, so the page lets go of them as soon as the game does.
        self._groups: WeakKeyDictionary[Group, _Handle] = WeakKeyDictionary()
        self._layers: WeakKeyDictionary[Painting, dict[int, _Handle]] = WeakKeyDictionary()
        self._marks: Sequence[Mark] = ()
        self._shown: list[_Handle] = []
        self._size = (0, 0)

    def scene(self, marks: Sequence[Mark], upcoming: Sequence[Mark], size: tuple[int, int]) -> Scene:
        areas = damage(self._marks, marks, size) if size == self._size else [(0, 0, *size)]
        encoded = None
        if areas:
            self._shown, encoded = self._encode(marks)
        self._marks, self._size = marks, size
        soon = [self._handle(shape).number for shape, _ in upcoming]
        scene = Scene(self._defined, self._freed[:], encoded, areas, soon)
        self._defined = []
        del self._freed[: len(scene.freed)]
        return scene

    def _encode(self, marks: Sequence[Mark]) -> tuple[list[_Handle], Marks]:
        handles = [self._handle(shape) for shape, _ in marks]
        return handles, ([handle.number for handle in handles], [rect for _, rect in marks])

    def _handle(self, shape: Shape) -> _Handle:
        if type(shape) is Group:
            if (handle := self._groups.get(shape)) is None:
                parts, marks = self._encode(shape.marks)
                handle = self._groups[shape] = self._define("Group", {"marks": marks}, parts)
            return handle
        if type(shape) is Layer:
            turns = self._layers.setdefault(shape.painting, {})
            if shape.turn not in turns:
                parts, marks = self._encode(shape.painting.marks)
                fields = {"size": shape.painting.size, "marks": marks, "turn": shape.turn}
                turns[shape.turn] = self._define("Layer", fields, parts)
            return turns[shape.turn]
        return self._plain(shape)

    def _define_plain(self, shape: Shape) -> _Handle:
        match shape:
            case Faded():
                inner = self._plain(shape.shape)
                return self._define("Faded", {"shape": inner.number, "opacity": shape.opacity}, [inner])
            case Text():
                return self._define("Text", asdict(shape) | {"face": FONT_FILES[shape.face]})
            case Photo():
                return self._define("Photo", asdict(shape) | {"thumbnail": str(shape.thumbnail)})
            case _:
                return self._define(type(shape).__name__, shape)

    def _define(self, kind: str, fields: object, parts: Sequence[_Handle] = ()) -> _Handle:
        handle = _Handle(next(self._numbers), parts, self._freed)
        self._defined.append((handle.number, kind, fields))
        return handle
