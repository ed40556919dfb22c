"""How a scene of any kind starts, ends and is cleared away."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.ids import CharacterId, GroupId, ResourceId, called, find
from engine.limits import short_enough
from engine.party import facts as party_facts
from engine.party.characters import add_group, add_hero, dismiss, labels
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Resource, validate_resources
from engine.table import facts
from engine.table.command import Correction, Question
from engine.table.roster import Hero, validate_opponents
from engine.table.scene import ASIDES, Cast, Kind, Paused, Plan, Result, Scene
from engine.table.sides import HEROES, other_side, usual_side, validate_cast_size
from engine.table.step import Step

MOST_PAUSED = 5


def validate_plan(plan: Plan) -> None:
    """Refuse a plan of any kind that could not be started."""
    short_enough(plan.title, "The title", "title")
    short_enough(plan.summary, "The summary", "summary")
    short_enough(plan.text, "The text to read aloud", "text")
    short_enough(plan.notes, "The notes", "notes")
    short_enough(plan.risk, "The hidden risk", "risk")
    validate_resources(plan.resources)
    for opponents in plan.opponents:
        validate_opponents(opponents)
    validate_cast_size(sum(opponents.count for opponents in plan.opponents))
    plan.validate()


def pause(step: Step) -> None:
    """Set the scene aside, if there is one, with whatever is waiting in it."""
    if (scene := step.table.scene) is None:
        step.table.require_nothing_waiting()
    elif len(step.table.paused) >= MOST_PAUSED:
        raise Refusal(f"{MOST_PAUSED} scenes are paused already. Finish this one first.")
    else:
        step.update(scene=None, agenda=(), paused=(*step.table.paused, Paused(scene, step.table.agenda)))


def make_way(step: Step, aside: bool, cast: Collection[CharacterId] = ()) -> None:
    """Clear the table for a new scene. An aside only pauses a scene that is still going."""
    while (scene := step.table.scene) is not None:
        if aside and not scene.over:
            pause(step)
        else:
            close(step, keep_groups={step.character(who).group for who in cast})
    step.table.require_nothing_waiting()


def finish(step: Step, scene: Scene) -> None:
    """End a scene, leaving it on show. Open questions go with it; harm already dealt still lands."""
    agenda = tuple(task for task in step.table.agenda if not isinstance(task, Question))
    step.update(scene=replace(scene, over=True), agenda=agenda)


def note_result(step: Step, scene: Scene, result: Result) -> None:
    """Journal how a scene came out for the heroes."""
    step.note(facts.SceneEnded(scene=scene.kind, title=scene.title, result=result))


def close(
    step: Step, keep_groups: Collection[GroupId | None] = (), keep_resources: Collection[ResourceId] = ()
) -> None:
    """Clear the scene away, and resume any beneath it. Harm that waits for dice still lands."""
    owed = tuple(task for task in step.table.agenda if task.outlasts_scene)
    if step.table.paused:
        *paused, resumed = step.table.paused
        step.update(scene=resumed.scene, agenda=owed + resumed.agenda, paused=tuple(paused))
        return
    roster = step.table.roster
    leaving = {group.id for group in roster.groups if group.temporary and group.id not in keep_groups}
    shared = roster.shared
    for resource in roster.temporary:
        if resource.id in keep_resources:
            shared = _merged(shared, resource, called(shared, resource.name))
    groups = tuple(replace(group, temporary=False) for group in roster.groups)
    roster = replace(roster, groups=groups, temporary=()).with_resources(PARTY, shared)
    step.update(scene=None, reflex=None, agenda=owed, roster=roster)
    dismiss(step, (character.id for character in roster.characters if character.group in leaving))


def _merged(resources: tuple[Resource, ...], new: Resource, old: Resource | None) -> tuple[Resource, ...]:
    if old is None:
        return (*resources, new)
    amount = old.amount + new.amount
    merged = replace(old, amount=amount, maximum=old.maximum and max(old.maximum, amount))
    validate_resources([merged])
    return tuple(merged if resource is old else resource for resource in resources)


def bring_on(step: Step, plan: Plan, cast: Cast, topping_up: bool) -> Cast:
    """Add a plan's temporary resources, and its opponents to the cast.

    A resource that the table has already, even under a new name, is left as it is unless `topping_up`.
    """
    cast = list(cast)
    for opponents in plan.opponents:
        cast += [(member.id, opponents.side) for member in add_group(step, opponents, temporary=True)]
    validate_cast_size(len(cast))
    held = step.table.roster.temporary
    for resource in plan.resources:
        old = find(held, resource.id) or called(held, resource.name)
        if topping_up or old is None:
            held = _merged(held, resource, old)
    step.update(roster=step.table.roster.with_resources(SCENE, held))
    return cast


@dataclass(frozen=True)
class StartScene(Correction):
    """Start a plan with these characters, or else every hero who is not out. A story needs nobody.

    `party` joins a campaign that has no heroes yet and takes part too, so that starting is one step.
    Those of the cast who are `against` the first take the other side, whoever they are.
    """

    plan: Plan
    cast: tuple[CharacterId, ...] | None = None
    party: tuple[Hero, ...] = ()
    against: tuple[CharacterId, ...] = ()

    def play(self, step: Step) -> None:
        plan = self.plan
        validate_plan(plan)
        make_way(step, plan.kind in ASIDES, self.cast or ())
        step.note(
            facts.SceneStarted(
                scene=plan.kind, title=plan.title, opponents=", ".join(sorted(self._opposition(step)))[:200]
            )
        )
        new = [] if step.table.roster.heroes else [add_hero(step, hero) for hero in self.party]
        if new:
            step.note(party_facts.Added(who=labels(new)))
        story = plan.kind is Kind.STORY
        fit = [hero.id for hero in step.table.roster.heroes if story or not hero.is_out]
        if self.cast is None and not (fit or story):
            raise Refusal("No hero can take part. Add one, or let those who are out rest first.", "cast")
        chosen = dict.fromkeys(fit if self.cast is None else (*(hero.id for hero in new), *self.cast))
        sides = {who: usual_side(step.table.roster, {}, who) for who in chosen}
        other = other_side(next(iter(sides.values()), HEROES))
        cast: Cast = [(who, other if who in self.against else side) for who, side in sides.items()]
        cast = bring_on(step, plan, cast, topping_up=True)
        if not (cast or story):
            raise Refusal("Choose at least one character to take part.", "cast")
        plan.begin(step, cast)
        step.update(scene=replace(step.table.current(Scene), text=plan.text, notes=plan.notes))

    def _opposition(self, step: Step) -> set[str]:
        present = (step.character(who) for who in self.cast or ())
        return {c.sheet.name for c in present if not c.is_hero} | {o.sheet.name for o in self.plan.opponents}


@dataclass(frozen=True)
class CloseScene(Correction):
    """Clear the table. What the scene brought leaves with it, but for what the referee keeps."""

    keep_groups: tuple[GroupId, ...] = ()
    keep_resources: tuple[ResourceId, ...] = ()

    def play(self, step: Step) -> None:
        scene = step.table.current(Scene)
        step.note(facts.SceneClosed(scene=scene.kind, title=scene.title, over=scene.over))
        close(step, self.keep_groups, self.keep_resources)


@dataclass(frozen=True)
class RevealRisk(Correction):
    """Show the table the hidden risk, and journal it."""

    def play(self, step: Step) -> None:
        scene = step.table.current(Scene)
        if not scene.risk or scene.risk_revealed:
            raise Refusal("There is no hidden risk to reveal.")
        step.update(scene=replace(scene, risk_revealed=True))
        step.note(facts.RiskRevealed(risk=scene.risk))
