"""Entries about the library. They tell the table nothing of what has not been played."""

from engine.adventure import facts
from ui.words.wording import Wording, by_tag

_EDITS = {
    facts.ADDED: "adding an adventure",
    facts.EDITED: "editing an adventure",
    facts.DELETED: "deleting an adventure",
    facts.PUT_AWAY: "putting the adventure away",
    facts.RESET: "starting an adventure again",
    facts.SCENES_ADDED: "adding to an adventure",
    facts.SCENE_EDITED: "editing a prepared scene",
    facts.SCENE_DELETED: "deleting a prepared scene",
    facts.MOVED: "moving a prepared scene",
    facts.MARKED: "the change in the running order",
}

WORDS = by_tag(
    Wording(facts.AdventureEdited, lambda e: _EDITS.get(e.how, _EDITS[facts.EDITED])),
    Wording(facts.AdventureStarted, lambda e: f"starting “{e.title}”", lambda e: f"“{e.title}” begins."),
    Wording(facts.AdventureEnded, lambda e: f"ending “{e.title}”", lambda e: f"“{e.title}” is over."),
    Wording(facts.PlanSaved, lambda e: f"{'adding' if e.new else 'editing'} a prepared scene"),
    Wording(facts.PlanRemoved, "deleting a prepared scene"),
    Wording(facts.OpponentsSaved, lambda e: f"{'adding' if e.new else 'editing'} library opponents"),
    Wording(facts.OpponentsRemoved, "deleting library opponents"),
)
