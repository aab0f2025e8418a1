"""Modules that the first picture can do without. Importing them all would be a tenth of the start.

A package lists them in `__all__`. Write `info.deed.Deed` where it is used, and it is imported then, unless
`game.ui.warm_up` has already done so in an idle frame.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType


def on_demand(package: str) -> Callable[[str], ModuleType]:
    """The package's `__getattr__`."""

    def submodule(name: str) -> ModuleType:
        if name not in sys.modules[package].__all__:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return import_module(f"{package}.{name}")

    return submodule
