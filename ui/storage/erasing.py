"""Erasing a campaign for good, in such a way that one cut short is still an erase."""

from contextlib import suppress

from engine.save.version import Newer
from ui.storage.folder import CAMPAIGNS, HEAD, Damaged, Folder, read_head
from ui.storage.store import Store, StoreFull

# Either takes the place of the head. A tab of the format 1 release takes it for a newer save.
_ERASING = '{"version":2,"erased":"soon"}'
# This one stays. Finding nothing, such a tab would think storage cleared, and save the campaign again.
_ERASED = '{"version":2,"erased":true}'


def is_erased(folder: Folder) -> bool:
    """Whether this campaign has been erased, though some of its keys may be left."""
    return folder.text(HEAD) in (_ERASING, _ERASED)


def erase(folder: Folder) -> None:
    """Remove a campaign's keys. The first write settles it, and needs no room, being shorter than a head."""
    if not is_erased(folder):
        with suppress(StoreFull):  # It has no whole head, and so reads as damaged already.
            folder.store.set(folder.prefix + HEAD, _ERASED if _began_in_format_1(folder) else _ERASING)
    for name in folder.names():
        if name != HEAD:
            folder.store.remove(folder.prefix + name)
    if folder.text(HEAD) != _ERASED:
        folder.store.remove(folder.prefix + HEAD)


def finish_erasing(store: Store) -> None:
    """Go on with any erase that was cut short."""
    for key in store.keys():  # noqa: SIM118
        if key.endswith(f"/{HEAD}") and key.startswith(CAMPAIGNS):
            folder = Folder(store, key.split("/")[1])
            if is_erased(folder):
                erase(folder)


def _began_in_format_1(folder: Folder) -> bool:
    try:
        head = read_head(folder.text(HEAD))
    except (Damaged, Newer):
        return False
    return head["version"] == 1 or "upgraded" in head
