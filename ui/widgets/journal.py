"""Journal entries, with their dice."""

from collections.abc import Sequence

from htpy import Node, div, li, ol, span

from engine.combat.blow import GREATER_FROM, LESSER_FROM
from engine.table.journal import Entry
from ui import words
from ui.storage.autosave import Autosave
from ui.widgets.dice import dice_row, die

FRESH_LINE = ("added", "deal", "exchange-ended", "exposed", "forfeit", "bleeds", "complication-ended")
MOST_QUIET_STEPS = 25
_LAST = div("#last.last", tabindex="0", role="region", aria_label="Last step")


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
    """A line for each roll, with what came of it. Entries before any roll make a line of their own."""
    lines: list[tuple[Entry, list[str]]] = []
    for entry in entries:
        if sentence := words.sentence(entry):
            if entry.check or entry.dice or entry.kind in FRESH_LINE or not lines:
                lines.append((entry, []))
            lines[-1][1].append(sentence)
    return [
        li(class_=["entry", _outcome(entry)])[_dice(entry), span[" ".join(said)]] for entry, said in lines
    ]


def _outcome(entry: Entry) -> str | None:
    return ("success" if entry.check.succeeded else "failure") if entry.check else None


def last_panel(autosave: Autosave) -> Node:
    """The latest step that has anything to say. Its id changes with the step, so its dice tumble once."""
    for skip in range(MOST_QUIET_STEPS):
        for record in autosave.recent(1, skip):
            if lines := entry_lines(record.entries):
                return _LAST[ol(".entries", id=f"step-{record.number}")[lines]]
    return None
