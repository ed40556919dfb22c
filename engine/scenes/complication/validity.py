"""What a prepared or stored complication must satisfy."""

from collections.abc import Sequence

from engine.check import validate_modifiers
from engine.limits import (
    HIGHEST_AMOUNT,
    HIGHEST_POINTS,
    HIGHEST_SCORE,
    MOST_PARTICIPANTS,
    MOST_STAGES,
    named,
    short_enough,
    within,
)
from engine.reflex.conditions import validate_prepared
from engine.reflex.consequence import Consequence
from engine.refusal import Refusal
from engine.scenes.complication.course import Approach, ComplicationPlan, Course
from engine.scenes.complication.race import Complication, Race, Standing
from engine.table.roster import Roster


def validate_course(course: Course) -> None:
    """Refuse one that lacks a length, an approach or a consequence, or has any out of range."""
    _validate_length(course)
    for field in ("goal", "reward", "mishap"):
        short_enough(getattr(course, field), f"The {field}", field)
    if not course.approaches:
        raise Refusal("A complication needs at least one approach.", "approaches")
    if not course.consequences:
        raise Refusal("A complication needs a consequence for failing.", "consequences")
    validate_modifiers(course.modifiers)
    _validate_offers(course.approaches, course.consequences)
    if course.most_cooperators is not None:
        within(
            course.most_cooperators, 1, MOST_PARTICIPANTS, "The most who may cooperate", "most_cooperators"
        )
    within(len(course.sides), 1, MOST_PARTICIPANTS, "The number of sides", "sides")
    for side in course.sides:
        named(side.name, "A side", "sides")
        short_enough(side.yielding, "What yielding means", "sides")
        _validate_offers(side.approaches, side.consequences)
        if side.shared and course.each_alone:
            raise Refusal("Those who are each on their own cannot share a total.", "each_alone")
    _validate_stages(course)


def _validate_length(course: Course) -> None:
    if course.threshold is not None and course.duration is None:
        within(course.threshold, 1, HIGHEST_POINTS, "The threshold", "threshold")
    elif course.duration is not None and course.threshold is None:
        within(course.duration, 1, HIGHEST_SCORE, "The duration", "duration")
    else:
        raise Refusal("A complication has either a threshold or a duration.", "threshold")
    within(course.forced, 0, HIGHEST_SCORE, "The number of forced exchanges", "forced")


def _validate_stages(course: Course) -> None:
    if len(course.stages) > MOST_STAGES:
        raise Refusal(f"A complication has at most {MOST_STAGES} stages, not {len(course.stages)}.", "stages")
    if course.stages and course.threshold is None:
        raise Refusal("Stages race toward a threshold, so a complication with a duration has none.", "stages")
    ids = {stage.id for stage in course.stages}
    if len(ids) != len(course.stages):
        raise Refusal("Two stages have the same id.", "stages")
    for stage in course.stages:
        named(stage.name, "A stage", "stages")
        short_enough(stage.text, "A stage's description", "stages")
        short_enough(stage.choice, "The pole's choice", "stages")
        short_enough(stage.mishap, "A stage's mishap", "stages")
        short_enough(stage.talent, "A talent", "stages")
        within(stage.least_total, 0, HIGHEST_POINTS, f"The total needed for “{stage.name}”", "stages")
        if stage.ends and stage is course.stages[0]:
            raise Refusal(f"“{stage.name}” is an ending, so it cannot be the first stage.", "stages")
        if stage.ends and stage.exits:
            raise Refusal(f"“{stage.name}” is an ending, so it cannot lead anywhere.", "stages")
        validate_modifiers(stage.modifiers, "stages")
        _validate_offers(stage.approaches, stage.consequences)
        if len(set(stage.exits)) != len(stage.exits) or not set(stage.exits) <= ids:
            raise Refusal(f"“{stage.name}” has an exit that is repeated or leads nowhere.", "stages")


def _validate_offers(approaches: Sequence[Approach], consequences: Sequence[Consequence]) -> None:
    for approach in approaches:
        if not approach.skill.strip():
            raise Refusal("Each approach needs a skill.", "approaches")
        short_enough(approach.skill, "A skill", "approaches")
        validate_modifiers(approach.modifiers, "approaches")
    for consequence in consequences:
        consequence.validate()


def validate_race(race: Race, roster: Roster) -> None:
    """Refuse participants, a route or winners that do not fit the course."""
    course, cast = race.course, [racer.who for racer in race.racers]
    validate_course(course)
    within(len(cast), 0, MOST_PARTICIPANTS, "The number of participants")
    if len(set(cast)) != len(cast):
        raise Refusal("A participant is listed twice.")
    for racer in race.racers:
        label = roster[racer.who].label
        within(racer.side, 0, len(course.sides) - 1, f"The side of {label}")
        within(racer.total, 0, HIGHEST_AMOUNT, f"The total of {label}")
    if any(race.shared_total(racer.side) not in (None, racer.total) for racer in race.racing):
        raise Refusal("Those who share a total have different totals.")
    within(race.completed, 0, HIGHEST_AMOUNT, "The number of exchanges played")
    within(race.record_at, 0, race.completed, "The exchange of the best total")
    if bool(race.route) != bool(course.stages) or not set(race.route) <= {
        stage.id for stage in course.stages
    }:
        raise Refusal("The route does not fit the stages.")
    if race.stage and race.stage.ends and not race.ending:
        raise Refusal("The route has reached an ending, and the complication has not ended.")
    if not {*race.winners, *((race.cut.pole, *race.cut.yielded) if race.cut else ())} <= set(cast):
        raise Refusal("A winner, the pole or someone who was cut is not a participant.")
    if sorted(race.finished) != sorted(racer.who for racer in race.standing(Standing.SAFE)):
        raise Refusal("Those who finished are not the same as those who are safe.")


def validate_complication_plan(plan: ComplicationPlan) -> None:
    """Refuse a bad course or conditions, or opponents on a side that it lacks."""
    validate_course(plan.course)
    validate_prepared(plan.conditions)
    for opponents in plan.opponents:
        within(
            opponents.side + 1, 1, max(len(plan.course.sides), 2), f"The side of {opponents.title}", "sides"
        )


def validate_complication(scene: Complication, roster: Roster) -> None:
    """Refuse a stored complication that makes no sense."""
    validate_race(scene.race, roster)
    validate_prepared(scene.prepared)
    if scene.over != (scene.race.ending is not None):
        raise Refusal("The complication is marked as both over and not over.")
