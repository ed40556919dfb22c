"""All the campaigns on this device."""

from dataclasses import dataclass

from engine.save.version import Newer
from ui.storage.campaign import read_head
from ui.storage.folder import CAMPAIGNS, HEAD, SPARE, Damaged, Folder
from ui.storage.store import Store

DELETED = "deleted"


@dataclass(frozen=True)
class Shelved:
    id: str
    name: str = ""
    step: int = 0
    played_at: int = 0
    exported_at: int = 0
    deleted: bool = False
    damaged: bool = False
    newer: bool = False


def shelved(store: Store) -> list[Shelved]:
    """The last played comes first."""
    keys = [key.split("/") for key in store.keys() if key.startswith(CAMPAIGNS)]  # noqa: SIM118
    ids = {key[1] for key in keys if key[-1] in (HEAD, SPARE)}
    return sorted((_describe(Folder(store, id)) for id in ids), key=lambda c: (-c.played_at, c.id))


def _describe(folder: Folder) -> Shelved:
    deleted = folder.text(DELETED) is not None
    for key in (HEAD, SPARE):
        try:
            head = read_head(folder.text(key))
        except Newer:
            return Shelved(folder.id, deleted=deleted, newer=True)
        except Damaged:
            continue
        about = head["name"], head["step"], head["played"], head["exported"][0]
        return Shelved(folder.id, *about, deleted=deleted, damaged=key == SPARE)
    return Shelved(folder.id, deleted=deleted, damaged=True)
