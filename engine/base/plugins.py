"""Finds the parts in a package, so that a new one needs only a new file."""

import importlib
import pkgutil
from types import ModuleType
from typing import Any


def listed_in(package: ModuleType, attribute: str) -> list[Any]:
    """Everything that the package's modules list under `attribute`."""
    modules = (importlib.import_module(f"{package.__name__}.{m.name}") for m in pkgutil.iter_modules(package.__path__))
    return [part for module in modules for part in getattr(module, attribute, ())]
