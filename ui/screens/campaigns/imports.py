"""Bringing in a file, a link or pasted text: first what it holds, then one tap to add it."""

import re

from htpy import Node, div, h3, p

from engine.adventure.keeping import AddAdventure
from engine.adventure.library import SaveOpponents, SavePlan
from engine.party.characters import AddGroup, AddHeroes
from engine.refusal import Refusal
from engine.save.fault import brief
from engine.save.share import Shared, is_link
from engine.save.text import text_of
from engine.table.adventure import Adventure
from engine.table.roster import Hero, Opponents
from engine.table.scene import Plan
from ui.forms.drafts import Draft
from ui.forms.fields import error_line, long_field
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does
from ui.page.sources import ArrivedCampaign
from ui.screens.campaigns.files import file_button
from ui.screens.campaigns.listing import show_table
from ui.screens.campaigns.previews import campaign_card, shared_card
from ui.widgets.buttons import text_button
from ui.widgets.text import hint
from ui.words.wording import isolated

ARRIVED = Draft[ArrivedCampaign | Shared](kept=False)


def dialog(page: Page) -> Dialog:
    """Asks for a file or text, and then shows what it holds."""
    form, arrived = page.form, ARRIVED.get(page.form)
    if isinstance(arrived, ArrivedCampaign):
        body = [
            campaign_card(arrived),
            hint("It is added beside your other campaigns, and replaces none."),
        ]
        return Dialog("Import a campaign", body, Primary("Add and open", does(add_campaign)))
    if arrived is not None:
        return _shared(arrived)
    refused = error_line(form, "file")
    body = [
        div(".refused")[h3["Nothing was imported"], refused] if refused else None,
        p["Bring in a campaign, something shared, stat blocks, a spreadsheet, a Foundry actor or notes."],
        file_button("Choose a file", receive),
        long_field(form, "pasted", "Or paste a file’s text, or a link", rows="6", spellcheck="false"),
    ]
    return Dialog("Import", body, Primary("Read the text", does(read_pasted)))


def _shared(shared: Shared) -> Dialog:
    other: Node = None
    if isinstance(shared, Opponents):
        other = text_button("Add to the campaign’s opponents instead", does(add_shared, to_library=False))
    title = "scene" if isinstance(shared, Plan) else "hero" if isinstance(shared, Hero) else "opponent"
    title = "adventure" if isinstance(shared, Adventure) else title
    label = "Add to the party" if isinstance(shared, Hero) else "Add to the library"
    return Dialog(f"A shared {title}", [shared_card(shared), other], Primary(label, does(add_shared)))


def _is_characters(text: str) -> bool:
    """Whether it is for the box that reads stat blocks, and is neither a link nor a Margins file."""
    if re.match(r'\s*(?:\{(?![{|])|\[\s*[\[\]{"\d])', text):
        return '"margins-' not in text and '"characteristics"' in text.lower()
    return bool(text.strip()) and not is_link(text)


def receive(tap: Tap, content: bytes | str | Refusal, name: str) -> None:
    """`content` is a refusal if the file could not even be read."""
    tap.open(dialog)
    try:
        if isinstance(content, Refusal):
            raise content
        if not _is_characters(text := text_of(content)):
            ARRIVED.put(tap.form, tap.campaigns.read(text))
            return
    except Refusal as refusal:
        raise Refusal(f"{brief(name, 60)}: {refusal.message}", "file") from None
    _hand_on(tap, content, text, name)


def _hand_on(tap: Tap, content: bytes | str, text: str, name: str) -> None:
    """Markdown that holds no character is an adventure's notes."""
    try:
        tap.call(routes.receive_characters, content, name)
    except Refusal:
        if not re.search(r"^#{1,6} *\w", text, re.MULTILINE):
            raise
        tap.call(routes.receive_notes, content, name)


def read_pasted(tap: Tap) -> None:
    """Read the pasted text, and show what it holds."""
    form = tap.form
    if not form.raw("pasted").strip():
        raise Refusal("Paste some text here, or choose a file.", "pasted")
    try:
        if _is_characters(text := text_of(form.raw("pasted"))):
            _hand_on(tap, text, text, "The text")
        else:
            ARRIVED.put(form, tap.campaigns.read(text))
    except Refusal as refusal:
        raise Refusal(refusal.message, "pasted") from None


def add_campaign(tap: Tap) -> None:
    """Store the campaign that was read, and open it."""
    if isinstance(campaign := ARRIVED.get(tap.form), ArrivedCampaign):
        campaign.add()
        show_table(tap)


def add_shared(tap: Tap, to_library: bool = True) -> None:
    """Add the hero, opponents, scene or adventure that was read."""
    shared = ARRIVED.get(tap.form)
    if shared is None or isinstance(shared, ArrivedCampaign):
        raise Refusal("There is nothing to add.")
    if isinstance(shared, Hero):
        tap.play(AddHeroes((shared,)))
        name, where = shared.sheet.name, "in the party"
    elif isinstance(shared, Opponents):
        tap.play(SaveOpponents(shared) if to_library else AddGroup(shared))
        name, where = shared.title, "in the library" if to_library else "among the campaign’s opponents"
    elif isinstance(shared, Adventure):
        tap.play(AddAdventure(shared))
        name, where = shared.title, "in the library"
    else:
        tap.play(SavePlan(shared))
        name, where = shared.title or f"Untitled {shared.kind}", "in the library"
    tap.say(f"“{isolated(brief(name, 80))}” is now {where}.")
