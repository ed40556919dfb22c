"""What the screens of an adventure share."""

from engine.ids import AdventureId
from engine.save.fault import brief
from engine.scenes.story.scene import StoryPlan
from engine.table.adventure import Adventure, AdventureScene, Bookmark
from engine.table.table import place_of
from engine.table.view import View
from ui.page import Tap, routes
from ui.words.wording import isolated


def adventure_in(view: View, adventure: AdventureId) -> tuple[Adventure, Bookmark]:
    """An adventure in the referee's view, and where play has got to in it, or a refusal."""
    place = place_of(view.bookmarks, adventure)
    return view.adventures[place], view.bookmarks[place]


def leave_editor(tap: Tap, adventure: AdventureId) -> None:
    """Back to the running order, with no draft left."""
    tap.discard()
    tap.back()
    tap.go(routes.running_order, adventure)


def leads(adventure: Adventure, scene: AdventureScene) -> list[str]:
    """Where a scene leads by name, as in "failure → 5"."""
    paths = scene.plan.paths if isinstance(scene.plan, StoryPlan) else ()
    links = [
        ("success", scene.success),
        ("failure", scene.failure),
        *((f"“{brief(p.text)}”", p.to) for p in paths),
    ]
    return [
        f"{isolated(when)} → {adventure.place(to) + 1 if to else 'the end'}"
        for when, to in links
        if to is not None
    ]
