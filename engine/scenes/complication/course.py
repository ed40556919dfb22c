"""A complication as prepared."""

from dataclasses import dataclass

from engine.check import Modifier
from engine.scenes.complication.consequence import Consequence
from engine.table.roster import Opponents
from engine.table.scene import Kind, Plan


@dataclass(frozen=True)
class Approach:
    skill: str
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
    """What it lists is added for its one exchange. `exits` are places in the list of stages."""

    name: str
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    approaches: tuple[Approach, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    choice: str = ""
    exits: tuple[int, ...] = ()


@dataclass(frozen=True)
class Conditions:
    """What changes before an exchange. Modifiers or consequences left as None stay as they were."""

    exchange: int = 2
    text: str = ""
    modifiers: tuple[Modifier, ...] | None = None
    consequences: tuple[Consequence, ...] | None = None
    reinforcements: tuple[Opponents, ...] = ()


USUAL_SIDES = (Side("Heroes"), Side("Opponents"))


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
    sides: tuple[Side, ...] = USUAL_SIDES
    each_alone: bool = False
    each_must_finish: bool = False
    last_side_wins: bool = False
    most_cooperators: int | None = None
    covering: bool = False
    stages: tuple[Stage, ...] = ()


@dataclass(frozen=True)
class ComplicationPlan(Plan, tag="complication.ComplicationPlan"):
    """`conditions` are written in advance, and the table learns of each when its time comes."""

    kind = Kind.COMPLICATION

    course: Course
    conditions: tuple[Conditions, ...] = ()
