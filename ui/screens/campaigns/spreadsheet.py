"""Bringing a party in from a spreadsheet, with a preview that follows what is typed."""

from htpy import Node, div, li, p, ul

from engine.party.characters import AddHeroes
from engine.refusal import Refusal
from engine.save.columns import Column, Use
from engine.save.fault import brief
from engine.save.grid import validate_length
from engine.save.spreadsheet import Layout, heroes_of, lay_out
from engine.save.text import is_guesswork, text_of
from ui.forms.drafts import Draft
from ui.forms.fields import chips_field, error_line, long_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.screens.campaigns.files import file_button
from ui.screens.campaigns.previews import sheet_card
from ui.widgets.text import hint, named, part
from ui.words.wording import counted, isolated, listed

MOST_SHOWN = 24
EXAMPLE = "Name, Strength, Sense, Heart, Agility, Sword %, Silver\nAda, 10, 12, 9, 12, 65, 250"
USES = (
    (Use.SKILL, "Skill"),
    (Use.ABILITY, "Ability in %"),
    (Use.RESOURCE, "Resource"),
    (Use.NOTHING, "Leave out"),
)
GUESSED_TEXT = Draft[str]()
GUESSED = "The file was read as Western European text. If names look wrong, save it as “CSV UTF-8”."


def _field_of(column: Column) -> str:
    return f"use.{column.heading.encode(errors='replace').hex()[:80]}"


def _layout(form: Form) -> Layout:
    layout = lay_out(text := form.raw("cells"))
    chosen = {c.index: Use(use) for c in layout.columns if (use := form.typed.get(_field_of(c)))}
    return lay_out(text, chosen) if chosen else layout


def dialog(page: Page) -> Dialog:
    """Takes cells or a file, and previews the heroes in them."""
    form = page.form
    note = "A row of headings with “Name” among them, then a hero in each row."
    attrs = {"rows": "5", "placeholder": EXAMPLE, "spellcheck": "false", "data_live": True}
    body: list[Node] = [
        long_field(form, "cells", "Paste cells from a spreadsheet", "", note, **attrs),
        file_button("Choose a CSV file", receive),
        error_line(form, "file"),
    ]
    label = "Add the heroes"
    try:
        if form.raw("cells").strip():
            layout = _layout(form)
            body += [_notes(layout, GUESSED_TEXT.get(form) == form.raw("cells")), *_doubts(form, layout)]
            heroes = heroes_of(layout)
            more = hint(f"And {len(heroes) - MOST_SHOWN} more.") if heroes[MOST_SHOWN:] else None
            body.append(
                part("Preview", div(".grid")[[sheet_card(hero) for hero in heroes[:MOST_SHOWN]]], more)
            )
            label = f"Add {counted(len(heroes), 'hero', 'heroes')}"
    except Refusal as refusal:
        if not form.error_placed:
            body.insert(1, p(".error", role="status")[refusal.message])
    return Dialog("Party from a spreadsheet", body, Primary(label, does(add)), wide=True)


def _notes(layout: Layout, guessed: bool) -> Node:
    notes = [*layout.notes[:MOST_SHOWN], *([GUESSED] if guessed else [])]
    if unused := [
        f"“{isolated(brief(c.heading))}”" for c in layout.columns if c.use is Use.NOTHING and not c.doubt
    ]:
        notes.append(f"Left out, as a sheet has no place for them: {listed(unused)}.")
    return ul(".notes.hint")[[li[note] for note in notes]] if notes else None


def _doubts(form: Form, layout: Layout) -> list[Node]:
    return [
        div(".doubt")[
            chips_field(
                form, _field_of(column), ["What is “", named(column.heading), "”?"], USES, column.use
            ),
            hint(column.doubt),
        ]
        for column in layout.columns
        if column.doubt
    ]


def receive(tap: Tap, content: bytes | Refusal, name: str) -> None:
    """Put a chosen file's text in the field."""
    try:
        if isinstance(content, Refusal):
            raise content
        validate_length(text := text_of(content))
    except Refusal as refusal:
        advice = "Save the sheet as CSV, or copy its cells and paste them."
        raise Refusal(f"{brief(name, 60)}: {refusal.message} {advice}", "file") from None
    tap.form.type("cells", text)
    GUESSED_TEXT.put(tap.form, text if is_guesswork(content) else None)


def add(tap: Tap) -> None:
    """Add the heroes in the cells to the party."""
    if not tap.form.raw("cells").strip():
        raise Refusal("Paste some cells here, or choose a file.", "cells")
    try:
        tap.play(AddHeroes(heroes_of(_layout(tap.form))))
    except Refusal as refusal:
        raise Refusal(refusal.message, "cells") from None
