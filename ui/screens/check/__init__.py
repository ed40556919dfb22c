"""Checks: framing one, rolling it, and what comes of it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from htpy import Node

from engine.table.command import Command
from engine.table.roster import Roster
from engine.table.view import View
from ui.forms.form import Form
from ui.page import Page, Screen, routes
from ui.page.actions import opens
from ui.screens.odds.slots import Reading
from ui.widgets.actions import Action
from ui.words.wording import Wording

if TYPE_CHECKING:
    from engine.scenes.check.scene import CheckPlan


class CheckUI:
    """The check's `KindUI`."""

    glyph = "die"
    suits = "One roll, for a simple action with a plain result."

    def new_scene(self) -> Action:
        """What opens the short form that starts one."""
        return opens(routes.new_check)

    def screen(self, page: Page) -> Screen:
        """The live scene."""
        from ui.screens.check import scene

        return scene.screen(page)

    def blank(self) -> "CheckPlan":
        """The plan that the editor starts from."""
        from ui.screens.check import editor

        return editor.BLANK

    def fields(self, page: Page, plan: "CheckPlan") -> Node:
        """Its own part of the library's editor."""
        from ui.screens.check import editor

        return editor.fields(page, plan)

    def read(self, form: Form) -> "CheckPlan":
        """The plan in those fields."""
        from ui.screens.check import editor

        return editor.read(form)

    def forecast(self, view: View, plan: "CheckPlan") -> Node:
        """How a plan would go for the party."""
        from ui.screens.check import slots

        return slots.for_plan(view, plan)

    def in_words(self, roster: Roster, plan: "CheckPlan") -> list[str]:
        """Its own part of a plan, as lines to print."""
        from ui.screens.check import paper

        return paper.lines(roster, plan)

    def odds(self, view: View, command: Command) -> Reading | None:
        """The odds of one of its choices."""
        from ui.screens.check import slots

        return slots.reading(view, command)

    def advice(self, page: Page) -> Node:
        """A check is as quick as a scene can be, so there is none."""
        return None

    def wordings(self) -> Mapping[str, Wording[Any]]:
        """The wording of its journal entries."""
        from ui.screens.check import words

        return words.WORDS
