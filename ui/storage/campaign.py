"""One stored campaign: its name, its table and its history."""

import json
from collections.abc import Iterable
from typing import Any

from engine.play import Played
from engine.refusal import Refusal
from engine.save.codec import encode
from engine.save.difference import difference, patched
from engine.save.record import Record
from engine.save.version import VERSION, Newer
from engine.table import Table
from ui.storage.folder import HEAD, SPARE, Damaged, Folder, verified
from ui.storage.history import History
from ui.storage.parts import Parts
from ui.storage.store import StoreError


def read_head(text: str | None) -> Any:
    """A later version may sign its heads in another way, so the version is looked at first."""
    try:
        version = json.loads(text or "")["version"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Damaged from None
    if type(version) is int and version > VERSION:
        raise Newer(version)
    return verified(text)


class Campaign:
    """`exported` is the time and the step of the last export. `patched_up`: a spare copy was read."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.history = History(folder)
        self.name = ""
        self.played_at = 0
        self.exported = (0, 0)
        self.patched_up = False
        self._parts = Parts(folder)

    @classmethod
    def begun(cls, folder: Folder, name: str, table: Table, journal: Iterable[Any] = ()) -> "Campaign":
        campaign = cls(folder)
        campaign.name = name
        campaign._parts.put(table)
        campaign.history.begin_with(journal)
        return campaign

    @classmethod
    def opened(cls, folder: Folder) -> "Campaign":
        """Raises `Damaged` if there is no good copy, and `Newer`. Nothing is written."""
        folder.head = folder.text(HEAD)
        for key in (HEAD, SPARE):
            campaign = cls(folder)
            try:
                campaign._load(read_head(folder.text(key)))
            except (Newer, StoreError):
                raise
            except Exception:  # Whatever is wrong with it, the other copy may be good.
                continue
            campaign.patched_up = key == SPARE or campaign._parts.damaged
            return campaign
        raise Damaged

    def _load(self, head: Any) -> None:
        self.name, self.played_at = head["name"], head["played"]
        self.exported = tuple(head["exported"])
        self._parts.load(head)
        self.history.load(head)

    @property
    def table(self) -> Table:
        return self._parts.table

    def record(self, played: Played, at: int) -> None:
        step = {
            "at": at,
            "entries": encode(played.entries),
            "back": difference(played.table, self.table),
            "again": difference(self.table, played.table),
        }
        self.history.add(step, Record(self.history.step + 1, at, played.entries))
        self._parts.put(played.table)
        self.played_at = at

    def undo(self) -> None:
        if self.history.step <= self.history.floor:
            raise Refusal("There is nothing to undo.")
        self._travel(self.history.step, "back")
        self.history.step -= 1

    def redo(self) -> None:
        if self.history.step >= self.history.top:
            raise Refusal("There is nothing to redo.")
        self._travel(self.history.step + 1, "again")
        self.history.step += 1

    def _travel(self, number: int, way: str) -> None:
        try:
            self._parts.put(patched(self.table, self.history.change(number, way), Table))
        except (Damaged, StoreError):
            raise Refusal("That step cannot be read from storage, so the table stays as it is.") from None

    def save(self) -> None:
        about = {"version": VERSION, "name": self.name, "played": self.played_at, "exported": self.exported}
        self.folder.commit(about | self.history.describe() | self._parts.describe())
