"""Journal entries, with their dice."""

from collections.abc import Sequence

from htpy import Node, div, li, ol, span
from markupsafe import Markup

from engine.attack.blow import GREATER_FROM, LESSER_FROM
from engine.journal import Entry
from ui import words
from ui.storage.keeper import Record
from ui.widgets import rendered
from ui.widgets.dice import dice_row, die


def _dice(entry: Entry) -> Node:
    if entry.kind == "effect":
        looks = [
            ("blank", "lesser", "greater")[(d.face >= LESSER_FROM) + (d.face >= GREATER_FROM)]
            for d in entry.dice
        ]
        return span(".dice")[[die(d.sides, d.face, look) for d, look in zip(entry.dice, looks, strict=True)]]
    if entry.check:
        return span(".dice")[[die(6, face) for face in entry.check.dice]]
    return dice_row(entry.dice) if entry.dice else None


def entry_lines(entries: Sequence[Entry]) -> list[Node]:
    return [
        li(class_=["entry", ("success" if entry.check.succeeded else "failure") if entry.check else None])[
            _dice(entry), span[sentence]
        ]
        for entry in entries
        if (sentence := words.sentence(entry))
    ]


def last_panel(records: Sequence[Record]) -> Markup:
    """The latest step that has anything to say. Its id changes with the step, so its dice tumble once."""
    for record in reversed(records):
        if lines := entry_lines(record.entries):
            return rendered(
                div("#last.last", tabindex="0", role="region", aria_label="Last step")[
                    ol(".entries", id=f"step-{record.number}")[lines]
                ]
            )
    return Markup()
