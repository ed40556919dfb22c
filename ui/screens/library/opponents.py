"""The editor of reusable opponents."""

from htpy import div

from engine.adventure.library import SaveOpponents
from engine.table.roster import Opponents
from ui.forms.drafts import Draft
from ui.page import Page, Primary, Screen, Tap
from ui.page.actions import CANCEL, does
from ui.page.secrets import for_referee
from ui.screens.library.editor import leave, opened, place_now
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.screens.preparing.groups import BLANK
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, panel

OPENED = Draft[Opponents](subject=True)


@for_referee
def screen(page: Page, place: int | None = None) -> Screen:
    """The editor of the opponents at `place` in the library, or of new ones."""
    opponents = opened(page.form, OPENED, page.view.library.opponents, place, BLANK)
    body = panel(
        "Opponents",
        hint("A name is enough. A scene takes its own copy, so changes here never alter one."),
        opponents_fields(page.form, opponents, page.view.settings.games),
    )
    title = "New opponents" if place is None else opponents.title
    page.form.title = page.form.as_typed("name").strip() or title
    return Screen(
        title,
        div(".editor.single")[body],
        Primary("Save", does(save, place=place)),
        button_row(text_button("Cancel", CANCEL, "quiet")),
        "Library",
    )


def save(tap: Tap, place: int | None) -> None:
    """Save the opponents and leave."""
    opponents, kept = read_opponents(tap.form), tap.referee_view().library.opponents
    place = place_now(OPENED.get(tap.form), kept, place)
    if place is None or kept[place] != opponents:
        tap.play(SaveOpponents(opponents, place))
    leave(tap)
