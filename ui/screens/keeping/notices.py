"""Banners under the top bar about whether play is safe. They are drawn at every tap, and are seldom there."""

from typing import TYPE_CHECKING

from htpy import Node, aside, b, div, p

from ui.actions import does, goes, opens
from ui.screens.keeping.device import device_of
from ui.storage.autosave import Autosave, Trouble, Unopened
from ui.widgets.buttons import icon_button, text_button
from ui.widgets.icons import icon

if TYPE_CHECKING:
    from ui.app import App

STEPS_BEFORE_A_REMINDER = 60
CAMPAIGNS = goes("ui.screens.keeping.campaigns:screen")
EXPORT = does("ui.screens.keeping.exports:export")
IMPORT = opens("ui.screens.keeping.imports:dialog")


def notices(app: "App") -> Node:
    autosave = app.autosave
    shown = [
        notice
        for notice in (
            autosave.unsaved and _unsaved(autosave.unsaved),
            autosave.unopened and _unopened(autosave.unopened),
            autosave.campaign.history.damaged and _journal_damaged(autosave),
            (autosave.forked or autosave.followed) and _other_tab(autosave.forked),
        )
        if notice
    ]
    if not shown and app.at_table and (advice := _home_screen(app) or _reminder(autosave)):
        shown = [advice]
    return aside("#notices.notices", aria_label="Notices")[shown] if shown else None


def _banner(
    name: str, title: str, text: str, *buttons: Node, grave: bool = False, lasting: bool = False
) -> Node:
    return div(f"#notice-{name}", class_=["banner", {"warning": grave}])[
        icon("warning") if grave else None,
        p(role="alert" if grave else "status")[b[title], " ", text],
        div(".buttons")[
            buttons, None if lasting else icon_button("close", "Dismiss", does(dismiss, name=name))
        ],
    ]


def _unsaved(trouble: Trouble) -> Node:
    full = trouble is Trouble.FULL
    return _banner(
        "unsaved",
        "Not saved.",
        f"Storage is {'full' if full else 'blocked'}. Play on, but export before you close this page.",
        text_button("Export campaign", EXPORT, "strong"),
        text_button("Make room", CAMPAIGNS, "quiet") if full else None,
        grave=True,
        lasting=True,
    )


def _download(label: str, campaign: str) -> Node:
    return text_button(label, does("ui.screens.keeping.exports:download_as_stored", id=campaign))


def _unopened(unopened: Unopened) -> Node:
    if unopened.trouble is Trouble.NEWER:
        title = "Your campaign was saved by a newer version of Margins."
        text = "It is left untouched. Go online and reload to update, and it will open."
        return _banner("unopened", title, text, _download("Download it", unopened.id), grave=True)
    recover = does("ui.screens.keeping.campaigns:recover", id=unopened.id)
    good = unopened.good_step is not None
    copy = f"Its last good copy is at step {unopened.good_step:,}." if good else "No good copy of it is left."
    return _banner(
        "unopened",
        "Your saved campaign is damaged.",
        f"It is kept as it is, and new play goes into another. {copy}",
        text_button("Open the last good copy", recover, "strong")
        if good
        else text_button("Import a file", IMPORT),
        _download("Download the damaged save", unopened.id),
        grave=True,
    )


def _journal_damaged(autosave: Autosave) -> Node:
    if autosave.campaign.history.damage_known:
        return None
    download = _download("Download the damaged save", autosave.campaign.folder.id)
    text = "The table is whole, but some steps cannot be read or undone."
    return _banner("journal", "Part of the saved journal is damaged.", text, download, grave=True)


def _other_tab(forked: bool) -> Node:
    if forked:
        text = "This tab’s unsaved play is now a campaign of its own, so neither is lost."
        return _banner(
            "tab", "Another tab played on too.", text, text_button("Campaigns", CAMPAIGNS, "quiet")
        )
    return _banner("tab", "Following another tab.", "You can play on in either.")


def _home_screen(app: "App") -> Node:
    if not device_of(app).installed or app.autosave.campaign.folder.head or app.autosave.recall("welcomed"):
        return None
    text = "To bring a campaign from the browser, export it there and import it here."
    title = "A Home Screen app can start with its own empty storage."
    return _banner("home", title, text, text_button("Import", IMPORT, "quiet"))


def _reminder(autosave: Autosave) -> Node:
    """Only between scenes."""
    unexported = autosave.step - autosave.campaign.exported[1]
    if unexported < STEPS_BEFORE_A_REMINDER or autosave.table.scene is not None:
        return None
    campaign, _, step = (autosave.recall("reminded") or "").partition(" ")
    put_off = campaign == autosave.campaign.folder.id and step.isdecimal()
    if put_off and autosave.step - int(step) < STEPS_BEFORE_A_REMINDER:
        return None
    since = "since your last export" if autosave.campaign.exported[0] else "and no export yet"
    text = f"{unexported:,} steps {since}. A browser can clear its storage, and a file is safe from that."
    return _banner("reminder", "Time for a copy?", text, text_button("Export now", EXPORT, "quiet"))


def dismiss(app: "App", name: str) -> None:
    autosave = app.autosave
    match name:
        case "unopened":
            autosave.unopened = None
        case "journal":
            autosave.campaign.history.damage_known = True
        case "tab":
            autosave.followed = autosave.forked = False
        case "home":
            autosave.remember("welcomed", "yes")
        case "reminder":
            autosave.remember("reminded", f"{autosave.campaign.folder.id} {autosave.step}")
