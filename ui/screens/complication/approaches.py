"""Approaches as rows of fields, and how they are read back."""

from collections.abc import Sequence

from htpy import Node

from engine.character.sheet import AGILITY
from engine.scenes.complication.course import Approach
from ui.forms.fields import row_list, row_prefixes
from ui.forms.form import Form
from ui.page import Page
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers, read_skill, skill_choice


def approach_rows(page: Page, name: str, approaches: Sequence[Approach]) -> Node:
    """A row for each approach, with its own modifiers."""

    def row(at: str, approach: Approach) -> Node:
        return [
            skill_choice(page, at + "skill", "Skill", approach.skill),
            modifier_rows(page, at + "modifiers", approach.modifiers, any_skill=False),
        ]

    return row_list(page.form, name, "approach", approaches, Approach(AGILITY), row)


def read_approaches(form: Form, name: str) -> tuple[Approach, ...]:
    """The approaches as typed."""
    return tuple(
        Approach(read_skill(form, at + "skill"), read_modifiers(form, at + "modifiers"))
        for at in row_prefixes(form, name)
    )
