"""Every tag, field, type and default of the saved format, as the code has them now."""

import json
import pkgutil
from collections.abc import Iterator
from dataclasses import MISSING, Field, fields
from enum import Enum
from importlib import import_module
from inspect import get_annotations
from types import UnionType
from typing import Any, NewType, Union, get_args, get_origin

import engine
from engine.save.codec import encode, field_kinds
from engine.table import Table
from engine.table.journal import Entry, Fact
from engine.table.roster import Hero, Opponents
from engine.tagged import Tagged

ROOTS = {"table": Table, "entry": Entry, "hero": Hero, "opponents": Opponents}


def tagged_kinds() -> list[type[Tagged]]:
    """Every class with a written tag. A command has one only if it can wait in the agenda."""
    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        import_module(module.name)
    found = {kind for kind in _descendants(Tagged) if kind.__module__.startswith("engine.")}
    return sorted(filter(lambda kind: kind.tag, found), key=lambda kind: kind.tag)


def _descendants(kind: type[Tagged]) -> Iterator[type[Tagged]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def listing() -> dict[str, dict[str, str]]:
    """The name of a class with no tag is never saved, so it is called by the place where it is first met."""
    names: dict[type, str] = {kind: name for name, kind in ROOTS.items()}
    tagged = tagged_kinds()
    names |= {kind: kind.tag for kind in tagged}
    waiting, listed = list(names), {}

    def describe(kind: Any, place: str) -> str:
        if origin := get_origin(kind):
            parts = [describe(part, place) for part in get_args(kind)]
            if origin in (Union, UnionType):
                return " | ".join(sorted(set(parts)))
            return f"{origin.__name__}[{', '.join(parts)}]"
        if isinstance(kind, NewType):
            return describe(kind.__supertype__, place)
        if kind is ...:
            return "..."
        if issubclass(kind, Enum):
            return " | ".join(sorted(repr(member.value) for member in kind))
        if issubclass(kind, Tagged):
            return kind.tag or f"any of {' '.join(k.tag for k in tagged if issubclass(k, kind))}"
        if hasattr(kind, "__dataclass_fields__") and kind not in names:
            names[kind] = place
            waiting.append(kind)
        return names.get(kind, kind.__name__)

    for kind in waiting:
        name, kinds = names[kind], field_kinds(kind)
        listed[name] = {
            field.name: describe(kinds[field.name], f"{name}.{field.name}") + _default(field)
            for field in sorted(fields(kind), key=lambda field: field.name)
        }
    for fact in Fact.__subclasses__():
        listed[f"fact {fact.tag}"] = {
            name: describe(kind, "")
            + (f" = {json.dumps(getattr(fact, name))}" if hasattr(fact, name) else "")
            for name, kind in sorted(get_annotations(fact).items())
        }
    return dict(sorted(listed.items()))


def _default(field: "Field[Any]") -> str:
    default = field.default if field.default_factory is MISSING else field.default_factory()
    return "" if default is MISSING else f" = {json.dumps(encode(default), sort_keys=True)}"
