"""What all kinds of scene share, and where each kind's rules are found."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar, Protocol, cast

from engine.resource import Resource
from engine.table.command import Command, Task
from engine.table.roster import Opponents
from engine.tagged import Tagged

if TYPE_CHECKING:
    from engine.table.step import Step
    from engine.table.table import Table
    from engine.table.viewer import Viewer


class Kind(StrEnum):
    """The kinds of scene."""

    CHECK = "check"
    COMPLICATION = "complication"
    ENCOUNTER = "encounter"
    CONTEST = "contest"


ASIDES = (Kind.CHECK, Kind.CONTEST)


@dataclass(frozen=True, kw_only=True)
class Plan(Tagged):
    """A scene as prepared. `risk` is the hidden risk, and `resources` are temporary."""

    kind: ClassVar[Kind]

    title: str = ""
    summary: str = ""
    risk: str = ""
    opponents: tuple[Opponents, ...] = ()
    resources: tuple[Resource, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Scene(Tagged):
    """A scene in play. A kind in `ASIDES` can interrupt another scene, which then resumes."""

    kind: ClassVar[Kind]

    title: str = ""
    risk: str = ""
    risk_revealed: bool = False
    over: bool = False

    @property
    def cast(self) -> tuple[int, ...]:
        """Every character that the scene refers to."""
        raise NotImplementedError

    def recounted(self, exchanges: int) -> "Scene":
        """The scene once the referee has put the count of exchanges forward by this many, or back."""
        return self


@dataclass(frozen=True)
class Paused:
    scene: Scene
    agenda: tuple[Task, ...] = ()


class Rules(Protocol):
    """What the module `engine.<kind>.rules` provides."""

    def validate_plan(self, plan: Plan) -> None:
        """Refuse a plan that cannot be played."""

    def begin(self, step: "Step", plan: Plan, cast: Sequence[tuple[int, int]]) -> None:
        """Open the scene for these characters, each given with its side."""

    def choices(self, table: "Table") -> Sequence[Command]:
        """What may be done now. The first is the sensible default, and defaults alone reach the end."""

    def advance(self, step: "Step") -> bool:
        """Make one move that needs nobody's choice, if there is one. Called whenever the agenda is empty."""

    def forget(self, step: "Step", who: int) -> None:
        """Drop every trace of a character who is leaving the campaign, or refuse."""

    def view(self, table: "Table", viewer: "Viewer") -> object:
        """The scene for one viewer, built from allowed fields."""

    def validate_scene(self, table: "Table", scene: Scene) -> None:
        """Refuse a stored scene that makes no sense."""


def rules(kind: str) -> Rules:
    return cast(Rules, import_module(f"engine.scenes.{kind}.rules"))
