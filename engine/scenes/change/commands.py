"""The changes of kind. Characters, harm, states and resources are in the roster, and carry over with it."""

from dataclasses import dataclass, replace

from engine.ids import AbilityId, CharacterId
from engine.limits import LONGEST_TEXT, MOST_PARTICIPANTS, short_enough
from engine.refusal import Refusal
from engine.scenes.change import facts
from engine.scenes.change.decider import UNSAID, deciders
from engine.scenes.change.participants import Participants, participants_of
from engine.scenes.check.scene import Bystander, CheckScene, Stakes, Way
from engine.scenes.complication.carry import resume, take_over
from engine.scenes.complication.course import USUAL_RACE_SIDES, ComplicationPlan, Side
from engine.scenes.complication.race import Complication
from engine.scenes.encounter.opening import open_encounter
from engine.scenes.encounter.scene import Encounter, EncounterPlan, Standing
from engine.scenes.lifecycle import bring_on, validate_plan
from engine.table.command import Command
from engine.table.scene import Cast, Kind, Plan, Scene
from engine.table.sides import USUAL_SIDES
from engine.table.step import Step
from engine.table.viewer import TABLET


def _leave(step: Step, kind: Kind) -> tuple[Scene, object, Participants]:
    """The scene that is changing, its view and its participants."""
    old = step.table.current(Scene)
    if old.kind == kind:
        raise Refusal("The scene is of that kind already.")
    if step.table.paused:
        raise Refusal("Another scene is paused beneath this one. Go back to it, and change that one.")
    detail = old.rules.view(step.table, TABLET)
    participants = participants_of(detail, step.table.roster)
    step.note(facts.KindChanged(old=old.kind, new=kind))
    return old, detail, participants


def _cast(step: Step, participants: Participants, chosen: tuple[CharacterId, ...] | None) -> Cast:
    """Those chosen, or else those still active. The fallen are carried along either way."""
    roster = step.table.roster
    going = [member.who for member in participants.active] if chosen is None else chosen
    fallen = [member.who for member in participants.members if roster[member.who].is_out]
    if all(roster[who].is_out for who in going):
        raise Refusal("Choose at least one character to carry on.", "cast")
    return [(who, participants.member(roster, who).side) for who in dict.fromkeys((*going, *fallen))]


def _bring_on(step: Step, plan: Plan, cast: Cast) -> Cast:
    """Add the plan's own opponents and temporary resources to what is already there."""
    validate_plan(plan)
    return bring_on(step, plan, cast, topping_up=False)


def _inherit(step: Step, old: Scene) -> None:
    """The title stays unless there is a new one, and a hidden risk stays hidden."""
    new = step.table.current(Scene)
    if new.risk in old.risk:
        new = replace(new, risk=old.risk, risk_revealed=old.risk_revealed)
    elif old.risk and not old.risk_revealed:
        new = replace(new, risk=f"{old.risk} {new.risk}"[:LONGEST_TEXT], risk_revealed=False)
    step.update(scene=replace(new, title=new.title or old.title).continuing(old))


@dataclass(frozen=True)
class ToEncounter(Command):
    """A complication still under way is frozen, and its exchange goes on."""

    plan: EncounterPlan = EncounterPlan()
    cast: tuple[CharacterId, ...] | None = None

    def play(self, step: Step) -> None:
        old, _, participants = _leave(step, Kind.ENCOUNTER)
        cast = _bring_on(step, self.plan, _cast(step, participants, self.cast))
        frozen = old if isinstance(old, Complication) and not old.over else None
        if frozen is None:
            step.update(reflex=None)
        sides = (
            participants.sides
            if self.plan.sides == USUAL_SIDES and len(participants.sides) > 1
            else self.plan.sides
        )
        open_encounter(step, replace(self.plan, sides=sides), cast, frozen)
        _inherit(step, old)


@dataclass(frozen=True)
class ToComplication(Command):
    """With no plan, go back to the complication that the encounter grew out of."""

    plan: ComplicationPlan | None = None
    cast: tuple[CharacterId, ...] | None = None

    def play(self, step: Step) -> None:
        old, _, participants = _leave(step, Kind.COMPLICATION)
        cast = _cast(step, participants, self.cast)
        if self.plan is not None:
            self._afresh(step, self.plan, old, participants, cast)
        elif isinstance(old, Encounter) and isinstance(old.frozen, Complication):
            resume(step, old.frozen, cast)
        else:
            raise Refusal("There is no complication to go back to. Give a threshold.", "threshold")
        _inherit(step, old)

    def _afresh(
        self,
        step: Step,
        plan: ComplicationPlan,
        old: Scene,
        participants: Participants,
        cast: Cast,
    ) -> None:
        cast = _bring_on(step, plan, cast)
        fled = isinstance(old, Encounter) and any(f.standing is Standing.FLED for f in old.field.fighters)
        if isinstance(old, CheckScene) or (old.over and not fled):
            step.update(reflex=None)
        if plan.course.sides == USUAL_RACE_SIDES and len(participants.sides) > 1:
            sides = tuple(map(Side, participants.sides[:MOST_PARTICIPANTS]))
            plan = replace(plan, course=replace(plan.course, sides=sides))
        head_start = isinstance(old, CheckScene) and plan.course.threshold is not None
        totals = {member.who: member.total for member in participants.active if head_start}
        take_over(step, plan, cast, totals)
        for who, _ in cast:
            if totals.get(who):
                step.note(facts.HeadStart(who=step.label(who), total=totals[who]))


@dataclass(frozen=True)
class ToCheck(Command):
    """One check decides it, opposed if there are opponents. The cards are put away."""

    who: CharacterId | None = None
    skill: AbilityId = UNSAID
    rival: CharacterId | None = None
    rival_skill: AbilityId = UNSAID

    def play(self, step: Step) -> None:
        old, detail, participants = _leave(step, Kind.CHECK)
        short_enough(self.skill, "The skill", "skill")
        short_enough(self.rival_skill, "The skill", "rival_skill")
        roster = step.table.roster
        checkers = deciders(detail, roster, self.who, self.skill, self.rival, self.rival_skill)
        stakes = Stakes()
        if isinstance(old, Complication):
            course, side = old.race.course, old.race.racer(checkers[0].who).side
            stakes = Stakes(course.reward or course.goal, course.sides[side].yielding, mishap=course.mishap)
        scene = CheckScene(
            checkers=checkers,
            way=Way.OPPOSED if len(checkers) > 1 else Way.ALONE,
            stakes=stakes,
            participants=tuple(Bystander(member.who, member.side) for member in participants.active),
        )
        step.update(scene=scene, reflex=None)
        _inherit(step, old)
