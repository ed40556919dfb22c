"""What the UI needs of a kind of scene, and where each kind's is found."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar, assert_never

from htpy import Node

from engine.table.command import Command
from engine.table.roster import Roster
from engine.table.scene import Kind, Plan
from engine.table.settings import Games
from engine.table.view import View
from ui.forms.form import Form
from ui.page import Page, Screen
from ui.screens.check import CheckUI
from ui.screens.complication import ComplicationUI
from ui.screens.contest import ContestUI
from ui.screens.encounter import EncounterUI
from ui.screens.odds.slots import Reading
from ui.screens.story import StoryUI
from ui.widgets.actions import Action
from ui.widgets.buttons import tile
from ui.words.wording import Wording

P = TypeVar("P", bound=Plan)


class KindUI(Protocol[P]):
    """Each method imports what it needs when it is called. `suits` says when to use the kind."""

    glyph: str
    suits: str

    def new_scene(self) -> Action:
        """What opens the short form that starts one."""

    def screen(self, page: Page) -> Screen:
        """The live scene."""

    def blank(self) -> P:
        """The plan that the editor starts from."""

    def fields(self, page: Page, plan: P) -> Node:
        """The kind's own part of the library's editor."""

    def read(self, form: Form) -> P:
        """The plan in those fields."""

    def forecast(self, view: View, plan: P) -> Node:
        """How a plan would go for the party."""

    def in_words(self, roster: Roster, plan: P) -> list[str]:
        """The kind's own part of a plan, as lines to print."""

    def odds(self, view: View, command: Command) -> Reading | None:
        """The odds of one of the scene's choices."""

    def advice(self, page: Page) -> Node:
        """A line for the referee under the live scene."""

    def wordings(self) -> Mapping[str, Wording[Any]]:
        """The wording of the kind's journal entries."""


def ui_of(kind: Kind) -> KindUI[Any]:
    """The UI of one kind of scene."""
    match kind:
        case Kind.CHECK:
            return CheckUI()
        case Kind.COMPLICATION:
            return ComplicationUI()
        case Kind.ENCOUNTER:
            return EncounterUI()
        case Kind.CONTEST:
            return ContestUI()
        case Kind.STORY:
            return StoryUI()
        case _:
            assert_never(kind)


def kinds_played(games: Games) -> list[Kind]:
    """The kinds with dice that belong to the games that a campaign plays."""
    return [kind for kind in Kind if games.plays(kind) and kind is not Kind.STORY]


def usual_kind(games: Games) -> Kind:
    """The kind that the primary button starts or prepares."""
    return Kind.COMPLICATION if games.has_checks else Kind.CONTEST


def new_scene_tile(kind: Kind, explained: bool = True) -> Node:
    """The way to start a scene of this kind."""
    ui = ui_of(kind)
    return tile(ui.glyph, f"New {kind}", ui.suits if explained else None, ui.new_scene())
