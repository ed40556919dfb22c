"""Whatever is brought in as a file, a link or pasted text. Reading it changes nothing."""

from typing import Any

from engine.save.codec import decode
from engine.save.document import (
    SHARE,
    STORAGE,
    as_bytes,
    open_document,
    read_campaign,
    validate_fields,
    write_campaign,
    written,
)
from engine.save.fault import Fault, at
from engine.save.share import Shared, is_link, read_share, text_in_link
from engine.save.text import text_of, validate_depth
from engine.save.version import VERSION
from ui.storage.autosave import Autosave
from ui.storage.campaign import Campaign
from ui.storage.folder import Damaged, Folder
from ui.storage.store import MemoryStore


def read_arrival(autosave: Autosave, raw: bytes | str) -> Campaign | Shared:
    """A campaign that is not stored yet, or something shared. Raises a refusal that names place and cause."""
    text = text_of(raw)
    document = open_document(text_in_link(text) if is_link(text) else text)
    if document["format"] == SHARE:
        return read_share(document)
    if document["format"] == STORAGE:
        document = _from_storage(document)
    contents = read_campaign(document)
    return autosave.begin(contents.name, contents.table, contents.journal)


def exported(campaign: Campaign) -> bytes:
    """A campaign as a file."""
    return write_campaign(campaign.name, campaign.table, campaign.history.journal())


def copied(folder: Folder) -> bytes:
    """A campaign's keys just as they are stored, whether or not they can be read."""
    keys = {name: folder.text(name) for name in sorted(folder.names())}
    return as_bytes(written({"format": STORAGE, "version": VERSION, "keys": keys}, indent=1))


def _from_storage(document: dict[str, Any]) -> dict[str, Any]:
    """A copy of a campaign's keys, made without Python. It then passes the same checks as any file."""
    validate_fields(document, "keys")
    folder = Folder(MemoryStore(), "rescued")
    with at("keys"):
        for key, text in decode(document["keys"], dict[str, str]).items():
            try:
                validate_depth(text)
            except Fault:
                continue
            folder.store.set(folder.prefix + key, text)
    try:
        return open_document(exported(Campaign.opened(folder)).decode())
    except (Damaged, LookupError, TypeError):
        raise Fault("It is a copy of a damaged save, and holds no whole table.", "keys") from None
