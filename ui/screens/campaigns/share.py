"""Sharing a prepared scene, opponents or a character, as a link or a file."""

from htpy import div, input, label

from engine.ids import CharacterId
from engine.refusal import Refusal
from engine.save.share import Shared, as_written, fragment_of, write_share
from engine.table.scene import Plan
from engine.table.view import View
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.screens.campaigns.files import file_name
from ui.screens.campaigns.previews import shared_card
from ui.widgets.buttons import text_button
from ui.widgets.text import hint

LONG_LINK = 2_000
FIELD = "share-link"


def _chosen(view: View, scene: int | None, opponents: int | None, who: CharacterId | None) -> Shared:
    try:
        if scene is not None:
            return view.library.scenes[scene]
        return view.library.opponents[opponents or 0] if who is None else as_written(view.roster[who])
    except IndexError:
        raise Refusal("That is no longer in the library.") from None


@for_referee
def dialog(
    page: Page, scene: int | None = None, opponents: int | None = None, who: CharacterId | None = None
) -> Dialog:
    """Give one of `scene` or `opponents`, an index in the library, or `who`."""
    shared = _chosen(page.view, scene, opponents, who)
    link = page.device.address + fragment_of(shared)
    secret = bool(shared.risk if isinstance(shared, Plan) else shared.sheet.private_notes)
    body = [
        shared_card(shared),
        div(".field")[
            label(for_=FIELD)["Link"],
            input(id=FIELD, type="url", value=link, readonly=True, data_secret=secret),
        ],
        hint("All of it travels inside the link, and nothing is sent to a server."),
        hint("The hidden risk goes with it." if isinstance(shared, Plan) else "The private notes go with it.")
        if secret
        else None,
        hint("The link is long, and some chat apps cut long links. A file is safer.")
        if link[LONG_LINK:]
        else None,
        text_button("Save as a file", does(save_file, scene, opponents, who), glyph="share"),
    ]
    return Dialog("Share", body, Primary("Copy the link", does(copy_link)))


def copy_link(tap: Tap) -> None:
    """Put the link on the clipboard."""
    tap.device.copy(FIELD)


def save_file(
    tap: Tap, scene: int | None = None, opponents: int | None = None, who: CharacterId | None = None
) -> None:
    """Download the share as a file."""
    shared = _chosen(tap.referee_view(), scene, opponents, who)
    name = file_name(shared.title if isinstance(shared, Plan) else shared.sheet.name, ".margins.json")
    tap.device.download(name, write_share(shared))
    tap.say(f"Sent to your downloads as “{name}”.")
