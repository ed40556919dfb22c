"""Journal entries, with their dice."""

from collections.abc import Callable, Sequence

from htpy import Node, li, span

from engine.combat.blow import GREATER_FROM, LESSER_FROM
from engine.combat.facts import Effect
from engine.party.facts import Added
from engine.reflex.facts import Bleeds, Deal, ExchangeEnded, Forfeit
from engine.scenes.complication.facts import Ended, Exposed
from engine.table.journal import UNNUMBERED, Entry, SecretEntry
from ui.widgets.dice import dice_row, die

FRESH_LINE = (Added, Deal, ExchangeEnded, Exposed, Forfeit, Bleeds, Ended)


def _dice(entry: Entry) -> Node:
    if entry.tells(Effect):
        looks = [
            ("blank", "lesser", "greater")[(d.face >= LESSER_FROM) + (d.face >= GREATER_FROM)]
            for d in entry.dice
        ]
        return span(".dice")[[die(d.sides, d.face, look) for d, look in zip(entry.dice, looks, strict=True)]]
    if entry.check:
        return span(".dice")[[die(6, face) for face in entry.check.dice]]
    return dice_row(entry.dice) if entry.dice else None


def _is_unseen_roll(entry: Entry) -> bool:
    return UNNUMBERED in entry.facts and ("rolled_skill" in entry.facts or "successes" in entry.facts)


def entry_lines(entries: Sequence[Entry], tell: Callable[[Entry], str]) -> list[Node]:
    """A line for each roll, with what came of it. Entries before any roll make a line of their own."""
    lines: list[tuple[Entry, list[str]]] = []
    for entry in entries:
        if sentence := tell(entry):
            if (
                entry.check
                or _is_unseen_roll(entry)
                or entry.dice
                or entry.tells(*FRESH_LINE)
                or not lines
                or type(entry) is not type(lines[-1][0])
            ):
                lines.append((entry, []))
            lines[-1][1].append(sentence)
    return [
        li(class_=["entry", _outcome(entry)], data_secret=isinstance(entry, SecretEntry))[
            _dice(entry), span[" ".join(said)]
        ]
        for entry, said in lines
    ]


def _outcome(entry: Entry) -> str | None:
    return ("success" if entry.check.succeeded else "failure") if entry.check else None
