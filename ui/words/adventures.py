"""Words for prepared scenes, and for how they came out."""

from engine.table.adventure import Bookmark
from engine.table.scene import Plan, Result
from engine.table.view import View
from ui.words.wording import counted, isolated

RESULTS = {Result.SUCCESS: "Success", Result.FAILURE: "Failure", Result.NEITHER: "Played"}


def title_of(plan: Plan) -> str:
    """What to call a scene, even one with no title."""
    return plan.title or f"Untitled {plan.kind}"


def next_label(view: View) -> str:
    """For the button that leads on in the adventure. Only the referee's own screen names the scene."""
    for bookmark, adventure in zip(view.bookmarks, view.adventures, strict=True):
        if view.adventure and bookmark.id == view.adventure.id and bookmark.next:
            return f"Next: {isolated(title_of(adventure.scene(bookmark.next).plan))}"
    return "Next scene"


def progress(bookmark: Bookmark) -> str:
    """As in "8 scenes" or "3 of 8 scenes played"."""
    scenes = counted(bookmark.size, "scene")
    if bookmark.done:
        return f"{scenes}, played to the end"
    return f"{len(bookmark.results)} of {scenes} played" if bookmark.begun else scenes


def words_of(plan: Plan) -> str:
    """All that a search of the library reads of a scene."""
    return "\n".join((title_of(plan), plan.kind, plan.summary, plan.text, plan.notes, plan.risk))
