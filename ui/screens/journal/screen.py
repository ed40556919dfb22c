"""The journal, newest first, a page at a time."""

from htpy import Node, div, li, ol, span

from engine.save.record import Record
from engine.table.facts import SceneStarted
from ui.forms.drafts import Draft
from ui.page import Page, Primary, Screen, Tap
from ui.page.actions import TO_TABLE, does
from ui.page.sources import Journal
from ui.screens.journal.files import buttons
from ui.widgets.buttons import button_row, text_button
from ui.widgets.journal import entry_lines
from ui.widgets.text import hint

STEPS_A_PAGE = 60
SKIPPED = Draft[int](kept=False)


def screen(page: Page) -> Screen:
    """One page of steps."""
    skip = SKIPPED.get(page.form) or 0
    records = page.journal.recent(STEPS_A_PAGE, skip)
    steps = [step for record in reversed(records) if (step := _step(page.journal, record))]
    older = bool(page.journal.recent(1, skip + STEPS_A_PAGE))
    body = div(".journal")[
        button_row(text_button("Newer", does(turn_to, skip=max(skip - STEPS_A_PAGE, 0)))) if skip else None,
        ol[steps] if steps else hint("Nothing has happened yet."),
        button_row(text_button("Older", does(turn_to, skip=skip + STEPS_A_PAGE))) if older else None,
    ]
    return Screen(
        "Journal", body, Primary("Back to the table", TO_TABLE), buttons(page.journal), "Newest first"
    )


def _step(journal: Journal, record: Record) -> Node:
    lines = entry_lines(record.entries, journal.sentence)
    opening = record.entries[0].tells(SceneStarted) if lines else False
    return (
        li(class_={"opening": opening})[span(".hint")[str(record.number)], ol(".entries")[lines]]
        if lines
        else None
    )


def turn_to(tap: Tap, skip: int) -> None:
    """Show the page that follows the newest `skip` steps."""
    SKIPPED.put(tap.form, skip)
