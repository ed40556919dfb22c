"""Sharing a prepared scene, opponents or a character, as a link or a file."""

from htpy import div, input, label

from engine.refusal import Refusal
from engine.save.share import Shared, as_written, fragment_of, write_share
from engine.table.scene import Plan
from engine.table.view import View
from engine.table.viewer import REFEREE
from ui.actions import does
from ui.app import App
from ui.page import Dialog, Page, Primary, for_referee
from ui.screens.keeping.device import device_of, file_name
from ui.screens.keeping.previews import shared_card
from ui.widgets.buttons import text_button
from ui.widgets.text import hint

LONG_LINK = 2_000
FIELD = "share-link"


def _chosen(view: View, scene: int | None = None, opponents: int | None = None, who: int = 0) -> Shared:
    try:
        if scene is not None:
            return view.library.scenes[scene]
        return as_written(view.roster[who]) if opponents is None else view.library.opponents[opponents]
    except IndexError:
        raise Refusal("That is no longer in the library.") from None


@for_referee
def dialog(page: Page, **which: int) -> Dialog:
    """Give one of `scene` or `opponents`, an index in the library, or `who`."""
    shared = _chosen(page.view, **which)
    link = device_of(page.app).address + fragment_of(shared)
    secret = isinstance(shared, Plan) and bool(shared.risk)
    body = [
        shared_card(shared),
        div(".field")[
            label(for_=FIELD)["Link"],
            input(id=FIELD, type="url", value=link, readonly=True, data_secret=secret),
        ],
        hint("All of it travels inside the link, and nothing is sent to a server."),
        hint("The hidden risk goes with it.") if secret else None,
        hint("The link is long, and some chat apps cut long links. A file is safer.")
        if link[LONG_LINK:]
        else None,
        text_button("Save as a file", does(save_file, **which), glyph="share"),
    ]
    return Dialog("Share", body, Primary("Copy the link", does(copy_link)))


def copy_link(app: App) -> None:
    device_of(app).copy(FIELD)


def save_file(app: App, **which: int) -> None:
    shared = _chosen(app.view(REFEREE), **which)
    name = file_name(shared.title if isinstance(shared, Plan) else shared.sheet.name, ".margins.json")
    device_of(app).download(name, write_share(shared))
    app.say(f"Sent to your downloads as “{name}”.")
