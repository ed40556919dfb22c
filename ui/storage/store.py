"""Somewhere to keep text under keys, and the ways that it can let us down."""

from typing import Protocol


class StoreError(Exception):
    """The store did not do what was asked."""


class StoreFull(StoreError):
    """There is no room."""


class StoreBlocked(StoreError):
    """The store cannot be used at all."""


class Store(Protocol):
    """Each write is whole or not at all. Any call may raise a `StoreError`."""

    def get(self, key: str) -> str | None:
        """The text under a key, if there is one."""

    def set(self, key: str, text: str) -> None:
        """Put text under a key."""

    def remove(self, key: str) -> None:
        """Remove a key, if it is there."""

    def keys(self) -> list[str]:
        """Every key, in no particular order."""


class MemoryStore:
    """A store for tests, and for reading a copy of a campaign's keys. `quota` is in characters."""

    def __init__(self, items: dict[str, str] | None = None, quota: int | None = None) -> None:
        self.items = dict(items or {})
        self.quota = quota

    @property
    def size(self) -> int:
        """The characters stored, keys included."""
        return sum(len(key) + len(text) for key, text in self.items.items())

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, text: str) -> None:
        growth = len(text) - len(self.items[key]) if key in self.items else len(key) + len(text)
        if self.quota is not None and growth > 0 and self.size + growth > self.quota:
            raise StoreFull(key)
        self.items[key] = text

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)
