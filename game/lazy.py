"""Importing at first use what the first picture can do without. It would be a tenth of the start.

`game.ui.warm_up` imports them in idle frames, but for the backups and the owner's page, which are seldom opened.
"""

import sys
from collections.abc import Callable
from importlib import import_module


def on_demand(package: str, **homes: str) -> Callable[[str], object]:
    """The package's `__getattr__`. A name in its `__all__` is a module, unless `homes` names the module that has it."""

    def attribute(name: str) -> object:
        namespace = vars(sys.modules[package])
        if name not in namespace["__all__"]:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"{package}.{homes.get(name, name)}")
        return namespace.setdefault(name, getattr(module, name) if name in homes else module)

    return attribute
