"""The JSON files that people may edit. A bad entry costs only itself, and the file as it was found is kept."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

import msgspec
from msgspec import Struct

from game import files
from game.storage.data_folder import DataFolder
from game.storage.envelope import Damaged, Locked, Newer
from game.storage.notices import Cause

VERSION: Final = 1
MAX_BYTES: Final = 50_000_000
_MAX_REPAIRED: Final = 1_000_000
"""Characters. Mending JSON takes about a second for so many."""
_QUOTED: Final = 3

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


class Faults:
    """What was wrong in a file, gathered while its entries are read one by one."""

    def __init__(self) -> None:
        self.entries: list[str] = []
        self.line: int | None = None
        """Where the JSON first went wrong, if it had to be mended."""

    def __bool__(self) -> bool:
        return bool(self.entries or self.line)

    def add(self, where: str, value: object) -> None:
        self.entries.append(f"{where} = {msgspec.json.encode(value).decode()}"[:60])

    def fields(self, kind: type[Struct], entry: object, where: str = "") -> dict[str, object]:
        """Those of the entry's fields that `kind` can take."""
        if not isinstance(entry, dict):
            self.add(where, entry)
            return {}
        types = {field.name: field.type for field in msgspec.structs.fields(kind)}
        good = {}
        for name, value in entry.items():
            try:
                good[name] = msgspec.convert(value, types[name], strict=False)
            except (KeyError, msgspec.ValidationError):
                self.add(f"{where}: {name}" if where else name, value)
        return good

    def entry(self, kind: type[S], entry: object, where: str, **defaults: object) -> S | None:
        """The entry, with defaults in place of bad fields. None if it lacks a field that has none."""
        before = len(self.entries)
        try:
            return msgspec.convert(defaults | self.fields(kind, entry, where), kind)
        except msgspec.ValidationError:
            if len(self.entries) == before:
                self.add(where, entry)
            return None

    def items(self, value: object, where: str) -> list[object]:
        if isinstance(value, list):
            return value
        self.add(where, value)
        return []


Parser = Callable[[dict[str, object], Faults], T]


def parse(content: bytes, parser: Parser[T], faults: Faults) -> T:
    """Raises Damaged if nothing can be read, and Newer."""
    try:
        if len(content) > MAX_BYTES:
            raise Damaged
        match _json(files.decode(content), faults):
            case {"version": int(version)} if version > VERSION:
                raise Newer
            case {"data": dict(data), **others}:
                for name in others.keys() - {"version"}:
                    faults.add(str(name), others[name])
                return parser(data, faults)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Damaged from error
    raise Damaged


def _json(text: str, faults: Faults) -> object:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        if len(text) > _MAX_REPAIRED:
            raise
    import json

    from json_repair import repair_json

    faults.line = 1
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        faults.line = error.lineno
    # Through msgspec again, which refuses half a surrogate pair. NaN becomes a text, and so a bad entry.
    return msgspec.json.decode(msgspec.json.encode(json.loads(repair_json(text), parse_constant=str)))


def encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode({"version": VERSION, "data": value})) + b"\n"


class Document(Generic[T]):
    def __init__(self, data: DataFolder, name: str, parser: Parser[T]) -> None:
        self._data, self._name, self._parser = data, name, parser
        self.path = data.path / f"{name}.json"
        self._told: object = None

    def read(self) -> T | None:
        """None if there is no file that can be used. Raises Locked. Whatever is wrong gets a notice."""
        try:
            return self._load()[0]
        except Newer:
            return None

    def update(self, change: Callable[[T | None], T], loses: Callable[[T, T], bool] | None = None) -> None:
        """Raises OSError, and TimeoutError while another program is at it. A newer version's file is left as it is.

        If `loses` says that the change takes something from the old content, the old file goes to the bin.
        """
        with self._data.locked(self._name):
            try:
                old, faulty = self._load()
            except Newer:
                return
            new = change(old)
            if faulty is not None:
                self._data.keep_copy(self.path.name, faulty)
            elif old is None:
                self._data.keep_aside(self.path, self.path.name)
            elif new == old:
                return
            if old is not None and loses and loses(old, new):
                self._data.bin.put_copy(self.path)
            files.write(self.path, encode(new))

    def _load(self) -> tuple[T | None, bytes | None]:
        """The content; and the file's bytes too, if they could be used only in part."""
        try:
            content = files.read(self.path) if self.path.stat().st_size <= MAX_BYTES and self.path.is_file() else b""
        except (FileNotFoundError, NotADirectoryError):
            return None, None
        except OSError as error:
            self._tell(None, "unavailable")
            raise Locked(self.path) from error
        faults = Faults()
        try:
            value = parse(content, self._parser, faults)
        except Newer:
            self._tell(content, "newer-file")
            raise
        except Damaged:
            self._tell(content, "unreadable")
            return None, None
        if faults.line:
            self._tell(content, "syntax", str(faults.line))
        elif faults:
            self._tell(
                content, "bad-entry", "; ".join(faults.entries[:_QUOTED]) + "; …" * (len(faults.entries) > _QUOTED)
            )
        else:
            self._told = None
        return value, content if faults else None

    def _tell(self, content: bytes | None, cause: Cause, detail: str = "") -> None:
        """Once for each state of the file."""
        if self._told != (state := (hash(content), cause)):
            self._told = state
            self._data.tell(cause, self.path, detail)
