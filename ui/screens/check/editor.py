"""The check's own part of the library's editor."""

from htpy import Node

from engine.scenes.check.scene import CheckPlan, Way
from ui.forms.fields import chips_field, field_row, tick_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.check.fields import (
    outcome_fields,
    rare_stakes_fields,
    read_stakes,
)
from ui.screens.check.setup import WAYS
from ui.screens.preparing import references
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.text import hint

BLANK = CheckPlan()


def fields(page: Page, plan: CheckPlan) -> Node:
    """A prepared check's fields."""
    form, skills = page.form, references.abilities_in_reach(page, plan)
    way = chips_field(form, "way", "How", WAYS, plan.way)
    opposed = form.raw("way") == Way.OPPOSED
    skill = references.abilities_field(form, "skill", "Skill", [plan.skill], skills)
    rival = references.abilities_field(
        form, "rival_skill", "The rival’s skill", [plan.rival_skill], skills, "the same"
    )
    cost = references.resource_field(
        form,
        "cost",
        "A failure costs its margin in",
        plan.stakes.cost,
        references.resources_in_reach(page, plan),
        "The check will not start until someone has.",
    )
    return [
        way,
        hint("The rival is an opponent: add one here, or choose one when it starts.") if opposed else None,
        field_row(skill, rival if opposed else None),
        outcome_fields(form, plan.stakes),
        cost,
        modifier_rows(page, "modifiers", plan.modifiers, any_skill=False),
        rare_stakes_fields(form, plan.stakes),
        tick_field(form, "harmless", "Failure would have no consequence", plan.harmless),
    ]


def read(form: Form) -> CheckPlan:
    """The check in those fields."""
    return CheckPlan(
        skill=references.read_ability(form, "skill"),
        way=form.choice("way", Way),
        rival_skill=references.read_ability(form, "rival_skill"),
        modifiers=read_modifiers(form, "modifiers"),
        stakes=read_stakes(form),
        harmless=form.flag("harmless"),
    )
