"""Entries about the library. They name a step for undo, and tell the table nothing."""

from engine.adventure import facts
from ui.words.wording import Wording, by_tag

WORDS = by_tag(
    Wording(facts.PlanSaved, lambda e: f"{'adding' if e.new else 'editing'} a prepared scene"),
    Wording(facts.PlanRemoved, "deleting a prepared scene"),
    Wording(facts.OpponentsSaved, lambda e: f"{'adding' if e.new else 'editing'} library opponents"),
    Wording(facts.OpponentsRemoved, "deleting library opponents"),
)
