"""One viewer's kept drafts, the latest first. The tablet's are also in a note, to outlast a reload."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ui.forms.kept import Edits
from ui.forms.written import UNREADABLE, read, written
from ui.page.route import Lasts
from ui.page.sources import Notes

NOTE = "drafts"
MOST_DRAFTS = 30
LONGEST_NOTE = 200_000


class Kept(NamedTuple):
    """The draft of one screen or dialog, whose function is `name` and is loaded by taking `route`.

    `args` is JSON. `scene` is a title. `is_open` marks the dialog to come back to after a reload.
    """

    campaign: str
    key: str
    name: str
    route: str
    args: str
    subject: dict[str, str]
    title: str
    lasts: Lasts
    scene: str
    is_open: bool
    edits: Edits


class DraftStore:
    """A draft too long for the note lasts until the page is closed."""

    def __init__(self, notes: Notes | None) -> None:
        self._notes = notes
        self._drafts: list[Kept] = []
        self._text = "[]"

    def all(self) -> list[Kept]:
        """Every draft, with any that another tab has kept."""
        text = self._notes.recall(NOTE) if self._notes else None
        if text is not None and text != self._text:
            self._text, self._drafts = text, []
            with suppress(*UNREADABLE):
                self._drafts = read(json.loads(text[:LONGEST_NOTE])[:MOST_DRAFTS], list[Kept])
        return self._drafts

    def drop(self, unwanted: Callable[[Kept], bool]) -> None:
        """Forget some drafts."""
        self.replace([kept for kept in self.all() if not unwanted(kept)])

    def replace(self, drafts: list[Kept]) -> None:
        """Keep these, or the first of them."""
        if drafts == self._drafts:
            return
        self._drafts = drafts[:MOST_DRAFTS]
        if self._notes:
            parts, room = [], LONGEST_NOTE - len("[]")
            for kept in self._drafts:
                if len(part := json.dumps(written(kept), separators=(",", ":"))) < room:
                    parts.append(part)
                    room -= len(part) + 1
            self._text = f"[{','.join(parts)}]"
            self._notes.remember(NOTE, self._text)
