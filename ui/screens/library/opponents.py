"""The editor of reusable opponents."""

from htpy import div

from engine.adventure.library import SaveOpponents
from ui.actions import BACK, does
from ui.app import App
from ui.page import Page, Primary, Screen, for_referee
from ui.screens.library.editor import leave, opened, place_now
from ui.screens.library.groups import BLANK
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, panel


@for_referee
def screen(page: Page, place: int | None = None) -> Screen:
    opponents = opened(page.form, page.view.library.opponents, place, BLANK)
    body = panel(
        "Opponents",
        hint("A name is enough. A scene takes its own copy, so changes here never alter one."),
        opponents_fields(page.form, opponents, page.view.settings.games),
    )
    return Screen(
        "New opponents" if place is None else opponents.title,
        div(".editor.single")[body],
        Primary("Save", does(save, place=place)),
        button_row(text_button("Cancel", BACK, "quiet")),
        "Library",
    )


def save(app: App, place: int | None) -> None:
    opponents, shelf = read_opponents(app.form), app.table.library.opponents
    place = place_now(app.form, shelf, place)
    if place is None or shelf[place] != opponents:
        app.play(SaveOpponents(opponents, place))
    leave(app)
