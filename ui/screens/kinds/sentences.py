"""Journal entries in words. Each table of wording is imported when an entry first needs it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from engine.reflex.facts import Pick, Reveal
from engine.table.facts import Unnamed
from engine.table.journal import UNNUMBERED, Entry
from engine.table.scene import Kind
from ui.screens.kinds.lookup import ui_of
from ui.words.wording import Wording

_UNKNOWN = Wording(Unnamed, "a step", "Something happened that this version cannot describe.")


def wordings() -> Iterator[Mapping[str, Wording[Any]]]:
    """Every table of wording, the most used first."""
    from ui.words import table

    yield table.WORDS
    from ui.words import reflex

    yield reflex.WORDS
    from ui.words import party

    yield party.WORDS
    from ui.words import sheet

    yield sheet.WORDS
    # The encounter's comes last, since it imports the encounter's rules.
    for kind in sorted(Kind, key=lambda kind: (kind is not Kind.COMPLICATION, kind is Kind.ENCOUNTER)):
        yield ui_of(kind).wordings()
    from ui.words import change, library

    yield from (change.WORDS, library.WORDS)
    from ui.words import evening, rolls, upkeep

    yield from (rolls.WORDS, upkeep.WORDS, evening.WORDS)


@cache
def wording(kind: str) -> Wording[Any] | None:
    """How one kind of entry is worded."""
    return next((known[kind] for known in wordings() if kind in known), None)


def sentence(entry: Entry) -> str:
    """What happened, as plain text; empty for an entry that only names a step."""
    return _said(entry, name=False)


def step_name(entries: Sequence[Entry]) -> str:
    """What undo calls a step, as in "Undo Ada’s roll"."""
    return _said(entries[0], name=True) if entries else _UNKNOWN.step(Entry(""))


def _said(entry: Entry, name: bool) -> str:
    found = wording(entry.kind) or _UNKNOWN
    # An imported journal can hold an entry whose facts are not those of its kind.
    with suppress(LookupError, ValueError, TypeError, AttributeError):
        if UNNUMBERED in entry.facts:
            from ui.words import hidden

            if not name and (own := hidden.own_sentence(entry)):
                return own
            entry = hidden.with_unknowns(entry)
        return found.step(entry) if name else found.tell(entry)
    return _UNKNOWN.step(entry) if name else _UNKNOWN.tell(entry)


def shows_cards(entries: Sequence[Entry]) -> bool:
    """Whether someone saw a card in this step."""
    return any(entry.tells(Reveal, Pick) for entry in entries)
