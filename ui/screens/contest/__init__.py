"""Contests: starting one, playing it, paying for a rejection, and preparing one."""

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
    from engine.scenes.contest.plan import ContestPlan


class ContestUI:
    """The contest's `KindUI`."""

    glyph = "scales"
    suits = "Opposed rolls, and a loser who can pay to go on."

    def new_scene(self) -> Action:
        """What opens the short form that starts one."""
        return opens(routes.new_contest)

    def screen(self, page: Page) -> Screen:
        """The live scene."""
        from ui.screens.contest import scene

        return scene.screen(page)

    def blank(self) -> "ContestPlan":
        """The plan that the editor starts from."""
        from ui.screens.contest import editor

        return editor.BLANK

    def fields(self, page: Page, plan: "ContestPlan") -> Node:
        """Its own part of the library's editor."""
        from ui.screens.contest import editor

        return editor.fields(page, plan)

    def read(self, form: Form) -> "ContestPlan":
        """The plan in those fields."""
        from ui.screens.contest import editor

        return editor.read(form)

    def forecast(self, view: View, plan: "ContestPlan") -> Node:
        """How a plan would go for the party."""
        from ui.screens.contest import slots

        return slots.for_plan(view, plan)

    def in_words(self, roster: Roster, plan: "ContestPlan") -> list[str]:
        """Its own part of a plan, as lines to print."""
        from ui.screens.contest import paper

        return paper.lines(roster, plan)

    def odds(self, view: View, command: Command) -> Reading | None:
        """The odds of one of its choices."""
        from ui.screens.contest import slots

        return slots.reading(view, command)

    def advice(self, page: Page) -> Node:
        """A line for the referee under the live scene."""
        from ui.screens.contest import advice

        return advice.line(page)

    def wordings(self) -> Mapping[str, Wording[Any]]:
        """The wording of its journal entries."""
        from ui.screens.contest import words

        return words.WORDS
