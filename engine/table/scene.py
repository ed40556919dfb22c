"""What all kinds of scene share, and what each must provide."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Protocol, Self

from engine.ids import CharacterId, SceneId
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
    STORY = "story"


class Result(StrEnum):
    """How a scene came out for the heroes. It is `NEITHER` after a draw, or with nothing to win."""

    SUCCESS = "success"
    FAILURE = "failure"
    NEITHER = "neither"


Cast = Sequence[tuple[CharacterId, int]]  # Each with its side.
ASIDES = (Kind.CHECK, Kind.CONTEST)


@dataclass(frozen=True, kw_only=True)
class Plan(Tagged):
    """A scene as prepared. `risk` is the hidden risk, and `resources` are temporary.

    `text` is read aloud and `notes` are private. Both are Markdown.
    """

    kind: ClassVar[Kind]

    title: str = ""
    summary: str = ""
    text: str = ""
    notes: str = ""
    risk: str = ""
    opponents: tuple[Opponents, ...] = ()
    resources: tuple[Resource, ...] = ()

    @abstractmethod
    def validate(self) -> None:
        """Refuse what its kind cannot play. `validate_plan` also covers what all kinds share."""

    @abstractmethod
    def begin(self, step: "Step", cast: "Cast") -> None:
        """Open the scene for these characters."""

    def without_opponents(self) -> Self:
        """The plan for a table that has its opponents already."""
        return replace(self, opponents=())


@dataclass(frozen=True, kw_only=True)
class Scene(Tagged):
    """A scene in play. A kind in `ASIDES` can interrupt another scene, which then resumes.

    `listed` is its id in the running adventure. `result` is what the journal has been told of its end.
    """

    kind: ClassVar[Kind]

    title: str = ""
    text: str = ""
    notes: str = ""
    risk: str = ""
    risk_revealed: bool = False
    over: bool = False
    listed: SceneId | None = None
    result: Result | None = None

    def continuing(self, old: "Scene") -> Self:
        """The scene as the same one as `old`, which it replaces: with its text, notes and place."""
        return replace(
            self,
            text=self.text or old.text,
            notes=self.notes or old.notes,
            listed=old.listed,
            result=old.result,
        )

    @property
    @abstractmethod
    def rules(self) -> "Rules":
        """The rules of its kind. They are imported here, since they import the scene."""

    @property
    @abstractmethod
    def cast(self) -> tuple[CharacterId, ...]:
        """Every character that the scene refers to."""

    @property
    def hides_a_number(self) -> bool:
        """Whether it has a hidden number of its own, such as a resistance."""
        return False


@dataclass(frozen=True)
class Paused:
    """A scene that an aside has interrupted, with whatever was waiting in it."""

    scene: Scene
    agenda: tuple[Task, ...] = ()


class Rules(Protocol):
    """What a kind of scene does in play. Its `rules` module provides these."""

    def choices(self, table: "Table") -> Sequence[Command]:
        """What may be done now. The first is the sensible default, and defaults alone reach the end."""

    def advance(self, step: "Step") -> bool:
        """Make one move that needs nobody's choice, if there is one. Called whenever the agenda is empty."""

    def forget(self, step: "Step", who: CharacterId) -> None:
        """Drop every trace of a character who is leaving the campaign, or refuse."""

    def view(self, table: "Table", viewer: "Viewer") -> object:
        """The scene for one viewer, built from allowed fields."""

    def validate_scene(self, table: "Table") -> None:
        """Refuse a stored scene that makes no sense."""
