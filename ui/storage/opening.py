"""Which stored campaign to open, and why one cannot be."""

import zlib
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from engine.save.version import Newer
from ui.storage.campaign import Campaign
from ui.storage.erasing import is_erased
from ui.storage.folder import DELETED, HEAD, SPARE, Damaged, Folder
from ui.storage.listing import stored_campaigns
from ui.storage.store import Store, StoreError


class Trouble(Enum):
    """Why a campaign is not saved, or not opened."""

    FULL = auto()
    BLOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()


class Unopened(NamedTuple):
    """A stored campaign that cannot be put on the table. `good_step` is that of its last good copy."""

    id: str
    trouble: Trouble
    good_step: int | None = None


def read_stored(store: Store, id: str) -> Campaign | Unopened:
    """A stored campaign, or why it cannot be opened. Nothing is written."""
    try:
        campaign = Campaign.opened(Folder(store, id))
    except Newer:
        return Unopened(id, Trouble.NEWER)
    except Damaged:
        return Unopened(id, Trouble.DAMAGED)
    return Unopened(id, Trouble.DAMAGED, campaign.history.step) if campaign.patched_up else campaign


def id_to_open(store: Store, current: str | None) -> str | None:
    """The current campaign. If that has gone, or the note of it is lost, the last played of the others."""
    if current and exists(folder := Folder(store, current)) and folder.text(DELETED) is None:
        return current
    return next(
        (found.id for found in stored_campaigns(store) if not (found.deleted or found.headless)), None
    )


def exists(folder: Folder) -> bool:
    """Whether any of this campaign is stored, and not erased."""
    return bool(folder.names()) if folder.text(HEAD) is None else not is_erased(folder)


def unused_folder(store: Store, seed: str) -> Folder:
    """A folder for a new campaign, with an id that no stored one has."""
    number = zlib.crc32(seed.encode())
    with suppress(StoreError):
        while any(Folder(store, f"{number:08x}").text(key) for key in (HEAD, SPARE)):
            number += 1
    return Folder(store, f"{number:08x}")
