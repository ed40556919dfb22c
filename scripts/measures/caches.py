"""Finds every `functools` cache in engine/ and ui/, and switches one off."""

import pkgutil
import sys
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from typing import Any

PACKAGES = ("engine", "ui")
NEEDS_A_BROWSER = "ui.browser"


def _attributes() -> Iterator[tuple[Any, str, Any]]:
    """Each attribute of each of our modules and classes, with its owner and its name."""
    for name, module in sorted(sys.modules.items()):
        if name.partition(".")[0] in PACKAGES:
            classes = [
                kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == name
            ]
            for owner in (module, *classes):
                yield from ((owner, key, value) for key, value in list(vars(owner).items()))


def find_caches() -> dict[str, Any]:
    """Every cache, by its file and name. This imports every module."""
    for package in PACKAGES:
        for found in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if not found.name.startswith(NEEDS_A_BROWSER):
                import_module(found.name)
    names: dict[Any, str] = {}
    for owner, key, value in _attributes():
        if isinstance(value, cached_property):
            names[value] = f"{owner.__module__}:{owner.__name__}.{key}"
        elif hasattr(type(value), "cache_info") and value.__module__.partition(".")[0] in PACKAGES:
            own = value.__name__ == key
            names[value] = f"{value.__module__}:{value.__qualname__}" if own else f"{owner.__name__}:{key}"
    return {name: cache for cache, name in names.items()}


def switch_off(caches: list[Any]) -> None:
    """Put the plain function wherever one of our modules or classes holds one of these caches."""
    ids = set(map(id, caches))
    for owner, key, value in _attributes():
        if id(value) in ids:
            plain = property(value.func) if isinstance(value, cached_property) else value.__wrapped__
            setattr(owner, key, plain)
