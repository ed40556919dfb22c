"""Story scenes: the words, who is there, and where to go next."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from htpy import Node

from engine.table.command import Command
from engine.table.roster import Roster
from engine.table.scene import Kind
from engine.table.view import View
from ui.forms.form import Form
from ui.page import Page, Screen, routes
from ui.page.actions import goes
from ui.widgets.actions import Action
from ui.words.wording import Wording, isolated

if TYPE_CHECKING:
    from engine.scenes.story.scene import StoryPlan


class StoryUI:
    """The story's `KindUI`."""

    glyph = "scroll"
    suits = "No dice: words to read aloud, and perhaps a choice."

    def new_scene(self) -> Action:
        """A story is nothing but what is written, so this is its editor."""
        return goes(routes.edit_plan, kind=Kind.STORY)

    def screen(self, page: Page) -> Screen:
        """The live scene."""
        from ui.screens.story import scene

        return scene.screen(page)

    def blank(self) -> "StoryPlan":
        """The plan that the editor starts from."""
        from engine.scenes.story.scene import StoryPlan

        return StoryPlan()

    def fields(self, page: Page, plan: "StoryPlan") -> Node:
        """Its own part of the library's editor."""
        from ui.screens.story import editor

        return editor.fields(page, plan)

    def read(self, form: Form) -> "StoryPlan":
        """The plan in those fields."""
        from ui.screens.story import editor

        return editor.read(form)

    def forecast(self, view: View, plan: "StoryPlan") -> Node:
        """There are no dice, and so no odds."""
        return None

    def in_words(self, roster: Roster, plan: "StoryPlan") -> list[str]:
        """Its own part of a plan, as lines to print."""
        return [f"Choice: {isolated(path.text)}" for path in plan.paths if path.to is None]

    def odds(self, view: View, command: Command) -> None:
        """There are no dice, and so no odds."""

    def advice(self, page: Page) -> Node:
        """There is none."""
        return None

    def wordings(self) -> Mapping[str, Wording[Any]]:
        """The wording of its journal entries."""
        from ui.screens.story import words

        return words.WORDS
