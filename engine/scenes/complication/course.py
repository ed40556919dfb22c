"""A complication as prepared."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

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
    """Any approaches and consequences replace the scene's. `yielding` is what giving up means.

    The members of a `shared` side all add to one total.
    """

    name: str
    approaches: tuple[Approach, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    yielding: str = ""
    shared: bool = False


class AfterMishap(StrEnum):
    """What else a mishap does."""

    PLAY_ON = "play on"
    YIELD = "yield"
    END = "end"


class Mishap(NamedTuple):
    """What interference brings about."""

    text: str = ""
    wipes_total: bool = False
    then: AfterMishap = AfterMishap.PLAY_ON


def mishap_of(part: "Course | Stage") -> Mishap | None:
    """The mishap that a scene or a stage names, if any."""
    mishap = Mishap(part.mishap, part.mishap_wipes_total, part.mishap_then)
    return None if mishap == Mishap() else mishap


@dataclass(frozen=True)
class Stage:
    """What it lists is added for its one exchange. `exits` are the stages that can follow.

    Its mishap replaces the scene's, and whoever has its `talent` gets a bonus. The pole needs `least_total`
    to come this way. One that `ends` is never run: the pole who takes the exit to it has won.
    """

    name: str
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    approaches: tuple[Approach, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    choice: str = ""
    exits: tuple[StageId, ...] = ()
    id: StageId = StageId(0)
    mishap: str = ""
    mishap_wipes_total: bool = False
    mishap_then: AfterMishap = AfterMishap.PLAY_ON
    talent: str = ""
    least_total: int = 0
    ends: bool = False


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
    mishap_then: AfterMishap = AfterMishap.PLAY_ON

    def __post_init__(self) -> None:
        object.__setattr__(self, "stages", numbered(self.stages))

    def shares(self, side: int) -> bool:
        """Whether a side has one total. A duration has none to share."""
        return self.sides[side].shared and self.duration is None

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
