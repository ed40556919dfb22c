"""A stored library or adventure that is decoded when it is first looked at.

Decoding one imports the rules of each kind of scene in it, which would slow every start.
"""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def _unread_kind(kind: Any) -> Any:
    """A subclass that turns into a plain `kind` when any part of it is asked for."""
    fields = kind.__dataclass_fields__

    def read_first(self: object, name: str) -> Any:
        if name in fields or name == "__class__":
            state = object.__getattribute__(self, "__dict__")
            found = state["read"]()
            state.clear()
            state.update({field: getattr(found, field) for field in fields})
            object.__setattr__(self, "__class__", kind)
        return object.__getattribute__(self, name)

    return type(f"Unread{kind.__name__}", (kind,), {"__getattribute__": read_first})


def unread(kind: type[T], read: Callable[[], T]) -> T:
    """Stands for what `read` gives, which is called only when that is needed."""
    hashable: Any = kind
    value: T = object.__new__(_unread_kind(hashable))
    object.__setattr__(value, "read", read)
    return value
