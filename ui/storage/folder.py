"""One campaign's keys. New ones are written first and the head last, so a save is whole or not at all."""

import json
import zlib
from contextlib import suppress
from typing import Any

from engine.save.record import compact
from engine.save.version import Newer, version_of
from ui.storage.store import Store, StoreBlocked, StoreError

HEAD, SPARE, DELETED = "head", "spare", "deleted"
CAMPAIGNS = "campaign/"
_SUM_LENGTH = len('{"sum":"00000000",')


class Damaged(Exception):
    """A key is missing, or is not as it was written."""


def _sum(body: str) -> str:
    return f'{{"sum":"{zlib.crc32(body.encode(errors="replace")):08x}",'


def signed(data: dict[str, Any]) -> str:
    """JSON that starts with a checksum of the rest of itself."""
    body = compact(data)[1:]
    return _sum(body) + body


def verified(text: str | None) -> Any:
    """The data that was signed. Raises `Damaged`."""
    if text is None or text[:_SUM_LENGTH] != _sum(text[_SUM_LENGTH:]):
        raise Damaged
    return json.loads(text)


def read_head(text: str | None) -> Any:
    """Raises `Damaged` or `Newer`. A later version may sign in another way, so the version is read first."""
    try:
        version_of(json.loads(text or ""))
    except Newer:
        raise
    except (ValueError, AttributeError, RecursionError):
        raise Damaged from None
    return verified(text)


class Folder:
    """Changes wait in memory, where they can be read, until a commit succeeds.

    It also keeps a copy of each key that it has read or written, in case the browser clears its storage.
    """

    def __init__(self, store: Store, campaign: str) -> None:
        self.store = store
        self.id = campaign
        self.prefix = f"{CAMPAIGNS}{campaign}/"
        self.head: str | None = None
        self._waiting: dict[str, str] = {}
        self._copies: dict[str, str] = {}
        self._unused: list[str] = []

    def text(self, key: str) -> str | None:
        """What is waiting to be written under this key, or else what is stored."""
        return self._waiting.get(key) or self.store.get(self.prefix + key)

    def read(self, key: str) -> Any:
        """The data under a key that is never overwritten. Raises `Damaged`."""
        text = self.text(key) or self._copies.get(key, "")
        data = verified(text)
        self._copies[key] = text
        return data

    def add(self, key: str, data: dict[str, Any]) -> None:
        """The key must be one that the stored head does not use."""
        self._waiting[key] = self._copies[key] = signed(data)

    def drop(self, key: str) -> None:
        """Remove a key once the next commit has made it needless."""
        self._copies.pop(key, None)
        if self._waiting.pop(key, None) is None:
            self._unused.append(key)

    def names(self) -> list[str]:
        """The keys that are stored, without the prefix."""
        keys = self.store.keys()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]

    def keep_copy(self, key: str) -> None:
        """Read a key into memory, unless it is there."""
        if key not in self._copies and (text := self.text(key)):
            self._copies[key] = text

    def write_again(self, key: str) -> bool:
        """Have the next commit write a key from its copy. False if there is no copy."""
        if key in self._copies:
            self._waiting[key] = self._copies[key]
        return key in self._copies

    @property
    def overtaken(self) -> bool:
        """Whether something else has written this campaign since we last read or wrote it."""
        return self.text(HEAD) != self.head

    def commit(self, head: dict[str, Any], read_back: bool = False) -> None:
        """Raises a `StoreError` unless the head was written. With `read_back`, each write is checked."""
        text, written = signed(head), []
        try:
            for key, value in self._waiting.items():
                self.store.set(self.prefix + key, value)
                written.append(key)
            if read_back:
                self._write_head_with_care(text)
            else:
                self.store.set(self.prefix + HEAD, text)
        except StoreError:
            with suppress(StoreError):
                # Another tab's head may use keys of the same names.
                for key in () if self._written_by_another() else written:
                    self.store.remove(self.prefix + key)
            raise
        self.head, self._waiting = text, {}
        # The step is saved. Until the spare head follows, the keys that it names must stay.
        with suppress(StoreError):
            self.store.set(self.prefix + SPARE, text)
            while self._unused:
                self.store.remove(self.prefix + self._unused.pop())

    def _write_head_with_care(self, text: str) -> None:
        """An upgrade comes with no tap, so another tab may well be saving at the same moment."""
        self._require_stored(self._waiting)
        spare = self.text(SPARE)
        if self._written_by_another():
            raise StoreBlocked("Another tab has saved meanwhile.")
        self.store.set(self.prefix + HEAD, text)
        if (theirs := self.text(SPARE)) and theirs != spare:
            self.store.set(self.prefix + HEAD, theirs)
        self._require_stored({HEAD: text})

    def _written_by_another(self) -> bool:
        return self.text(HEAD) not in (self.head, None)

    def _require_stored(self, texts: dict[str, str]) -> None:
        for key, text in texts.items():
            if self.store.get(self.prefix + key) != text:
                raise StoreBlocked(f"{key} does not read back as it was written.")
