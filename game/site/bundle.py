"""The one file that holds all that Python sees in the browser: bytecode, texts, art, fonts, sounds and boards.

It is gzip of a line of JSON, which lists each file's path and size, followed by the files. `static/web/bundle.js`
reads it.
"""

import gzip
import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from struct import iter_unpack
from tempfile import TemporaryDirectory
from typing import Final

from game.paths import STATIC
from game.site import downloads, pictures

_GAME: Final = Path(__file__).parents[1]
_NOT_SHIPPED: Final = ("web", "board")
"""Of `static`. The page has its own files, and only some of a board's are taken."""


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and "/." not in f"/{name}":
            yield name, file


def _add_modules(out: Path) -> None:
    pyodide, script = downloads.pyodide(), Path(__file__).with_name("precompile.py")
    cache = pyodide.parents[1] / f"modules-{sha256(script.read_bytes()).hexdigest()[:12]}"
    cache.mkdir(exist_ok=True)
    mounts = {"source/game": _GAME, "libraries": downloads.libraries(), "cache": cache, "out": out}
    arguments: tuple[str | Path, ...] = (
        script.with_suffix(".mjs"),
        pyodide,
        *(f"{name}={folder}" for name, folder in mounts.items()),
    )
    downloads.run("compile the game for the browser", downloads.program("node"), *arguments)


def delta_coded(sound: bytes) -> bytes:
    """The same bytes in a form that gzip halves. `static/web/sound.js` turns it back.

    Each 16-bit word becomes its second difference, folded so that a small one of either sign is a small number. The
    low bytes of them all come first, and then the high bytes.
    """
    words = [0, 0, *(word for (word,) in iter_unpack("<H", sound + bytes(len(sound) % 2)))]
    misses = [(c - 2 * b + a) & 0xFFFF for a, b, c in zip(words, words[1:], words[2:], strict=False)]
    folded = [2 * miss if miss < 0x8000 else 0x1FFFF - 2 * miss for miss in misses]
    return bytes(word & 0xFF for word in folded) + bytes(word >> 8 for word in folded)


def _data() -> Iterator[tuple[str, bytes]]:
    for name, file in _files(STATIC):
        if file.suffix == ".wav":
            yield f"static/{name}.delta", delta_coded(file.read_bytes())
        elif name.partition("/")[0] not in _NOT_SHIPPED:
            yield f"static/{name}", file.read_bytes()
    for name, content in pictures.boards(STATIC / "board"):
        yield f"static/board/{name}", content
    for file in sorted((_GAME / "players").glob("*.json")):
        yield f"players/{file.name}", file.read_bytes()


def make() -> bytes:
    with TemporaryDirectory() as out:
        for name, content in _data():
            file = Path(out, "packages", "game", name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        _add_modules(Path(out))
        files = {name: file.read_bytes() for name, file in _files(Path(out))}
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
