"""A stored library that is decoded when it is first looked at.

Decoding it imports the rules of each kind of scene in it, which would slow every start.
"""

from collections.abc import Callable
from typing import Any

from engine.table import Library


class _Unread(Library):
    """Turns into a plain `Library` when any part of it is asked for."""

    def __getattribute__(self, name: str) -> Any:
        if name in Library.__dataclass_fields__ or name == "__class__":
            _read(self)
        return object.__getattribute__(self, name)


def _read(library: _Unread) -> None:
    state = object.__getattribute__(library, "__dict__")
    found = state["read"]()
    state.clear()
    state.update({name: getattr(found, name) for name in Library.__dataclass_fields__})
    object.__setattr__(library, "__class__", Library)


def unread(read: Callable[[], Library]) -> Library:
    library = object.__new__(_Unread)
    object.__setattr__(library, "read", read)
    return library
