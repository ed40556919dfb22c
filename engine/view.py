"""The table as one viewer may see it. Views are built from allowed fields, never by deleting secret ones."""

from dataclasses import dataclass

from engine.command import Command, DiceWanted, Question
from engine.play import choices
from engine.reflex.view import ReflexView, reflex_view
from engine.roster import Roster
from engine.scene import rules
from engine.settings import Settings
from engine.table import Library, Table


@dataclass(frozen=True)
class Viewer:
    """Everyone by default; the player at one `seat`; or the referee, who still sees no cards."""

    seat: int | None = None
    referee: bool = False


EVERYONE = Viewer()
REFEREE = Viewer(referee=True)


@dataclass(frozen=True)
class DiceView:
    roller: str
    purpose: str
    sides: tuple[int, ...]


@dataclass(frozen=True)
class SceneView:
    """`risk` is the text if this viewer may read it. `detail` is the view that the scene's kind builds."""

    kind: str
    title: str
    over: bool
    risk_hidden: bool
    risk: str
    cast: tuple[int, ...]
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


def view_of(table: Table, viewer: Viewer = EVERYONE) -> View:
    return View(
        table.settings,
        table.roster,
        _scene(table, viewer),
        reflex_view(table.reflex, table.roster, viewer.seat) if table.reflex else None,
        _question(table),
        tuple(choices(table)),
        tuple(paused.scene.title or paused.scene.kind for paused in table.paused),
        table.library if viewer.referee else Library(),
    )


def _scene(table: Table, viewer: Viewer) -> SceneView | None:
    scene = table.scene
    if scene is None:
        return None
    hidden = bool(scene.risk) and not scene.risk_revealed
    risk = scene.risk if viewer.referee or scene.risk_revealed else ""
    detail = rules(scene.kind).view(table, viewer)
    return SceneView(scene.kind, scene.title, scene.over, hidden, risk, scene.cast, detail)


def _question(table: Table) -> Question | DiceView | None:
    head = table.agenda[0] if table.agenda else None
    if isinstance(head, DiceWanted):
        return DiceView(head.roller, head.purpose, head.sides)
    return head if isinstance(head, Question) else None
