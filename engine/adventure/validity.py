"""How big an adventure may be, and what must hold of one."""

from collections.abc import Iterator

from engine.ids import SceneId
from engine.limits import HIGHEST_AMOUNT, distinct, named, short_enough, within
from engine.refusal import Refusal
from engine.resource import validate_resources
from engine.scenes.lifecycle import validate_plan
from engine.scenes.story.scene import StoryPlan
from engine.table import Table
from engine.table.adventure import END, Adventure, AdventureScene, Bookmark
from engine.table.roster import validate_opponents

MOST_ADVENTURES = 100
MOST_SCENES = 100


def links_of(listed: AdventureScene) -> Iterator[SceneId]:
    """Every scene that one can lead to by name."""
    paths = listed.plan.paths if isinstance(listed.plan, StoryPlan) else ()
    yield from (to for to in (listed.success, listed.failure, *(path.to for path in paths)) if to)


def validate_size(size: int) -> None:
    """Refuse more scenes than an adventure holds."""
    if size > MOST_SCENES:
        raise Refusal(f"An adventure holds at most {MOST_SCENES} scenes, and this would make {size:,}.")


def validate_adventure(adventure: Adventure, old: Adventure | None = None) -> None:
    """Refuse one that could not be played. Plans that it shares with `old` are not read again."""
    named(adventure.title, "An adventure", "title")
    short_enough(adventure.summary, "The summary", "summary")
    short_enough(adventure.notes, "The notes", "notes")
    validate_size(len(adventure.order))
    within(adventure.last_id, 0, HIGHEST_AMOUNT, "The last id")
    validate_resources(adventure.resources)
    for opponents in adventure.opponents:
        validate_opponents(opponents)
    distinct((opponents.id for opponents in adventure.opponents), "in the cast", "opponents")
    ids, cast = [listed.id for listed in adventure.order], {some.id for some in adventure.opponents}
    known = set(map(id, old.order)) if old and old.opponents == adventure.opponents else set()
    for place, listed in enumerate(adventure.order, 1):
        within(listed.id, 1, adventure.last_id, f"The id of scene {place}")
        if ids.count(listed.id) > 1:
            raise Refusal(f"Two scenes have the id {listed.id}.")
        if lost := [to for to in links_of(listed) if to not in ids]:
            raise Refusal(f"Scene {place} leads to the id {lost[0]}, which no scene has.")
        if listed.plan.opponents or any(some.who not in cast for some in listed.cast):
            raise Refusal(f"Scene {place} has opponents who are not in the adventure’s cast.")
        if id(listed) not in known:
            validate_plan(adventure.plan(listed.id))


def validate_bookmarks(table: Table) -> None:
    """Refuse a stored table whose place in its adventures does not match them."""
    bookmarks, adventures = table.bookmarks, table.adventures
    if len(bookmarks) != len(adventures) or len({bookmark.id for bookmark in bookmarks}) != len(bookmarks):
        raise Refusal("Each adventure needs one bookmark, with an id of its own.")
    for bookmark, adventure in zip(bookmarks, adventures, strict=True):
        within(bookmark.id, 1, table.last_id, "An id")
        _validate_bookmark(bookmark, adventure)
    running = None if table.running is None else table.adventure(table.running)
    if table.running is not None and not table.bookmark(table.running).begun:
        raise Refusal("The adventure that is being played has not begun.")
    main = table.main_scene
    if main and main.listed and not (running and running.find(main.listed)):
        raise Refusal("The scene on the table is not in the adventure that is being played.")
    if any(aside and aside.listed for aside in (*(paused.scene for paused in table.paused), table.scene)[1:]):
        raise Refusal("An adventure’s scene cannot interrupt another.")
    validate_resources(table.roster.lasting)


def _validate_bookmark(bookmark: Bookmark, adventure: Adventure) -> None:
    if (bookmark.title, bookmark.size) != (adventure.title, len(adventure.order)):
        raise Refusal(f"The bookmark of “{adventure.title[:80]}” has another title or number of scenes.")
    named_scenes = bookmark.next, bookmark.at, bookmark.chosen, *bookmark.skipped, *bookmark.results
    if not set(named_scenes) <= {None, END, *(listed.id for listed in adventure.order)}:
        raise Refusal(f"The bookmark of “{adventure.title[:80]}” refers to a scene that it does not have.")
    validate_resources(bookmark.resources)
