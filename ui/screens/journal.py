"""The journal, newest first, a page at a time."""

from htpy import Node, div, li, ol, span

from engine.save.record import Record
from ui.actions import TO_TABLE, does
from ui.app import App
from ui.page import Page, Primary, Screen
from ui.screens.keeping.journal_files import buttons
from ui.widgets.buttons import button_row, text_button
from ui.widgets.journal import entry_lines
from ui.widgets.text import hint

STEPS_A_PAGE = 60


def screen(page: Page) -> Screen:
    skip = page.form.draft or 0
    records = page.app.autosave.recent(STEPS_A_PAGE, skip)
    steps = [step for record in reversed(records) if (step := _step(record))]
    older = bool(page.app.autosave.recent(1, skip + STEPS_A_PAGE))
    body = div(".journal")[
        button_row(text_button("Newer", does(turn_to, skip=max(skip - STEPS_A_PAGE, 0)))) if skip else None,
        ol[steps] if steps else hint("Nothing has happened yet."),
        button_row(text_button("Older", does(turn_to, skip=skip + STEPS_A_PAGE))) if older else None,
    ]
    return Screen("Journal", body, Primary("Back to the table", TO_TABLE), buttons(page.app), "Newest first")


def _step(record: Record) -> Node:
    lines = entry_lines(record.entries)
    opening = record.entries[0].kind == "scene-started" if lines else False
    return (
        li(class_={"opening": opening})[span(".hint")[str(record.number)], ol(".entries")[lines]]
        if lines
        else None
    )


def turn_to(app: App, skip: int) -> None:
    app.form.draft = skip
