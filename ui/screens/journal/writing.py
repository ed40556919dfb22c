"""The referee's own lines in the journal."""

from engine.adventure.evening import WriteInJournal
from ui.forms.fields import long_field, tick_field
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.widgets.text import hint


def dialog(page: Page) -> Dialog:
    """A note, and who may read it."""
    form = page.form
    body = [
        long_field(form, "note", "The note", rows=6, autofocus=True),
        tick_field(form, "private", "Only the referee reads it"),
        hint(
            "It stays out of the recap." if form.flag("private") else "It goes into the evening’s recap too."
        ),
    ]
    return Dialog("Write in the journal", body, Primary("Write it", does(write)))


def write(tap: Tap) -> None:
    """Add the note to the journal."""
    tap.play(WriteInJournal(tap.form.text("note"), tap.form.flag("private")))
    tap.say("Written in the journal.")
