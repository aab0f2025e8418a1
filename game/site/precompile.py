"""Pack every module that the game can import in a browser, and no other.

The game, and whatever it needs to start, is compiled. The rest is shipped as bare source, which is a third of the size.

`precompile.mjs` runs this file under Pyodide, with the package at /source/game, the libraries at /libraries and a
cache at /cache. /out has the game's data already, and gets the table of modules that `sitecustomize.py` reads, and a
`stdlib.zip` with what Python needs before that.
"""

import ast
import marshal
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import SimpleNamespace
from typing import Final, NamedTuple
from zipfile import ZipFile, ZipInfo

ROOTS: Final = re.compile(
    r"site$|game\.web\.app$|game\.ui\.|_?pyodide\b|encodings\b|_sysconfigdata|_strptime$|_pylong$"
)
"""The entry point, and what is imported by a name that no import statement shows."""
LEFT_OUT: Final = re.compile(
    r"(game\.(desktop|commands|cli|site)|platformdirs"
    # Pure Python in place of an extension that Pyodide has.
    r"|_pydatetime|_pydecimal|_pyio|_py_abc"
    # The standard library imports these only in functions that are for a terminal, a test or a network.
    r"|_pyrepl|pyodide\.(console|http)|pdb|pydoc|doctest|unittest|optparse|getopt|webbrowser|tarfile|ctypes|plistlib"
    r"|multiprocessing|sqlite3|email|http|urllib\.request|ftplib|smtplib|socketserver|logging\.(config|handlers)"
    r"|importlib\.metadata)\b"
)
_EVENT_LOOP: Final = re.compile(r"(pyodide\.webloop|asyncio|concurrent|_?ssl|socket|selectors|subprocess|logging)\b")
"""Imported here, but not in the browser: see `sitecustomize.py`."""
_PYC_HEADER: Final = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Of a file that is never checked against its source."""
_PACKAGES: Final = Path("/out/packages")


class Module(NamedTuple):
    file: str
    source: bytes
    standard: bool = False

    @property
    def name(self) -> str:
        return self.file.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def cached(make: Callable[[Module], bytes]) -> Callable[[Module], bytes]:
    def remembering(module: Module) -> bytes:
        kept = Path("/cache", sha256(f"{make.__name__} {module.file}".encode() + module.source).hexdigest())
        if not kept.exists():
            draft = kept.with_suffix(f".{os.urandom(4).hex()}")
            draft.write_bytes(make(module))
            draft.replace(kept)
        return kept.read_bytes()

    return remembering


def imports(module: Module) -> bytes:
    """Whatever any import statement names, in functions too. Not all of the names are modules."""
    if not module.file.endswith(".py"):
        # An extension module has the names of what it imports among its strings.
        return b" ".join(re.findall(rb"(?<=\0)[a-z_.]{2,}(?=\0)", module.source))
    package, names = module.file.rpartition("/")[0].replace("/", "."), set()
    for node in ast.walk(ast.parse(module.source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), package)
            names |= {f"{parent}.{alias.name}" for alias in node.names}
    return " ".join(sorted(names)).encode()


def _stripped(module: Module) -> ast.Module:
    """Without docstrings and the annotations of functions, which together are a third of the bytecode."""
    tree = ast.parse(module.source)
    if "pyodide" in module.file:  # Its modules read both.
        return tree
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    for index, node in enumerate(tree.body):
        if isinstance(node, ast.AnnAssign) and node.value:
            tree.body[index] = ast.copy_location(ast.Assign([node.target], node.value), node)
    return tree


def bytecode(module: Module) -> bytes:
    return _PYC_HEADER + marshal.dumps(compile(_stripped(module), module.file, "exec", dont_inherit=True))


def bare_source(module: Module) -> bytes:
    return ast.unparse(_stripped(module)).encode()


def reachable(modules: dict[str, Module], roots: Iterable[str], named: Callable[[Module], bytes]) -> list[Module]:
    """Raises ImportError if the game imports a library that is not there."""
    found: dict[str, Module] = {}
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or LEFT_OUT.match(name):
            continue
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if name not in modules:
            continue
        found[name] = modules[name]
        for wanted in named(modules[name]).decode().split():
            waiting.append(wanted)
            top = wanted.partition(".")[0]
            if name.startswith("game.") and not (
                top in modules or top in sys.stdlib_module_names or LEFT_OUT.match(top)
            ):
                raise ImportError(f"{name} imports {top}, which game/web/requirements.txt lacks")
    return sorted(found.values())


def _modules_in(folder: Path, inside: str = "") -> Iterator[Module]:
    for file in (*(folder / inside).rglob("*.py"), *(folder / inside).rglob("*.so")):
        yield Module(file.relative_to(folder).as_posix(), file.read_bytes())


def _shipped(module: Module, *, compiled: bool) -> tuple[str, bytes]:
    return (f"{module.file}c", cached(bytecode)(module)) if compiled else (module.file, cached(bare_source)(module))


def _put(file: str, content: bytes) -> Path:
    (_PACKAGES / file).parent.mkdir(parents=True, exist_ok=True)
    (_PACKAGES / file).write_bytes(content)
    return _PACKAGES / file


def _needed_to_start() -> list[str]:
    """Start the game, with a page that paints nothing. The modules come in the order in which they were imported."""
    sys.dont_write_bytecode = True
    for name in list(filter(_EVENT_LOOP.match, sys.modules)):
        del sys.modules[name]
    sys.path += [str(_PACKAGES), "/libraries"]
    page = SimpleNamespace(can_speak=lambda _: False, paste=None, measure=lambda word, _: len(word) / 2)
    import_module("game.web.app").start(page).frame(0, 1280, 800, "[]")
    return list(sys.modules)


def main() -> None:
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        standard = [Module(file, library.read(file), True) for file in library.namelist() if file.endswith(".py")]
    everything = *standard, *_modules_in(Path("/libraries")), *_modules_in(Path("/source"), "game")
    modules = {module.name: module for module in everything}
    found = reachable(modules, filter(ROOTS.match, modules), cached(imports))
    trial = [_put(*_shipped(module, compiled=True)) for module in found if module.file.startswith("game/")]
    needed = _needed_to_start()
    for path in trial:
        path.unlink()

    index, table = {}, bytearray()
    first = needed[: needed.index("site") + 1]
    with ZipFile("/out/stdlib.zip", "w") as library:
        hook = Module("sitecustomize.py", Path("/source/game/site/sitecustomize.py").read_bytes())
        for module in hook, *found:
            if module.file.endswith(".so"):
                _put(module.file, module.source)
            elif module is hook or module.name in first:
                file, content = _shipped(module, compiled=True)
                library.writestr(ZipInfo(file), content)
            else:
                file, content = _shipped(module, compiled=module.name in needed or module.file.startswith("game/"))
                index[module.name] = f"{'/stdlib' if module.standard else '/packages'}/{file}", len(content), len(table)
                table += content
    Path("/out/modules.bin").write_bytes(table)
    Path("/out/modules.index").write_bytes(marshal.dumps(index, 2))  # The version that gives the same bytes each time.


if __name__ == "__main__":
    main()
