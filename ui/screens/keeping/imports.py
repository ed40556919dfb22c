"""Bringing in a file, a link or pasted text: first what it holds, then one tap to add it."""

from htpy import Node, div, h3, p

from engine.adventure.library import SaveOpponents, SavePlan
from engine.party.characters import AddGroup, AddHeroes
from engine.refusal import Refusal
from engine.save.fault import brief
from engine.save.share import Shared
from engine.table.roster import Hero, Opponents
from engine.table.scene import Plan
from ui.actions import does
from ui.app import App
from ui.page import Dialog, Page, Primary
from ui.screens.keeping.campaigns import show_table
from ui.screens.keeping.menu import file_button
from ui.screens.keeping.previews import campaign_card, shared_card
from ui.storage.arrivals import read_arrival
from ui.storage.campaign import Campaign
from ui.storage.listing import free_name
from ui.widgets.buttons import text_button
from ui.widgets.fields import error_line, long_field
from ui.widgets.text import hint


def dialog(page: Page) -> Dialog:
    form = page.form
    if isinstance(form.draft, Campaign):
        body = [
            campaign_card(form.draft),
            hint("It is added beside your other campaigns, and replaces none."),
        ]
        return Dialog("Import a campaign", body, Primary("Add and open", does(add_campaign)))
    if form.draft is not None:
        return _shared(form.draft)
    refused = error_line(form, "file")
    body = [
        div(".refused")[h3["Nothing was imported"], refused] if refused else None,
        p["Bring in a campaign, or a scene or character that someone has shared."],
        file_button("Choose a file", f"{__name__}:receive"),
        long_field(form, "pasted", "Or paste a file’s text, or a link", rows="6", spellcheck="false"),
    ]
    return Dialog("Import", body, Primary("Read the text", does(read_pasted)))


def _shared(shared: Shared) -> Dialog:
    other: Node = None
    if isinstance(shared, Opponents):
        other = text_button("Add to the campaign’s opponents instead", does(add_shared, to_library=False))
    title = "scene" if isinstance(shared, Plan) else "hero" if isinstance(shared, Hero) else "opponent"
    label = "Add to the party" if isinstance(shared, Hero) else "Add to the library"
    return Dialog(f"A shared {title}", [shared_card(shared), other], Primary(label, does(add_shared)))


def receive(app: App, content: bytes | str | Refusal, name: str) -> None:
    """`content` is a refusal if the file could not even be read."""
    app.open(dialog)
    try:
        if isinstance(content, Refusal):
            raise content
        app.form.draft = read_arrival(app.autosave, content)
    except Refusal as refusal:
        raise Refusal(f"{brief(name, 60)}: {refusal.message}", "file") from None


def read_pasted(app: App) -> None:
    if not app.form.raw("pasted").strip():
        raise Refusal("Paste some text here, or choose a file.", "pasted")
    try:
        app.form.draft = read_arrival(app.autosave, app.form.raw("pasted"))
    except Refusal as refusal:
        raise Refusal(refusal.message, "pasted") from None


def add_campaign(app: App) -> None:
    campaign: Campaign = app.form.draft
    campaign.name = free_name(app.autosave.store, campaign.name)
    app.autosave.turn_to(campaign)
    # The file that it came from is as good as an export.
    app.autosave.mark_exported()
    show_table(app)


def add_shared(app: App, to_library: bool = True) -> None:
    shared: Shared = app.form.draft
    if isinstance(shared, Hero):
        app.play(AddHeroes((shared,)))
    elif isinstance(shared, Opponents):
        app.play(SaveOpponents(shared) if to_library else AddGroup(shared))
    else:
        app.play(SavePlan(shared))
    app.say(app.announcement)
