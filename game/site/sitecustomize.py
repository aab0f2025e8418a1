"""The first thing that Python runs in a browser. It shortens the start, which is mostly importing.

Modules come from one file with a table of contents, since finding each in a zip or a folder costs as much as running
it.
"""

import gc
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
else:  # Nothing can be imported from the table yet.
    from _frozen_importlib import ModuleSpec


class TableImporter:
    def __init__(self) -> None:
        self._file = os.open("/modules.bin", os.O_RDONLY)
        with open("/modules.index", "rb") as index:  # noqa: PTH123  pathlib is in the table.
            self.modules: dict[str, tuple[str, int, int]] = marshal.loads(index.read())
            """The path that each one goes by, and the size and place of that .pyc or .py file."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = self.modules[name][0]
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if "/__init__." in file:
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> "CodeType":
        file, size, offset = self.modules[name]
        content = os.pread(self._file, size, offset)
        return marshal.loads(content[16:]) if file.endswith(".pyc") else compile(content, file, "exec")


def _skip_event_loop() -> None:
    """Pyodide would import asyncio, ssl and much else, to start an event loop that the game never uses.

    Two empty modules stand in while it starts. It keeps the one for asyncio, which then leads to the real one.
    """
    asyncio, webloop = (sys.modules.setdefault(name, type(sys)(name)) for name in ("asyncio", "pyodide.webloop"))

    def step_aside() -> None:
        del sys.modules["asyncio"], sys.modules["pyodide.webloop"]
        vars(asyncio)["__getattr__"] = lambda name: getattr(__import__("asyncio"), name)

    vars(webloop)["_initialize_event_loop"] = step_aside


gc.disable()  # Starting makes many objects and no garbage. `game.web.app` turns it on again.
sys.meta_path.insert(-1, TableImporter())  # Before the finder that looks at files.
_skip_event_loop()
