"""One stored campaign: its name, its table and its history."""

from collections.abc import Iterable
from typing import Any

from engine.play import Played
from engine.refusal import Refusal
from engine.save.codec import encode
from engine.save.difference import difference, patched
from engine.save.record import Record
from engine.save.version import VERSION, Newer
from engine.table import Table
from ui.storage.folder import HEAD, SPARE, Damaged, Folder, read_head
from ui.storage.history import History
from ui.storage.parts import Parts
from ui.storage.store import StoreError

UNDO_ENDS = "Undo stops here, where Margins was updated. The earlier steps are still in the journal."


class Campaign:
    """`exported` is the time and the step of the last export. `patched_up`: a spare copy was read.

    An `outdated` one is stored in an older format, and its next save is the upgrade.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.history = History(folder)
        self.name = ""
        self.played_at = 0
        self.exported = (0, 0)
        self.patched_up = self.outdated = False
        self._old_keys: list[str] = []
        self._parts = Parts(folder)

    @classmethod
    def begun(cls, folder: Folder, name: str, table: Table, journal: Iterable[Any] = ()) -> "Campaign":
        """A new campaign, with a journal that cannot be undone. Nothing is written."""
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
        self.history.load(head)
        if head["version"] == VERSION:
            self._parts.load(head)
            for key in head.get("old_keys", ()):
                self.folder.drop(key)
        else:
            self._old_keys = self._parts.load_format_1(head) + self.history.end_undo()
            self.outdated = True

    @property
    def table(self) -> Table:
        """The table as it stands."""
        return self._parts.table

    def record(self, played: Played, at: int) -> None:
        """Take on a step that was played at this time."""
        step = {"at": at, "entries": encode(played.entries), "back": difference(played.table, self.table)}
        # An adventure would be stored twice over, so its way forward is written only if it is undone.
        if played.table.adventures is self.table.adventures:
            step["again"] = difference(self.table, played.table)
        self.history.add(step, Record(self.history.step + 1, at, played.entries))
        self._parts.put(played.table)
        self.played_at = at

    @property
    def undo_ends(self) -> str:
        """Why there is nothing to undo, if an upgrade is why. Otherwise empty."""
        return UNDO_ENDS if self.history.step == self.history.floor == self.history.upgraded != 0 else ""

    def undo(self) -> None:
        """Take back the last step, or refuse."""
        if self.history.step <= self.history.floor:
            raise Refusal(self.undo_ends or "There is nothing to undo.")
        played = self.table
        self._travel(self.history.step, "back")
        if played.adventures is not self.table.adventures:
            self.history.set_way_forward(difference(self.table, played))
        self.history.step -= 1

    def redo(self) -> None:
        """Play an undone step again, or refuse."""
        if self.history.step >= self.history.top:
            raise Refusal("There is nothing to redo.")
        self._travel(self.history.step + 1, "again")
        self.history.step += 1

    def _travel(self, number: int, way: str) -> None:
        try:
            self._parts.put(patched(self.table, self.history.change(number, way), Table))
        except (Damaged, StoreError):
            raise Refusal("That step cannot be read from storage, so the table stays as it is.") from None

    def keep_copy(self) -> None:
        """Have every key in memory, in case storage is cleared."""
        self._parts.adventures.keep_copy()
        self.history.keep_copy()

    def write_again(self) -> None:
        """Have the next save write every key, storage having been cleared."""
        self._parts.write_again()
        self.history.write_again()

    def save(self) -> None:
        """Write what has changed, whole or not at all. Raises a `StoreError`."""
        about = {"version": VERSION, "name": self.name, "played": self.played_at, "exported": self.exported}
        head = about | self.history.describe() | self._parts.describe()
        if not self.outdated:
            self.folder.commit(head)
            return
        # The old keys stay for one more save: an old tab may be about to write a head that needs them.
        self.folder.commit(head | {"old_keys": self._old_keys}, read_back=True)
        self.outdated = False
        for key in self._old_keys:
            self.folder.drop(key)
