"""All the campaigns on this device."""

from collections import Counter
from typing import NamedTuple

from engine.save.version import Newer
from ui.storage.erasing import is_erased
from ui.storage.folder import CAMPAIGNS, DELETED, HEAD, SPARE, Damaged, Folder, read_head
from ui.storage.store import Store, StoreError


class Listed(NamedTuple):
    """A `headless` one is what is left of a first save that never finished, or of grave damage."""

    id: str
    name: str = ""
    step: int = 0
    played_at: int = 0
    exported_at: int = 0
    deleted: bool = False
    damaged: bool = False
    newer: bool = False
    headless: bool = False


def stored_campaigns(store: Store) -> list[Listed]:
    """The last played comes first."""
    ids = {key.split("/")[1] for key in store.keys() if key.startswith(CAMPAIGNS)}  # noqa: SIM118
    folders = (Folder(store, id) for id in ids)
    return sorted(
        (_describe(folder) for folder in folders if not is_erased(folder)), key=lambda c: (-c.played_at, c.id)
    )


def _describe(folder: Folder) -> Listed:
    deleted = folder.text(DELETED) is not None
    for key in (HEAD, SPARE):
        try:
            head = read_head(folder.text(key))
        except Newer:
            return Listed(folder.id, deleted=deleted, newer=True)
        except Damaged:
            continue
        about = head["name"], head["step"], head["played"], head["exported"][0]
        return Listed(folder.id, *about, deleted=deleted, damaged=key == SPARE)
    headless = folder.text(HEAD) is None and folder.text(SPARE) is None
    return Listed(folder.id, deleted=deleted, damaged=True, headless=headless)


def free_name(store: Store, name: str) -> str:
    """The name, with a number added if another campaign has it."""
    try:
        taken = {found.name for found in stored_campaigns(store) if not found.deleted}
    except StoreError:
        return name
    numbered = (f"{name[:200]} ({number})" for number in range(2, len(taken) + 2))
    return next(free for free in (name, *numbered) if free not in taken)


def sizes(store: Store) -> Counter[str]:
    """Characters stored, by campaign. The page's own notes count under the empty id."""
    found: Counter[str] = Counter()
    for key in store.keys():  # noqa: SIM118
        found[key.split("/")[1] if key.startswith(CAMPAIGNS) else ""] += len(key) + len(store.get(key) or "")
    return found
