"""Playing an adventure: going on to the next scene, or to any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.adventure import facts
from engine.adventure.order import usual_path
from engine.adventure.place import held, put_away, put_bookmark, visited
from engine.ids import AdventureId, SceneId
from engine.limits import MOST_PARTICIPANTS
from engine.refusal import Refusal
from engine.scenes.lifecycle import CloseScene, StartScene, close, make_way, note_result
from engine.table import Table
from engine.table.adventure import END
from engine.table.command import Command, Correction
from engine.table.roster import Hero
from engine.table.scene import Kind, Plan, Result, Scene
from engine.table.step import Step


@dataclass(frozen=True)
class PlayScene(Correction):
    """Run an adventure from this scene, or else from where it stopped. The table is cleared first.

    `party` joins a campaign that has no heroes yet.
    """

    adventure: AdventureId
    scene: SceneId | None = None
    party: tuple[Hero, ...] = ()

    def play(self, step: Step) -> None:
        adventure = step.table.adventure(self.adventure)
        scene = self.scene or step.table.bookmark(self.adventure).next
        if scene == END:
            raise Refusal("No scene is left to play in this adventure. Add one, or start it again.")
        plan = adventure.plan(scene)
        make_way(step, aside=False)
        if step.table.running != self.adventure:
            put_away(step)
        bookmark = held(step.table, self.adventure)
        if not bookmark.begun:
            bookmark = replace(bookmark, begun=True, resources=adventure.resources)
            step.note(facts.AdventureStarted(title=adventure.title))
        step.update(running=self.adventure)
        skipped = tuple(other for other in bookmark.skipped if other != scene)
        put_bookmark(step, replace(bookmark, chosen=scene, skipped=skipped))
        _start(step, plan, self.party)
        step.update(scene=replace(step.table.current(Scene), listed=scene))


def _start(step: Step, plan: Plan, party: tuple[Hero, ...]) -> None:
    """A scene that cannot be played is told as a story, so that the adventure always goes on."""
    table, written = step.table, len(step.entries)
    if not table.settings.games.plays(plan.kind):
        return _tell(step, plan, party, f"This campaign does not play the game that has {plan.kind}s.")
    try:
        StartScene(plan, party=party).play(step)
    except Refusal as refusal:
        step.table, step.entries = table, step.entries[:written]
        _tell(step, plan, party, refusal.message)


def _tell(step: Step, plan: Plan, party: tuple[Hero, ...], why: str) -> None:
    from engine.scenes.story.scene import Path, Story, StoryPlan

    either = Path("It goes well", result=Result.SUCCESS), Path("It goes badly", result=Result.FAILURE)
    heroes = step.table.roster.heroes[:MOST_PARTICIPANTS]
    if heroes and all(hero.is_out for hero in heroes):
        either = either[1], either[0]
    story = StoryPlan(
        title=plan.title,
        summary=plan.summary,
        text=plan.text,
        notes=plan.notes,
        risk=plan.risk,
        paths=plan.paths if isinstance(plan, StoryPlan) else either,
    )
    StartScene(story, tuple(hero.id for hero in heroes), party).play(step)
    step.update(scene=replace(step.table.current(Story), why=why))


@dataclass(frozen=True)
class NextScene(Command):
    """Leave the scene, by a story's `path` if it has any, and start what follows in the running adventure."""

    path: int | None = None

    def play(self, step: Step) -> None:
        adventure, scene = step.table.running, step.table.scene
        if adventure is None:
            raise Refusal("No adventure is being played.")
        if step.table.paused:
            raise Refusal("Another scene is paused beneath this one. Go back to it first.")
        if scene and not scene.over:
            result, chosen = self._end(step, scene)
            if scene.listed:
                put_bookmark(step, visited(held(step.table, adventure), scene.listed, result, chosen))
        if scene and step.table.bookmark(adventure).done:
            close(step)
        else:
            PlayScene(adventure).play(step)

    def _end(self, step: Step, scene: Scene) -> tuple[Result, SceneId | None]:
        if scene.kind is not Kind.STORY:
            note_result(step, scene, Result.NEITHER)
            return Result.NEITHER, None
        from engine.scenes.story.rules import end_story

        path = end_story(step, self.path)
        return path.result, path.to if scene.listed else None


def with_next_scene(table: Table, offered: Sequence[Command]) -> Sequence[Command]:
    """The table's choices while an adventure is being run. Going on comes first, once a scene is over."""
    scene = table.scene
    if table.running is None or table.paused:
        return offered
    bookmark = table.bookmark(table.running)
    if scene is None or scene.kind is not Kind.STORY:
        ended = scene is None or offered[0] == CloseScene()
        return (NextScene(), *offered) if ended and not bookmark.done else offered
    from engine.scenes.story.scene import Story

    leads = [path.to for path in table.current(Story).paths]
    usual = usual_path(bookmark, scene.listed, leads) if scene.listed else 0 if leads else None
    return NextScene(usual), *(NextScene(path) for path in range(len(leads)) if path != usual)
