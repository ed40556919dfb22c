"""The journal as one viewer may read it. It is the only journal that a page or a handler is given."""

from engine.save.record import Record
from engine.table.journal import Entry, entries_for
from engine.table.viewer import TABLET, Viewer
from ui.screens.kinds.sentences import sentence
from ui.storage.autosave import Autosave


class Reader:
    """Screens see it as their `Journal`."""

    def __init__(self, autosave: Autosave, viewer: Viewer) -> None:
        self._autosave, self._viewer = autosave, viewer

    @property
    def campaign_id(self) -> str:
        """What tells this campaign from any other on the device."""
        return self._autosave.campaign.folder.id

    @property
    def campaign_name(self) -> str:
        """The campaign's name."""
        return self._autosave.name

    @property
    def step(self) -> int:
        """How many steps have been played."""
        return self._autosave.step

    @property
    def to_undo(self) -> Record | None:
        """The last step, if it can be undone."""
        return (record := self._autosave.to_undo) and self.read(record)

    @property
    def to_redo(self) -> Record | None:
        """The step that was taken back, if there is one."""
        return (record := self._autosave.to_redo) and self.read(record)

    @property
    def public(self) -> "Reader":
        """The same steps as everyone may read them."""
        return Reader(self._autosave, TABLET)

    def recent(self, count: int, skip: int = 0) -> list[Record]:
        """The last `count` steps before the newest `skip`, oldest first."""
        return [self.read(record) for record in self._autosave.recent(count, skip)]

    def read(self, record: Record) -> Record:
        """A step with this viewer's version of each entry."""
        if not any(entry.secret for entry in record.entries):
            return record
        return Record(record.number, record.at, entries_for(record.entries, self._viewer))

    def sentence(self, entry: Entry) -> str:
        """What happened, as plain text."""
        return sentence(entry)
