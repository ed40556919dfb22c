"""Keeping the place in an adventure as scenes end, are taken up again, and are edited."""

from dataclasses import replace

from engine.adventure import facts
from engine.adventure.order import next_scene
from engine.ids import AdventureId, SceneId
from engine.scenes.lifecycle import note_result
from engine.scenes.results import result_of
from engine.table import Table
from engine.table.adventure import Bookmark, Visit
from engine.table.scene import Result, Scene
from engine.table.step import Step


def on_table(table: Table, adventure: AdventureId) -> bool:
    """Whether the adventure is under way, and so has its resources in the roster."""
    return table.running == adventure and not table.bookmark(adventure).done


def held(table: Table, adventure: AdventureId) -> Bookmark:
    """The bookmark, with the adventure's resources as they stand."""
    bookmark = table.bookmark(adventure)
    return replace(bookmark, resources=table.roster.lasting) if on_table(table, adventure) else bookmark


def put_bookmark(step: Step, bookmark: Bookmark) -> None:
    """Write back one that `held` gave, with what comes next worked out afresh."""
    table, adventure = step.table, step.table.adventure(bookmark.id)
    bookmark = replace(
        bookmark, title=adventure.title, size=len(adventure.order), next=next_scene(adventure, bookmark)
    )
    last = adventure.find(bookmark.visits[-1].scene) if bookmark.visits else None
    bookmark = replace(bookmark, last=last.plan.title if last else "")
    if table.running == bookmark.id:
        lasting = () if bookmark.done else bookmark.resources
        step.update(roster=replace(table.roster, lasting=lasting))
        if not bookmark.done:
            bookmark = replace(bookmark, resources=())
        elif not table.bookmark(bookmark.id).done:
            step.note(facts.AdventureEnded(title=bookmark.title))
    step.update(bookmarks=tuple(bookmark if old.id == bookmark.id else old for old in table.bookmarks))


def put_away(step: Step) -> None:
    """Stop running the adventure, if there is one. Its scene on the table becomes like any other."""
    table = step.table
    if table.running is not None:
        bookmark = held(table, table.running)
        step.update(running=None, roster=replace(table.roster, lasting=()))
        put_bookmark(step, bookmark)
        if (main := table.main_scene) and main.listed:
            put_main_scene(step, replace(main, listed=None))


def put_main_scene(step: Step, scene: Scene) -> None:
    """Write back the scene on the table, or the one beneath any asides."""
    if paused := step.table.paused:
        step.update(paused=(replace(paused[0], scene=scene), *paused[1:]))
    else:
        step.update(scene=scene)


def visited(bookmark: Bookmark, scene: SceneId, result: Result, chosen: SceneId | None = None) -> Bookmark:
    """With this scene just played."""
    return replace(bookmark, visits=(*bookmark.visits, Visit(scene, result)), at=scene, chosen=chosen)


def settle(step: Step) -> None:
    """After each step: if the scene has ended or been taken up again, tell the journal and the bookmark."""
    table, scene = step.table, step.table.scene
    if scene is None or (result := result_of(scene, table.roster)) == scene.result:
        return
    step.update(scene=replace(scene, result=result))
    if result:
        note_result(step, scene, result)
    if scene.listed and table.running is not None:
        bookmark = held(table, table.running)
        if scene.result:
            bookmark = replace(bookmark, visits=_without_last(bookmark.visits, scene.listed))
        now = visited(bookmark, scene.listed, result) if result else replace(bookmark, chosen=scene.listed)
        put_bookmark(step, now)


def _without_last(visits: tuple[Visit, ...], scene: SceneId) -> tuple[Visit, ...]:
    last = max((place for place, visit in enumerate(visits) if visit.scene == scene), default=len(visits))
    return visits[:last] + visits[last + 1 :]
