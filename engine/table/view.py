"""The table as one viewer may see it. Views are built from allowed fields, never by deleting secret ones."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.ids import AdventureId, CharacterId, SceneId
from engine.table.adventure import Bookmark
from engine.table.card_view import ReflexView
from engine.table.command import Command, Question
from engine.table.roster import Roster
from engine.table.scene import Kind, Result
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
    """`risk` and `notes` are there if this viewer may read them. `detail` is what the scene's kind builds."""

    kind: Kind
    title: str
    over: bool
    risk_hidden: bool
    risk: str
    cast: tuple[CharacterId, ...]
    detail: object
    text: str = ""
    notes: str = ""
    listed: SceneId | None = None
    result: Result | None = None


class AdventureView(NamedTuple):
    """The adventure that is being run."""

    id: AdventureId
    title: str
    done: bool


@dataclass(frozen=True)
class View:
    """`choices` starts with the default. `paused` holds titles. The library and bookmarks are secret."""

    settings: Settings
    roster: Roster
    scene: SceneView | None
    reflex: ReflexView | None
    question: Question | DiceView | None
    choices: tuple[Command, ...]
    paused: tuple[str, ...]
    library: Library
    adventure: AdventureView | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    day: int = 0

    def __hash__(self) -> int:
        """Quick, since screens cache by view."""
        return hash(self.choices[:1])
