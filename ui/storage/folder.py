"""One campaign's keys. New ones are written first and the head last, so a save is whole or not at all."""

import json
import zlib
from contextlib import suppress
from typing import Any

from engine.save.record import compact
from ui.storage.store import Store, StoreError

HEAD, SPARE, DELETED = "head", "spare", "deleted"
CAMPAIGNS = "campaign/"
_SUM_LENGTH = len('{"sum":"00000000",')


class Damaged(Exception):
    pass


def _sum(body: str) -> str:
    return f'{{"sum":"{zlib.crc32(body.encode(errors="replace")):08x}",'


def signed(data: dict[str, Any]) -> str:
    """JSON that starts with a checksum of the rest of itself."""
    body = compact(data)[1:]
    return _sum(body) + body


def verified(text: str | None) -> Any:
    if text is None or text[:_SUM_LENGTH] != _sum(text[_SUM_LENGTH:]):
        raise Damaged
    return json.loads(text)


class Folder:
    """Changes wait in memory, where they can be read, until a commit succeeds."""

    def __init__(self, store: Store, campaign: str) -> None:
        self.store = store
        self.id = campaign
        self.prefix = f"{CAMPAIGNS}{campaign}/"
        self.head: str | None = None
        self._waiting: dict[str, str] = {}
        self._litter: list[str] = []

    def text(self, key: str) -> str | None:
        return self._waiting.get(key) or self.store.get(self.prefix + key)

    def read(self, key: str) -> Any:
        return verified(self.text(key))

    def add(self, key: str, data: dict[str, Any]) -> None:
        """The key must be one that the stored head does not use."""
        self._waiting[key] = signed(data)

    def drop(self, key: str) -> None:
        if self._waiting.pop(key, None) is None:
            self._litter.append(key)

    def names(self) -> list[str]:
        keys = self.store.keys()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]

    def erase(self) -> None:
        """The heads go last, so one that is half erased is still listed."""
        for name in sorted(self.names(), key=lambda name: (name == DELETED, name in (HEAD, SPARE))):
            self.store.remove(self.prefix + name)

    @property
    def overtaken(self) -> bool:
        """Whether something else has written this campaign since we last read or wrote it."""
        return self.text(HEAD) != self.head

    def commit(self, head: dict[str, Any]) -> None:
        text, written = signed(head), []
        try:
            for key, value in self._waiting.items():
                self.store.set(self.prefix + key, value)
                written.append(key)
            self.store.set(self.prefix + HEAD, text)
        except StoreError:
            with suppress(StoreError):
                for key in written:
                    self.store.remove(self.prefix + key)
            raise
        self.head, self._waiting = text, {}
        # The step is saved. Until the spare head follows, the keys that it names must stay.
        with suppress(StoreError):
            self.store.set(self.prefix + SPARE, text)
            while self._litter:
                self.store.remove(self.prefix + self._litter.pop())
