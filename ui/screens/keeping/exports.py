"""Handing a campaign over as a file."""

from ui.app import App
from ui.screens.keeping.device import device_of, file_name
from ui.screens.keeping.wording import stamp
from ui.storage.arrivals import copied, exported
from ui.storage.campaign import Campaign
from ui.storage.folder import Folder


def _hand_over(app: App, title: str, content: bytes) -> None:
    name = file_name(title, f" {stamp(app.autosave.now())}.margins.json")
    device_of(app).download(name, content)
    app.say(f"Sent to your downloads as “{name}”.")


def export(app: App, id: str = "") -> None:
    """The open campaign, saved or not, or else another by its id."""
    autosave = app.autosave
    autosave.catch_up()
    if id in ("", autosave.campaign.folder.id):
        _hand_over(app, autosave.name, exported(autosave.campaign))
        autosave.mark_exported()
    elif isinstance(found := autosave.read(id), Campaign):
        _hand_over(app, found.name, exported(found))
        autosave.mark_exported(found)
    else:
        download_as_stored(app, id)


def download_as_stored(app: App, id: str) -> None:
    _hand_over(app, "Unread campaign", copied(Folder(app.autosave.store, id)))
