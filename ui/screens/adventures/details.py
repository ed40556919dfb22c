"""The editor of all of an adventure but its scenes."""

from htpy import div

from engine.adventure.editing import EditAdventure
from engine.ids import AdventureId
from ui.forms.fields import long_field, text_field
from ui.page import Page, Primary, Screen, Tap
from ui.page.actions import CANCEL, does
from ui.page.secrets import for_referee
from ui.screens.adventures.parts import adventure_in, leave_editor
from ui.screens.preparing.common import holdings_folds, read_holdings
from ui.screens.preparing.groups import group_fields, groups
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, panel


@for_referee
def screen(page: Page, adventure: AdventureId) -> Screen:
    """Its title, notes, clocks and cast."""
    form, (written, _) = page.form, adventure_in(page.view, adventure)
    about = panel(
        "The adventure",
        text_field(form, "title", "Title", written.title),
        long_field(form, "summary", "Summary", written.summary, rows=2),
        long_field(
            form, "notes", "Private notes", written.notes, "They take Markdown.", rows=9, data_secret=True
        ),
        holdings_folds(form, written.resources, "Resources", "They last from its first scene to its last."),
    )
    cast = panel(
        "The cast",
        hint("Write them once. A change here reaches every scene that they are in."),
        group_fields(page, "opponents", written.opponents),
    )
    form.title = form.as_typed("title").strip() or written.title
    dock = button_row(text_button("Cancel", CANCEL, "quiet"))
    return Screen(
        written.title,
        div(".columns")[about, cast],
        Primary("Save", does(save, adventure)),
        dock,
        "Details and cast",
    )


def save(tap: Tap, adventure: AdventureId) -> None:
    """Save it, if it was changed, and leave."""
    form, (old, _) = tap.form, adventure_in(tap.referee_view(), adventure)
    texts = form.text("title"), form.text("summary"), form.text("notes")
    edit = EditAdventure(adventure, *texts, groups(form, "opponents").items(), read_holdings(form))
    if edit != EditAdventure(adventure, old.title, old.summary, old.notes, old.opponents, old.resources):
        tap.play(edit)
    leave_editor(tap, adventure)
