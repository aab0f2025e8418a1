"""The first thing that Python runs in a browser. It makes imports come from one table in memory.

Starting is mostly importing, Pyodide's own modules included, and finding each one in a zip or a folder costs as much
as running it.
"""

import gc
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
else:  # Nothing can be imported from the table yet.
    from _frozen_importlib import ModuleSpec


class TableImporter:
    def __init__(self, modules: dict[str, tuple[str, bytes]]) -> None:
        """Each module's path, and the content of that .pyc or .py file."""
        self.modules = modules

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
        file, content = self.modules[module.__name__]
        code = (
            marshal.loads(content[16:]) if file.endswith(".pyc") else compile(content, file, "exec", dont_inherit=True)
        )
        exec(code, vars(module))


gc.disable()  # Starting makes many objects and no garbage. `game.web.app` turns it on again.
with open("/modules.bin", "rb") as table:  # noqa: PTH123  pathlib is in the table.
    sys.meta_path.insert(-1, TableImporter(marshal.loads(table.read())))  # Before the finder that looks at files.
