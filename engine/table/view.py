"""The table as one viewer may see it. Views are built from allowed fields, never by deleting secret ones."""

from dataclasses import dataclass

from engine.ids import CharacterId
from engine.table.card_view import ReflexView
from engine.table.command import Command, Question
from engine.table.roster import Roster
from engine.table.scene import Kind
from engine.table.settings import Settings
from engine.table.table import Library


@dataclass(frozen=True)
class DiceView:
    """Whose real dice are wanted, what for, and the sides of each."""

    roller: str
    about: str
    sides: tuple[int, ...]


@dataclass(frozen=True)
class SceneView:
    """`risk` is the text if this viewer may read it. `detail` is the view that the scene's kind builds."""

    kind: Kind
    title: str
    over: bool
    risk_hidden: bool
    risk: str
    cast: tuple[CharacterId, ...]
    detail: object


@dataclass(frozen=True)
class View:
    """`choices` starts with the default. `paused` holds titles. Only the referee is shown the library."""

    settings: Settings
    roster: Roster
    scene: SceneView | None
    reflex: ReflexView | None
    question: Question | DiceView | None
    choices: tuple[Command, ...]
    paused: tuple[str, ...]
    library: Library

    def __hash__(self) -> int:
        """Quick, since screens cache by view."""
        return hash(self.choices[:1])
