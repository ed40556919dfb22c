"""A complication as prepared."""

from dataclasses import dataclass, replace

from engine.check import Modifier
from engine.ids import AbilityId, StageId
from engine.reflex.consequence import Consequence
from engine.reflex.scene import ReflexPlan
from engine.refusal import Refusal
from engine.table.scene import Cast, Kind
from engine.table.sides import USUAL_SIDES
from engine.table.step import Step


@dataclass(frozen=True)
class Approach:
    """A skill that can be rolled, with modifiers of its own."""

    skill: AbilityId
    modifiers: tuple[Modifier, ...] = ()


@dataclass(frozen=True)
class Side:
    """Any approaches and consequences replace the scene's. `yielding` is what giving up means."""

    name: str
    approaches: tuple[Approach, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    yielding: str = ""


@dataclass(frozen=True)
class Stage:
    """What it lists is added for its one exchange. `exits` are the stages that can follow."""

    name: str
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    approaches: tuple[Approach, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    choice: str = ""
    exits: tuple[StageId, ...] = ()
    id: StageId = StageId(0)


def numbered(stages: tuple[Stage, ...]) -> tuple[Stage, ...]:
    """Stages that were written with no ids go by their places."""
    if len(stages) < 2 or any(stage.id for stage in stages):
        return stages
    return tuple(replace(stage, id=StageId(place)) for place, stage in enumerate(stages))


USUAL_RACE_SIDES = tuple(map(Side, USUAL_SIDES))


@dataclass(frozen=True)
class Course:
    """All that the table may know of a complication. It has a `threshold` or a `duration`, in exchanges.

    `most_cooperators` of 1 forbids cooperation. `covering` lets it cancel failures during a duration.
    """

    approaches: tuple[Approach, ...]
    consequences: tuple[Consequence, ...]
    threshold: int | None = None
    duration: int | None = None
    goal: str = ""
    reward: str = ""
    modifiers: tuple[Modifier, ...] = ()
    forced: int = 0
    mishap: str = ""
    mishap_wipes_total: bool = False
    sides: tuple[Side, ...] = USUAL_RACE_SIDES
    each_alone: bool = False
    each_must_finish: bool = False
    last_side_wins: bool = False
    most_cooperators: int | None = None
    covering: bool = False
    stages: tuple[Stage, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "stages", numbered(self.stages))

    def stage(self, id: StageId) -> Stage:
        """The stage with this id."""
        for stage in self.stages:
            if stage.id == id:
                return stage
        raise Refusal("This complication has no such stage.", "stage")


@dataclass(frozen=True)
class ComplicationPlan(ReflexPlan, tag="complication.ComplicationPlan"):
    """A complication as it is kept in the library."""

    kind = Kind.COMPLICATION

    course: Course

    def validate(self) -> None:
        from engine.scenes.complication.validity import validate_complication_plan

        validate_complication_plan(self)

    def begin(self, step: Step, cast: Cast) -> None:
        from engine.scenes.complication.carry import take_over

        take_over(step, self, cast)
