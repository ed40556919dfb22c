"""The campaigns on this device: open, rename, delete and bring back."""

from collections.abc import Iterator
from contextlib import contextmanager

from htpy import Node, div, h2, h3, li, p, rect, svg, ul

from engine.limits import named as validate_named
from engine.refusal import Refusal
from ui.actions import TO_TABLE, does, opens
from ui.app import App
from ui.page import Dialog, Page, Primary, Screen
from ui.screens.keeping.device import device_of
from ui.screens.keeping.notices import IMPORT
from ui.screens.keeping.wording import last_export, size, when
from ui.storage.campaign import Campaign
from ui.storage.folder import DELETED, Folder
from ui.storage.listing import Listed, sizes, stored_campaigns
from ui.storage.store import StoreError, StoreFull
from ui.widgets.buttons import button_row, text_button
from ui.widgets.fields import text_field
from ui.widgets.text import badge, hint, named, panel
from ui.words.wording import counted

USUAL_QUOTA = 5_242_880
EXPORT = "ui.screens.keeping.exports:export"


@contextmanager
def _storage() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        state = "full" if isinstance(error, StoreFull) else "blocked"
        raise Refusal(f"That cannot be done while the browser’s storage is {state}.") from None


def screen(page: Page) -> Screen:
    autosave = page.app.autosave
    try:
        stored, used = stored_campaigns(autosave.store), dict(sizes(autosave.store))
    except StoreError:
        stored, used = [], {}
    held = autosave.campaign
    own = Listed(held.folder.id, held.name, autosave.step, held.played_at, held.exported[0])
    others = [found for found in stored if found.id != own.id]

    def shelf(campaigns: list[Listed]) -> Node:
        cards = [_card(found, found is own, used.get(found.id, 0), autosave.now()) for found in campaigns]
        return ul(".grid.campaigns")[cards]

    deleted = [found for found in others if found.deleted]
    body = [
        shelf([own, *(found for found in others if not found.deleted)]),
        panel("Deleted", hint("These stay until you erase them."), shelf(deleted)) if deleted else None,
        _storage_panel(sum(used.values()), device_of(page.app).persistent),
    ]
    dock = button_row(
        text_button("New campaign", opens(new_dialog), glyph="plus"),
        text_button("Import", IMPORT, glyph="scroll"),
    )
    return Screen("Campaigns", body, Primary("Back to the table", TO_TABLE), dock)


def _title(found: Listed) -> str:
    return found.name or ("From a newer version" if found.newer else "Unreadable campaign")


def _card(found: Listed, is_open: bool, used: int, now: int) -> Node:
    facts = [counted(found.step, "step"), f"played {when(found.played_at, now)}"] if found.name else []
    return li(class_=["campaign", {"open": is_open}], id=f"campaign-{found.id}")[
        div(".campaign-name")[
            (h3 if found.deleted else h2)[named(_title(found))],
            badge("On the table", "accent", "tick") if is_open else None,
            badge("Damaged", "bad", "warning") if found.damaged else None,
        ],
        hint(" · ".join([*facts, size(used)])),
        hint(last_export(found.exported_at, now)) if found.name else None,
        button_row(*_buttons(found, is_open, bool(used))),
    ]


def _buttons(found: Listed, is_open: bool, is_stored: bool) -> Iterator[Node]:
    def button(label: str, action: dict[str, str], look: str = "quiet") -> Node:
        return text_button(label, action, look, aria_label=f"{label}: {_title(found)[:80]}")

    if found.deleted:
        yield button("Bring back", does(restore, id=found.id), "strong")
        yield button("Erase", opens(erase_dialog, id=found.id), "danger")
        return
    if not is_open:
        yield button("Open", does(switch, id=found.id), "strong")
    if not (found.damaged or found.newer):
        yield button("Rename", opens(rename_dialog, id=found.id, name=found.name))
    yield button("Export", does(EXPORT, id=found.id))
    if is_stored:
        yield button("Delete", does(delete, id=found.id))


def _storage_panel(used: int, persistent: bool) -> Node:
    promise = (
        "This browser has agreed to keep it, unless you clear the site’s data."
        if persistent
        else "This browser has not promised to keep it, and Safari may clear a site unvisited for a week."
    )
    return panel(
        "Storage",
        svg(".storage-used", aria_hidden="true")[
            rect(width=f"{100 * used / USUAL_QUOTA:.1f}%", height="100%")
        ],
        p[f"{size(used)} used, of the 5 MB or so that browsers allow. {promise} Export now and then."],
        hint(
            "An app added to the Home Screen can start with its own empty storage. "
            "Export a campaign here first, then import it there."
        ),
    )


def new_dialog(page: Page) -> Dialog:
    body = [
        text_field(page.form, "name", "Name", autofocus=True),
        hint("The open campaign stays on this device."),
    ]
    return Dialog("New campaign", body, Primary("Start the campaign", does(begin)))


def _typed_name(app: App) -> str:
    validate_named(name := app.form.text("name"), "A campaign")
    return name


def show_table(app: App) -> None:
    """After another campaign has been put on it."""
    app.screens[0].form.clear()
    app.to_table()
    app.say(f"“{app.autosave.name[:80]}” is on the table.")


def begin(app: App) -> None:
    app.autosave.turn_to(app.autosave.begin(_typed_name(app)))
    show_table(app)


def switch(app: App, id: str) -> None:
    with _storage():
        if app.autosave.switch(id):
            show_table(app)


def recover(app: App, id: str) -> None:
    with _storage():
        app.autosave.recover(id)
    show_table(app)


def rename_dialog(page: Page, id: str, name: str) -> Dialog:
    field = text_field(page.form, "name", "Name", name, autofocus=True)
    return Dialog("Rename the campaign", field, Primary("Rename", does(rename, id=id)))


def rename(app: App, id: str) -> None:
    name, autosave = _typed_name(app), app.autosave
    if id == autosave.campaign.folder.id:
        autosave.rename(name)
    else:
        with _storage():
            if not isinstance(found := autosave.read(id), Campaign):
                raise Refusal("That campaign cannot be read, so it is left as it is.", "name")
            found.name = name
            found.save()
    app.close()


def delete(app: App, id: str) -> None:
    with _storage():
        try:
            app.autosave.delete(id)
        except StoreFull:
            app.open(erase_dialog, id=id)
        else:
            app.say("Deleted. You can bring it back from the list below.")


def restore(app: App, id: str) -> None:
    with _storage():
        app.autosave.store.remove(Folder(app.autosave.store, id).prefix + DELETED)
    app.say("It is back among your campaigns.")


def erase_dialog(page: Page, id: str) -> Dialog:
    with _storage():
        found = next((found for found in stored_campaigns(page.app.autosave.store) if found.id == id), None)
    if found is None:
        raise Refusal("That campaign has gone.")
    body: list[Node] = [
        p["Erasing “", named(_title(found)), "” frees its storage, and cannot be taken back."],
        text_button("Export it first", does(EXPORT, id=id), glyph="share"),
    ]
    return Dialog("Erase for good?", body, Primary("Erase for good", does(erase, id=id)))


def erase(app: App, id: str) -> None:
    with _storage():
        app.autosave.erase(id)
    app.close()
    app.say("Erased.")
