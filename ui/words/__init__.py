"""Journal entries in words. Each module here has `WORDS`, which maps kinds of entry to their wording."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from engine.reflex.facts import Pick, Reveal
from engine.table.facts import Unnamed
from engine.table.journal import Entry
from ui.words.wording import Wording

MODULES = (
    "table",
    "reflex",
    "party",
    "complication",
    "sheet",
    "contest",
    "check",
    "encounter",
    "change",
    "library",
)
_UNKNOWN = Wording(Unnamed, "a step", "Something happened that this version cannot describe.")


@cache
def wording(kind: str) -> Wording[Any] | None:
    for module in MODULES:
        known: dict[str, Wording[Any]] = import_module(f"ui.words.{module}").WORDS
        if kind in known:
            return known[kind]
    return None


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
        return found.step(entry) if name else found.tell(entry)
    return _UNKNOWN.step(entry) if name else _UNKNOWN.tell(entry)


def shows_cards(entries: Sequence[Entry]) -> bool:
    return any(entry.tells(Reveal, Pick) for entry in entries)
