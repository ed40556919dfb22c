"""The campaigns on this device: open, rename, delete and bring back."""

from collections.abc import Iterator

from htpy import Node, div, h2, h3, li, p, rect, svg, ul

from engine.limits import named as validate_named
from engine.refusal import Refusal
from ui.forms.fields import text_field
from ui.page import Dialog, Page, Primary, Screen, Tap, routes
from ui.page.actions import TO_TABLE, does, opens
from ui.page.sources import StoredCampaign
from ui.screens.campaigns.notices import IMPORT
from ui.screens.campaigns.wording import last_export, size, when
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import badge, hint, named, panel
from ui.words.wording import counted

USUAL_QUOTA = 5_242_880


def screen(page: Page) -> Screen:
    """Every campaign, and how much storage is used."""
    (own, *others), used = page.campaigns.listing()

    def grid(campaigns: list[StoredCampaign]) -> Node:
        cards = [_card(found, found is own, page.notes.now()) for found in campaigns]
        return ul(".grid.campaigns")[cards]

    deleted = [found for found in others if found.deleted]
    body = [
        grid([own, *(found for found in others if not found.deleted)]),
        panel("Deleted", hint("These stay until you erase them."), grid(deleted)) if deleted else None,
        _storage_panel(used, page.device.persistent),
    ]
    dock = button_row(
        text_button("New campaign", opens(new_dialog), glyph="plus"),
        text_button("Import", IMPORT, glyph="scroll"),
    )
    return Screen("Campaigns", body, Primary("Back to the table", TO_TABLE), dock)


def _title(found: StoredCampaign) -> str:
    return found.name or ("From a newer version" if found.newer else "Unreadable campaign")


def _card(found: StoredCampaign, is_open: bool, now: int) -> Node:
    facts = [counted(found.step, "step"), f"played {when(found.played_at, now)}"] if found.name else []
    return li(class_=["campaign", {"open": is_open}], id=f"campaign-{found.id}")[
        div(".campaign-name")[
            (h3 if found.deleted else h2)[named(_title(found))],
            badge("On the table", "accent", "tick") if is_open else None,
            badge("Damaged", "bad", "warning") if found.damaged else None,
        ],
        hint(" · ".join([*facts, size(found.size)])),
        hint(last_export(found.exported_at, now)) if found.name else None,
        button_row(*_buttons(found, is_open, bool(found.size))),
    ]


def _buttons(found: StoredCampaign, is_open: bool, is_stored: bool) -> Iterator[Node]:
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
    yield button("Export", does(routes.export_campaign, id=found.id))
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
    """Asks for a new campaign's name."""
    body = [
        text_field(page.form, "name", "Name", autofocus=True),
        hint("The open campaign stays on this device."),
    ]
    return Dialog("New campaign", body, Primary("Start the campaign", does(begin)))


def _typed_name(tap: Tap) -> str:
    validate_named(name := tap.form.text("name"), "A campaign")
    return name


def show_table(tap: Tap) -> None:
    """After another campaign has been put on it."""
    tap.to_table()
    tap.say(f"“{tap.journal.campaign_name[:80]}” is on the table.")


def begin(tap: Tap) -> None:
    """Start a campaign with the typed name."""
    tap.campaigns.begin(_typed_name(tap))
    show_table(tap)


def switch(tap: Tap, id: str) -> None:
    """Put a stored campaign on the table."""
    if tap.campaigns.open(id):
        show_table(tap)


def recover(tap: Tap, id: str) -> None:
    """Open the last good copy of a damaged campaign."""
    tap.campaigns.recover(id)
    show_table(tap)


def rename_dialog(page: Page, id: str, name: str) -> Dialog:
    """Asks for a campaign's new name."""
    field = text_field(page.form, "name", "Name", name, autofocus=True)
    return Dialog("Rename the campaign", field, Primary("Rename", does(rename, id=id)))


def rename(tap: Tap, id: str) -> None:
    """Give a campaign the typed name."""
    tap.campaigns.rename(id, _typed_name(tap))
    tap.close()


def delete(tap: Tap, id: str) -> None:
    """With no room even to mark it as deleted, erasing it is offered."""
    if tap.campaigns.delete(id):
        tap.say("Deleted. You can bring it back from the list below.")
    else:
        tap.open(erase_dialog, id=id)


def restore(tap: Tap, id: str) -> None:
    """Bring a deleted campaign back."""
    tap.campaigns.restore(id)
    tap.say("It is back among your campaigns.")


def erase_dialog(page: Page, id: str) -> Dialog:
    """Asks first, since erasing cannot be undone."""
    stored, _ = page.campaigns.listing()
    found = next((found for found in stored if found.id == id and found.size), None)
    if found is None:
        raise Refusal("That campaign has gone.")
    body: list[Node] = [
        p["Erasing “", named(_title(found)), "” frees its storage, and cannot be taken back."],
        text_button("Export it first", does(routes.export_campaign, id=id), glyph="share"),
    ]
    return Dialog("Erase for good?", body, Primary("Erase for good", does(erase, id=id)))


def erase(tap: Tap, id: str) -> None:
    """Erase a campaign for good."""
    tap.campaigns.erase(id)
    tap.close()
    tap.say("Erased.")
