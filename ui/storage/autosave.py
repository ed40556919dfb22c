"""Keeps the open campaign: every step is saved before it is shown, and newer play is never overwritten."""

import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from engine.play import Played
from engine.refusal import Refusal
from engine.save.record import Record
from engine.save.version import Newer
from engine.table import Table, new_table
from ui.storage.campaign import Campaign
from ui.storage.folder import CAMPAIGNS, DELETED, HEAD, SPARE, Damaged, Folder
from ui.storage.listing import stored_campaigns
from ui.storage.store import Store, StoreError, StoreFull

__all__ = ["Autosave", "Record", "Trouble"]

CURRENT = "current"
FIRST_NAME = "My campaign"
SMALL_NOTE = 100


class Trouble(Enum):
    FULL = auto()
    BLOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()


class Unopened(NamedTuple):
    """A stored campaign that cannot be put on the table. `good_step` is that of its last good copy."""

    id: str
    trouble: Trouble
    good_step: int | None = None


class Autosave:
    """Every tab has the same campaign open. A new one is not stored until something happens in it.

    `unsaved` says why the store is behind the table. An `unopened` campaign is left as it is, and play
    goes into another beside it. `followed` and `forked` tell what another tab has made this one do.
    """

    def __init__(self, store: Store, fresh_seed: Callable[[], str], now: Callable[[], int]) -> None:
        self.store, self.now, self._fresh_seed = store, now, fresh_seed
        self.unsaved: Trouble | None = None
        self.unopened: Unopened | None = None
        self.followed = self.forked = False
        self._current: str | None = None
        self._exported_table: Table | None = None
        self._behind = self._wiped = False
        self.campaign = self.begin(FIRST_NAME)
        try:
            self._open_current()
        except StoreError:
            self.unsaved = Trouble.BLOCKED

    @property
    def table(self) -> Table:
        return self.campaign.table

    @property
    def step(self) -> int:
        return self.campaign.history.step

    @property
    def name(self) -> str:
        return self.campaign.name

    @property
    def to_undo(self) -> Record | None:
        history = self.campaign.history
        return history.record(history.step) if history.step > history.floor else None

    @property
    def to_redo(self) -> Record | None:
        history = self.campaign.history
        return history.record(history.step + 1) if history.step < history.top else None

    def recent(self, count: int, skip: int = 0) -> list[Record]:
        """The last `count` steps before the newest `skip`, oldest first."""
        last = self.step - skip
        return [self.campaign.history.record(n) for n in range(max(last - count, 0) + 1, last + 1)]

    def record(self, played: Played) -> None:
        self._change(lambda: self.campaign.record(played, self.now()))

    def undo(self) -> None:
        self._change(lambda: self.campaign.undo())

    def redo(self) -> None:
        self._change(lambda: self.campaign.redo())

    def rename(self, name: str) -> None:
        self._change(lambda: setattr(self.campaign, "name", name))

    def mark_exported(self, other: Campaign | None = None) -> None:
        if other:
            other.exported = (self.now(), other.history.step)
            with suppress(StoreError):
                other.save()
        elif not self.catch_up() and not self._wiped and (self.campaign.folder.head or self._behind):
            self.campaign.exported = (self.now(), self.step)
            self._exported_table = self.table
            self._save()

    def _change(self, change: Callable[[], None]) -> None:
        if self.catch_up():
            raise Refusal("Play has moved on in another tab. This one has caught up: look, then try again.")
        if self._wiped:
            self._carry_on_as(self.name)
        change()
        self.followed = False
        self._save()

    def begin(self, name: str, table: Table | None = None, journal: Iterable[Any] = ()) -> Campaign:
        """A campaign that is not yet stored or open."""
        seed = self._fresh_seed()
        number = zlib.crc32(f"{seed}/{self.now()}".encode())
        with suppress(StoreError):
            while any(Folder(self.store, f"{number:08x}").text(key) for key in (HEAD, SPARE)):
                number += 1
        campaign = Campaign.begun(
            Folder(self.store, f"{number:08x}"), name, table or new_table(seed), journal
        )
        campaign.played_at = self.now()
        return campaign

    def turn_to(self, campaign: Campaign) -> None:
        """Put another campaign on the table, storing it if it is new."""
        self._validate_may_leave()
        self.campaign, self.unopened = campaign, None
        self.followed = self.forked = self._wiped = False
        self._save()

    def switch(self, id: str) -> bool:
        """Open a stored campaign. If that cannot be done, `unopened` says why."""
        found = self.read(id)
        if isinstance(found, Unopened):
            self.unopened = found
            return False
        self.turn_to(found)
        return True

    def recover(self, id: str) -> None:
        """Open the last good copy of a damaged campaign as a new one."""
        try:
            good = Campaign.opened(Folder(self.store, id))
        except Damaged:
            raise Refusal("That campaign has no good copy left.") from None
        self.turn_to(self.begin(good.name, good.table, good.history.journal()))

    def delete(self, id: str) -> None:
        """Mark a campaign as deleted. If it is open, the last played of the others takes its place."""
        if id == self.campaign.folder.id:
            self._validate_may_leave()
        self.store.set(Folder(self.store, id).prefix + DELETED, "")
        self._let_go_of(id)

    def erase(self, id: str) -> None:
        Folder(self.store, id).erase()
        self._let_go_of(id)
        self.retry()

    def _let_go_of(self, id: str) -> None:
        if self.store.get(CURRENT) == id:
            self.store.remove(CURRENT)
            self._current = None
        if self.unopened and self.unopened.id == id:
            self.unopened = None
        if id == self.campaign.folder.id:
            self.campaign, self._behind = self.begin(FIRST_NAME), False
            self._open_current()

    def _validate_may_leave(self) -> None:
        self.retry()
        if self.would_lose_play:
            raise Refusal("The open campaign is not saved. Export it first, so that its play is not lost.")

    @property
    def at_risk(self) -> bool:
        """Whether there is play that exists only in this tab."""
        return self._behind

    @property
    def would_lose_play(self) -> bool:
        return self._behind and self.step > 0 and self.table is not self._exported_table

    def catch_up(self) -> bool:
        """Take up what another tab has saved. True if that changed what is on the table."""
        try:
            overtaken = self.campaign.folder.overtaken
            if self._behind:
                if overtaken:
                    # Each tab has play that the other lacks, so ours becomes a campaign of its own.
                    self._carry_on_as(f"{self.name[:80]} (other tab)")
                    self.forked = True
                return False
            if not overtaken and self.store.get(CURRENT) == self._current:
                return False
            self._wiped = overtaken and not self.store.get(CURRENT) and not self.campaign.folder.names()
            if self._wiped:
                # The browser has cleared its storage, and this tab holds all that is left.
                return False
            before = (self.campaign.folder.id, self.step, self.table)
            self._open_current()
        except StoreError:
            return False
        moved = before != (self.campaign.folder.id, self.step, self.table)
        self.followed = (self.followed or moved) and not self.unopened
        return moved

    def retry(self) -> None:
        if self._behind:
            self.catch_up()
            self._save()

    def _carry_on_as(self, name: str) -> None:
        self.campaign = self.begin(name, self.table, self.campaign.history.journal())
        self._current, self._wiped = None, False

    def read(self, id: str) -> Campaign | Unopened:
        try:
            campaign = Campaign.opened(Folder(self.store, id))
        except Newer:
            return Unopened(id, Trouble.NEWER)
        except Damaged:
            return Unopened(id, Trouble.DAMAGED)
        return Unopened(id, Trouble.DAMAGED, campaign.history.step) if campaign.patched_up else campaign

    def _open_current(self) -> None:
        current = self.store.get(CURRENT)
        wanted = current if current and self._is_stored(current) else self._any_campaign()
        found = self.read(wanted) if wanted else None
        if isinstance(found, Campaign):
            self.campaign = found
        elif self.campaign.folder.head:
            self.campaign = self.begin(FIRST_NAME)
        self.unopened = found if isinstance(found, Unopened) else None
        self._current, self.unsaved = current, None

    def _is_stored(self, campaign: str) -> bool:
        folder = Folder(self.store, campaign)
        return folder.text(HEAD) is not None or bool(folder.names())

    def _any_campaign(self) -> str | None:
        """The note of which campaign is open may be lost, or may never have been written."""
        return next(
            (found.id for found in stored_campaigns(self.store) if not (found.deleted or found.headless)),
            None,
        )

    def _save(self) -> None:
        self._behind = True
        try:
            try:
                self._write()
            except StoreFull:
                self._make_room()
                self._write()
        except StoreError as error:
            self.unsaved = Trouble.FULL if isinstance(error, StoreFull) else Trouble.BLOCKED
        else:
            self.unsaved, self._behind = None, False

    def _write(self) -> None:
        self.campaign.save()
        if self._current != self.campaign.folder.id:
            self.store.set(CURRENT, self.campaign.folder.id)
            self._current = self.campaign.folder.id

    def _make_room(self) -> None:
        for key in self.store.keys():  # noqa: SIM118
            if not key.startswith(CAMPAIGNS) and len(self.store.get(key) or "") > SMALL_NOTE:
                self.store.remove(key)

    def remember(self, key: str, text: str) -> None:
        """Keep a note for this device, if there is room. An old note never outlives a failed new one."""
        with suppress(StoreError):
            try:
                if self._behind and len(text) > SMALL_NOTE:
                    raise StoreFull(key)
                self.store.set(key, text)
            except StoreFull:
                self.store.remove(key)

    def recall(self, key: str) -> str | None:
        try:
            return self.store.get(key)
        except StoreError:
            return None
