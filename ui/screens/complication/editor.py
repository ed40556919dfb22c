"""The complication's own part of the library's editor."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node

from engine.character.sheet import AGILITY
from engine.refusal import Refusal
from engine.scenes.complication.arrivals import groups_named
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.course import Approach, ComplicationPlan, Course
from ui.forms.fields import fold, tick_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.complication import course_fields, slots
from ui.screens.complication.approaches import approach_rows, read_approaches
from ui.screens.complication.consequences import consequence_rows, read_consequences
from ui.screens.complication.stage_fields import read_stages, stage_fields
from ui.screens.preparing.cast import nobody_comes
from ui.screens.preparing.common import odds, tallied, with_common
from ui.screens.preparing.conditions import Costs, prepared, prepared_fold, read_prepared
from ui.screens.preparing.groups import groups
from ui.widgets.text import part

BLANK = ComplicationPlan(Course((Approach(AGILITY),), (LoseTrack(),), course_fields.USUAL_THRESHOLD))


def fields(page: Page, plan: ComplicationPlan) -> Node:
    """A prepared complication's fields, with its forecast."""
    form, course = page.form, plan.course
    # First, since a consequence shows the name of any group that it adds to.
    groups(form, "opponents").fill(plan.opponents)
    changes = prepared(form, _read_new_costs).fill(plan.conditions)
    length = course_fields.length_fields(form, course)
    sides = course_fields.sides_fold(page, course)
    staged = len(form.rows("stages", len(course.stages)))
    stages = fold(
        form,
        "stages",
        tallied("Stages", staged),
        lambda: stage_fields(page, course.stages),
        bool(course.stages),
    )
    return [
        length,
        odds(page, lambda: (page.view, with_common(form, read(form))), slots.for_plan),
        course_fields.goal_fields(form, course),
        part("Approaches", approach_rows(page, "approaches", course.approaches)),
        course_fields.consequence_part(page, course),
        lambda: _nobody_comes(page),
        course_fields.modifiers_fold(page, course),
        stages if staged or not course_fields.is_timed(form) else None,
        prepared_fold(page, changes, _new_costs),
        sides,
        course_fields.rules_fold(form, course),
    ]


def read(form: Form) -> ComplicationPlan:
    """The complication in those fields."""
    course = course_fields.read_course(form, read_approaches(form, "approaches"))
    conditions = read_prepared(prepared(form, _read_new_costs))
    return ComplicationPlan(replace(course, stages=read_stages(form)), conditions=conditions)


def _nobody_comes(page: Page) -> Node:
    """The scene's own consequences are on show, each with its warning. Those in drawers may not be."""
    with suppress(Refusal):
        plan = with_common(page.form, read(page.form))
        return nobody_comes(plan, page.view.roster, set(groups_named(plan.course.consequences)))
    return None


def _new_costs(page: Page, at: str, consequences: Costs) -> Node:
    tick = tick_field(
        page.form, at + "new-consequences", "Replace the consequences", consequences is not None
    )
    if not page.form.flag(at + "new-consequences"):
        return tick
    return [tick, consequence_rows(page, at + "consequences", consequences or (LoseTrack(),))]


def _read_new_costs(form: Form, at: str) -> Costs:
    return read_consequences(form, at + "consequences") if form.flag(at + "new-consequences") else None
