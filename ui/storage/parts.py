"""The stored table. Each field is a part written now and then, plus a short difference in the head."""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import Any

from engine.save.codec import decode, encode, field_kinds
from engine.save.difference import difference, patched
from engine.save.record import compact
from engine.save.version import VERSION
from engine.table import Library, Table, new_table
from ui.storage.adventures import Adventures
from ui.storage.folder import Damaged, Folder
from ui.storage.unread import unread

LONGEST_DRIFT = 800
TWIN = ".twin"
_BLANK = new_table("")


class Parts:
    """`damaged`: a part had to be read from its copy."""

    def __init__(self, folder: Folder) -> None:
        self.table = _BLANK
        self.damaged = False
        self._folder = folder
        self.adventures = Adventures(folder)
        self._bases = {name: value for name, value in vars(_BLANK).items() if name != "adventures"}
        self._editions: dict[str, int] = {}
        self._drift: dict[str, Any] = {}

    def load(self, head: Any) -> None:
        """Read the table that this head names."""
        self._editions, self._drift = head["parts"], head["drift"]
        values = dict(self._bases)
        for name, kind in field_kinds(Table).items():
            when: Callable[[Callable[[], Any]], Any] = partial(unread, Library) if kind is Library else call
            if name in self._editions:
                values[name] = self._bases[name] = when(partial(decode, self._read(self._key(name)), kind))
            if name in self._drift:
                values[name] = when(partial(patched, self._bases[name], self._drift[name], kind))
        self.table = Table(**values, adventures=self.adventures.load(head, values["bookmarks"]))

    def load_format_1(self, head: Any) -> list[str]:
        """Read the table of a format 1 head, as a change that is yet to be saved. Returns the old keys."""
        from engine.save.format1_data import assembled
        from engine.save.migration import table_from

        keys = {name: f"{name}.{edition}" for name, edition in head["parts"].items()}
        parts = {name: self._read(key) for name, key in keys.items()}
        self.put(table_from(assembled(parts, head["drift"]), 1))
        return [key + copy for key in keys.values() for copy in ("", TWIN)]

    def describe(self) -> dict[str, Any]:
        """What the head must say of the table."""
        return {"parts": self._editions, "drift": self._drift} | self.adventures.describe()

    def put(self, table: Table) -> None:
        """Take on a new table, writing only the parts that have drifted far."""
        for name, base in self._bases.items():
            if (value := getattr(table, name)) is getattr(self.table, name):
                continue
            self._drift.pop(name, None)
            if (drift := difference(base, value)) is None:
                continue
            if len(compact(drift)) <= LONGEST_DRIFT:
                self._drift[name] = drift
            else:
                self._rewrite(name, value)
        if table.adventures is not self.table.adventures:
            self.adventures.put(table.adventures)
        self.table = table

    def write_again(self) -> None:
        """Have every part written afresh."""
        self.adventures.write_again()
        for name in self._editions:
            self._drift.pop(name, None)
            self._rewrite(name, getattr(self.table, name))

    def _rewrite(self, name: str, value: object) -> None:
        if name in self._editions:
            for copy in ("", TWIN):
                self._folder.drop(self._key(name) + copy)
        self._editions[name] = self._editions.get(name, 0) + 1
        self._bases[name] = value
        data = {"value": encode(value)}
        for copy in ("", TWIN):
            self._folder.add(self._key(name) + copy, data)

    def _key(self, name: str) -> str:
        """With the version in it, so that no other release writes or removes a key of this name."""
        return f"{name}.v{VERSION}.{self._editions[name]}"

    def _read(self, key: str) -> Any:
        try:
            return self._folder.read(key)["value"]
        except Damaged:
            self.damaged = True
            return self._folder.read(key + TWIN)["value"]
