"""Drafts as JSON data. They hold engine values, and also lists, dicts, sets and named tuples of them."""

from dataclasses import is_dataclass
from enum import Enum
from typing import Any, get_args, get_origin

from engine.refusal import Refusal
from engine.save.codec import decode, encode

# All that reading data of the wrong shape can raise.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, Refusal)


def written(value: object) -> Any:
    """Raises `TypeError` for a value that cannot be stored."""
    if isinstance(value, dict):
        return [[written(key), written(item)] for key, item in value.items()]
    if isinstance(value, (list, tuple, set, frozenset)):
        return [written(item) for item in value]
    if value is None or isinstance(value, (str, int, Enum)) or is_dataclass(value):
        return encode(value)
    raise TypeError(f"{type(value).__name__} cannot be stored.")


def read(data: Any, kind: Any) -> Any:
    """The value of this type that was written so. Raises one of `UNREADABLE` if there is none."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is dict:
        return {read(key, inner[0]): read(item, inner[1]) for key, item in data}
    if origin in (list, set, frozenset) or (origin is tuple and ... in inner):
        return origin(read(item, inner[0]) for item in data)
    if origin is tuple:
        return tuple(read(item, its) for item, its in zip(data, inner, strict=True))
    if hasattr(kind, "_fields"):
        return kind(*(read(item, its) for item, its in zip(data, kind.__annotations__.values(), strict=True)))
    return data if type(data) is kind else decode(data, kind)
