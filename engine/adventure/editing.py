"""Writing an adventure: its own details, its scenes and their order. No edit loses the place."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.adventure import facts
from engine.adventure.cast import recast, with_scene
from engine.adventure.keeping import put_adventure
from engine.adventure.library import item_at
from engine.adventure.order import next_scene
from engine.adventure.place import held, put_bookmark, put_main_scene, visited
from engine.adventure.validity import validate_size
from engine.ids import AdventureId, SceneId
from engine.limits import within
from engine.resource import Resource, validate_resources
from engine.scenes.lifecycle import validate_plan
from engine.scenes.story.scene import Story, StoryPlan
from engine.table.adventure import Adventure, AdventureScene, Visit
from engine.table.command import Correction
from engine.table.roster import Opponents
from engine.table.scene import Plan, Result
from engine.table.step import Step


def _unlinked(plan: Plan, gone: Callable[[SceneId], bool]) -> Plan:
    if not (isinstance(plan, StoryPlan) and any(path.to and gone(path.to) for path in plan.paths)):
        return plan
    return replace(plan, paths=tuple(replace(p, to=None) if p.to and gone(p.to) else p for p in plan.paths))


def on_its_own(plan: Plan) -> Plan:
    """A plan that names no scene of any adventure."""
    return _unlinked(plan, lambda _: True)


def with_scenes(adventure: Adventure, plans: tuple[Plan, ...], place: int | None = None) -> Adventure:
    """With these added at a place, or else at the end."""
    validate_size(len(adventure.order) + len(plans))
    for at, plan in enumerate(plans, len(adventure.order) if place is None else place):
        adventure = replace(adventure, last_id=adventure.last_id + 1)
        adventure = with_scene(adventure, AdventureScene(SceneId(adventure.last_id), on_its_own(plan)), at)
    return adventure


def _put_longer(step: Step, which: AdventureId, adventure: Adventure) -> None:
    bookmark = held(step.table, which)
    step.note(facts.AdventureEdited(how=facts.SCENES_ADDED))
    put_adventure(step, replace(bookmark, chosen=bookmark.chosen or None), adventure)


@dataclass(frozen=True)
class EditAdventure(Correction):
    """Everything but its scenes. Once it has begun, a resource keeps its amount unless that was edited."""

    adventure: AdventureId
    title: str
    summary: str = ""
    notes: str = ""
    opponents: tuple[Opponents, ...] = ()
    resources: tuple[Resource, ...] = ()

    def play(self, step: Step) -> None:
        old, bookmark = step.table.adventure(self.adventure), held(step.table, self.adventure)
        new = replace(old, title=self.title, summary=self.summary, notes=self.notes, resources=self.resources)
        validate_resources(self.resources)
        if bookmark.begun:
            bookmark = replace(bookmark, resources=self._in_play(old.resources, bookmark.resources))
            validate_resources(bookmark.resources)
        step.note(facts.AdventureEdited(how=facts.EDITED))
        put_adventure(step, bookmark, recast(new, self.opponents))

    def _in_play(self, written: tuple[Resource, ...], live: tuple[Resource, ...]) -> tuple[Resource, ...]:
        was, now = ({resource.id: resource for resource in some} for some in (written, self.resources))
        kept = {resource.id: resource for resource in live if resource.id in now or resource.id not in was}
        for key, new in now.items():
            if new != was.get(key):
                same = key in kept and key in was and was[key].amount == new.amount
                amount = kept[key].amount if same else new.amount
                kept[key] = replace(new, amount=min(amount, new.maximum or amount))
        return tuple(kept.values())


@dataclass(frozen=True)
class AddScenes(Correction):
    """At the end of the running order."""

    adventure: AdventureId
    plans: tuple[Plan, ...]

    def play(self, step: Step) -> None:
        _put_longer(step, self.adventure, with_scenes(step.table.adventure(self.adventure), self.plans))


@dataclass(frozen=True)
class SaveScene(Correction):
    """Rewrite a scene, as any kind, or with none add one. If it is in play, its words change there too."""

    adventure: AdventureId
    scene: SceneId | None
    plan: Plan
    success: SceneId | None = None
    failure: SceneId | None = None

    def play(self, step: Step) -> None:
        validate_plan(plan := self.plan)
        adventure = step.table.adventure(self.adventure)
        scene = adventure.scene(self.scene).id if self.scene else SceneId(adventure.last_id + 1)
        listed = AdventureScene(scene, plan, (), self.success, self.failure)
        new = with_scene(
            replace(adventure, last_id=max(adventure.last_id, scene)), listed, len(adventure.order)
        )
        if not self.scene:
            _put_longer(step, self.adventure, new)
            return
        step.note(facts.AdventureEdited(how=facts.SCENE_EDITED))
        put_adventure(step, held(step.table, self.adventure), new)
        if (main := step.table.main_scene) and (step.table.running, main.listed) == (self.adventure, scene):
            main = replace(main, title=plan.title, text=plan.text, notes=plan.notes)
            if isinstance(plan, StoryPlan) and isinstance(main, Story):
                main = replace(main, summary=plan.summary, paths=plan.paths)
            put_main_scene(step, main)


@dataclass(frozen=True)
class DuplicateScene(Correction):
    """The copy has this `title`, follows the scene, and leads where it does."""

    adventure: AdventureId
    scene: SceneId
    title: str

    def play(self, step: Step) -> None:
        adventure = step.table.adventure(self.adventure)
        listed, place = adventure.scene(self.scene), adventure.place(self.scene) + 1
        copy = replace(listed, id=SceneId(adventure.last_id + 1), plan=replace(listed.plan, title=self.title))
        order = (*adventure.order[:place], copy, *adventure.order[place:])
        _put_longer(step, self.adventure, replace(adventure, order=order, last_id=copy.id))


@dataclass(frozen=True)
class MoveScene(Correction):
    """Put a scene where `place` others come before it. Moving the one just played changes nothing next."""

    adventure: AdventureId
    scene: SceneId
    place: int

    def play(self, step: Step) -> None:
        adventure, bookmark = step.table.adventure(self.adventure), held(step.table, self.adventure)
        within(self.place + 1, 1, len(adventure.order), "The place in the running order", "place")
        order = [listed for listed in adventure.order if listed.id != self.scene]
        order.insert(self.place, adventure.scene(self.scene))
        moved = replace(adventure, order=tuple(order))
        passed = bookmark.at and bookmark.next and moved.place(bookmark.next) < moved.place(bookmark.at)
        if self.scene == bookmark.at or (self.scene == bookmark.next and passed):
            bookmark = replace(bookmark, chosen=bookmark.next)
        step.note(facts.AdventureEdited(how=facts.MOVED))
        put_adventure(step, bookmark, moved)


@dataclass(frozen=True)
class RemoveScene(Correction):
    """Whatever led to it goes on in order instead. With `keep`, it stays in the library on its own."""

    adventure: AdventureId
    scene: SceneId
    keep: bool = False

    def play(self, step: Step) -> None:
        adventure, gone = step.table.adventure(self.adventure), self.scene
        step.note(facts.AdventureEdited(how=facts.MOVED if self.keep else facts.SCENE_DELETED))
        if self.keep:
            library = step.table.library
            step.update(library=replace(library, scenes=(*library.scenes, on_its_own(adventure.plan(gone)))))
        if (main := step.table.main_scene) and (step.table.running, main.listed) == (self.adventure, gone):
            put_main_scene(step, replace(main, listed=None))
        old = held(step.table, self.adventure)
        chosen = old.chosen
        if gone in (old.at, chosen):
            chosen = next_scene(adventure, replace(old, skipped=(*old.skipped, gone)))
        bookmark = replace(
            old,
            at=None if old.at == gone else old.at,
            chosen=chosen,
            visits=tuple(visit for visit in old.visits if visit.scene != gone),
            skipped=tuple(scene for scene in old.skipped if scene != gone),
        )
        order = [self._without_links(listed) for listed in adventure.order]
        del order[adventure.place(gone)]
        put_adventure(step, bookmark, replace(adventure, order=tuple(order)))

    def _without_links(self, listed: AdventureScene) -> AdventureScene:
        success, failure = (None if to == self.scene else to for to in (listed.success, listed.failure))
        plan = _unlinked(listed.plan, lambda to: to == self.scene)
        changed = replace(listed, plan=plan, success=success, failure=failure)
        return listed if changed == listed else changed


@dataclass(frozen=True)
class MoveIntoAdventure(Correction):
    """The library's scene at `place` goes to the end of an adventure."""

    adventure: AdventureId
    place: int

    def play(self, step: Step) -> None:
        scenes = step.table.library.scenes
        AddScenes(self.adventure, (item_at(scenes, self.place),)).play(step)
        left = scenes[: self.place] + scenes[self.place + 1 :]
        step.update(library=replace(step.table.library, scenes=left))


@dataclass(frozen=True)
class MarkScene(Correction):
    """Say that a scene was played, with this `result`, or is `skipped`. With neither, it is yet to come."""

    adventure: AdventureId
    scene: SceneId
    result: Result | None = None
    skipped: bool = False

    def play(self, step: Step) -> None:
        scene = step.table.adventure(self.adventure).scene(self.scene).id
        old = held(step.table, self.adventure)
        new = replace(
            old,
            visits=tuple(visit for visit in old.visits if visit.scene != scene),
            skipped=(*(other for other in old.skipped if other != scene), *([scene] if self.skipped else [])),
        )
        if self.result and (scene == old.next or (scene == old.at and old.chosen is None)):
            new = visited(new, scene, self.result)
        elif self.result:
            new = replace(new, visits=(Visit(scene, self.result), *new.visits))
        elif scene == old.at and (not self.skipped or old.chosen is None):
            new = replace(new, chosen=old.next if self.skipped else scene)
        step.note(facts.AdventureEdited(how=facts.MARKED))
        put_bookmark(step, new)
