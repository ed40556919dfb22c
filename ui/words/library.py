"""Entries about the library. They name a step for undo, and tell the table nothing."""

from ui.words.wording import Wording

WORDS = {
    "plan-saved": Wording(lambda e: f"{'adding' if e.facts['new'] else 'editing'} a prepared scene"),
    "plan-removed": Wording("deleting a prepared scene"),
    "opponents-saved": Wording(lambda e: f"{'adding' if e.facts['new'] else 'editing'} library opponents"),
    "opponents-removed": Wording("deleting library opponents"),
}
