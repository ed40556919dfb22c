"""The check's own part of the library's editor."""

from htpy import Node

from engine.scenes.check.scene import CheckPlan, Way
from ui.forms.fields import chips_field, field_row, text_field, tick_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.check.fields import (
    outcome_fields,
    rare_stakes_fields,
    read_stakes,
)
from ui.screens.check.setup import WAYS
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers

BLANK = CheckPlan()


def fields(page: Page, plan: CheckPlan) -> Node:
    """A prepared check's fields."""
    form = page.form
    way = chips_field(form, "way", "How", WAYS, plan.way)
    rival = text_field(form, "rival_skill", "The rival’s skill", plan.rival_skill, placeholder="the same")
    return [
        way,
        field_row(
            text_field(form, "skill", "Skill", plan.skill), rival if form.raw("way") == Way.OPPOSED else None
        ),
        outcome_fields(form, plan.stakes),
        text_field(
            form, "cost", "A failure costs its margin in", plan.stakes.cost, placeholder="grit, silver"
        ),
        modifier_rows(page, "modifiers", plan.modifiers, any_skill=False),
        rare_stakes_fields(form, plan.stakes),
        tick_field(form, "harmless", "Failure would have no consequence", plan.harmless),
    ]


def read(form: Form) -> CheckPlan:
    """The check in those fields."""
    return CheckPlan(
        skill=form.ability("skill"),
        way=form.choice("way", Way),
        rival_skill=form.ability("rival_skill"),
        modifiers=read_modifiers(form, "modifiers"),
        stakes=read_stakes(form),
        harmless=form.flag("harmless"),
    )
