"""Which groups a prepared complication's consequences would add to."""

from collections.abc import Iterable, Iterator

from engine.ids import OpponentsId
from engine.reflex.consequence import Arrival, Consequence, possible_effects
from engine.scenes.complication.course import ComplicationPlan
from engine.table.roster import Roster, written_as


def groups_named(consequences: Iterable[Consequence]) -> Iterator[OpponentsId]:
    """The groups that these add to, and that whatever takes over from them does."""
    return (effect.group for effect in possible_effects(consequences) if isinstance(effect, Arrival))


def unknown_groups(plan: ComplicationPlan, roster: Roster) -> list[OpponentsId]:
    """Those that the plan adds to, but that neither it nor the campaign has."""
    course = plan.course
    lists = (
        course.consequences,
        *(side.consequences for side in course.sides),
        *(stage.consequences for stage in course.stages),
        *(conditions.consequences or () for conditions in plan.conditions),
    )
    own = [*plan.opponents, *(group for conditions in plan.conditions for group in conditions.reinforcements)]
    named = dict.fromkeys(group for consequences in lists for group in groups_named(consequences))
    return [group for group in named if not (written_as(group, own) or roster.group_written_as(group))]
