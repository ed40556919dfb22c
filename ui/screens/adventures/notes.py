"""Scenes from pasted notes, for an adventure or for a new one."""

from contextlib import suppress

from htpy import Node, div, li, ol

from engine.adventure.editing import AddScenes, with_scenes
from engine.adventure.keeping import AddAdventure
from engine.adventure.notes import Notes, read_notes
from engine.ids import AdventureId
from engine.refusal import Refusal
from engine.save.fault import brief
from engine.save.text import text_of
from engine.scenes.story.scene import StoryPlan
from engine.table.adventure import Adventure
from ui.forms.fields import error_line, long_field, text_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.screens.campaigns.files import file_button
from ui.widgets.text import hint, named, part
from ui.words.wording import counted

TEXT, USUAL_TITLE, MOST_LISTED = "written", "A new adventure", 12
EXAMPLE = "## The ford\n> Read this aloud.\nThe rest is for you alone.\n\n## The mill"


def _read(form: Form) -> Notes:
    if not form.raw(TEXT).strip():
        return Notes("", "", ())
    try:
        return read_notes(form.raw(TEXT))
    except Refusal as refusal:
        raise Refusal(refusal.message, TEXT) from None


@for_referee
def dialog(page: Page, adventure: AdventureId | None = None) -> Dialog:
    """The notes, and the scenes that they would make."""
    form, notes = page.form, Notes("", "", ())
    how = (
        "Each heading becomes a story scene. Lines that start with > are read aloud, and the rest is private."
    )
    text = long_field(
        form, TEXT, "Your notes, in Markdown", note=how, rows=10, placeholder=EXAMPLE, data_live=True
    )
    with suppress(Refusal):
        notes = _read(form)
    body = [
        None
        if adventure
        else text_field(form, "title", "Title", placeholder=brief(notes.title, 80) or USUAL_TITLE),
        text,
        div[file_button("Choose a file", receive), error_line(form, "file")],
        _preview(notes),
    ]
    label = f"Add {counted(len(notes.scenes), 'scene')}" if adventure else "Make the adventure"
    return Dialog(
        "Paste notes" if adventure else "New adventure", body, Primary(label, does(add, adventure)), wide=True
    )


def _preview(notes: Notes) -> Node:
    more = len(notes.scenes) - MOST_LISTED
    titles = ol[[li[named(brief(plan.title, 80))] for plan in notes.scenes[:MOST_LISTED]]]
    rest = hint(f"And {more} more.") if more > 0 else None
    return part(counted(len(notes.scenes), "scene"), titles, rest) if notes.scenes else None


def receive(tap: Tap, content: bytes | str | Refusal, name: str) -> None:
    """Put a file's text in the box, and open that unless it is open."""
    try:
        if isinstance(content, Refusal):
            raise content
        read_notes(text := text_of(content))
    except Refusal as refusal:
        raise Refusal(f"{brief(name, 60)}: {refusal.message}", "file") from None
    if not (tap.dialog and tap.dialog.target is routes.paste_notes):
        tap.open(routes.paste_notes)
    tap.form.type(TEXT, text)


def add(tap: Tap, adventure: AdventureId | None) -> None:
    """Add the scenes. What stands above the first heading is the adventure's notes, or else a scene too."""
    notes = _read(tap.form)
    if adventure is None:
        new = Adventure(tap.form.text("title") or notes.title or USUAL_TITLE, notes=notes.notes)
        tap.play(AddAdventure(with_scenes(new, notes.scenes)))
        tap.go(routes.running_order, tap.referee_view().bookmarks[-1].id)
        return
    if not notes.scenes:
        raise Refusal("Paste some notes first.", TEXT)
    opening = [StoryPlan(title=notes.title or "Opening notes", notes=notes.notes)] * bool(notes.notes)
    tap.play(AddScenes(adventure, (*opening, *notes.scenes)))
