"""Which campaign is open in every tab, and whether the browser has cleared its storage meanwhile."""

from ui.storage.folder import HEAD, SPARE, Folder
from ui.storage.store import Store

CURRENT = "current"
# Written with the first save and never removed, so it outlives an erase but not a clearing of storage.
STORE_ID = "store-id"


class Current:
    """What this tab last knew of the two keys."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._campaign: str | None = None
        self._store_id: str | None = None

    def seen(self, campaign: str | None) -> None:
        """Note what has just been read as the current campaign."""
        self._store_id = self._store.get(STORE_ID)
        self._campaign = campaign

    @property
    def changed(self) -> bool:
        """Whether another tab has turned to another campaign."""
        return self._store.get(CURRENT) != self._campaign

    def point_at(self, campaign: str, again: bool) -> None:
        """Make a campaign the current one. It is written only if that is news, or is asked for `again`."""
        if campaign == self._campaign and self._store_id and not again:
            return
        if (store_id := self._store.get(STORE_ID)) is None:
            self._store.set(STORE_ID, store_id := self._store_id or campaign)
        self._store.set(CURRENT, campaign)
        self._campaign, self._store_id = campaign, store_id

    def forget(self, campaign: str) -> None:
        """See that this campaign is not the current one."""
        if self._store.get(CURRENT) == campaign:
            self._store.remove(CURRENT)
            self._campaign = None

    def was_cleared(self, folder: Folder) -> bool:
        """Whether a campaign that was stored has gone along with everything else, and not by an erase."""
        if folder.head is None or folder.text(HEAD) is not None or folder.text(SPARE) is not None:
            return False
        if self._store_id is None:
            return self._store.get(CURRENT) is None
        return self._store.get(STORE_ID) != self._store_id
