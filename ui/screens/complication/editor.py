"""The complication's own part of the library's editor."""

from dataclasses import replace

from htpy import Node

from engine.character.sheet import AGILITY
from engine.limits import HIGHEST_AMOUNT, within
from engine.reflex.conditions import validate_conditions
from engine.reflex.scene import Conditions
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.course import Approach, ComplicationPlan, Course
from ui.forms.drafts import Draft
from ui.forms.drawers import Drawers
from ui.forms.fields import fold, long_field, number_field, tick_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.page import Page, Tap
from ui.page.actions import does
from ui.screens.complication import course_fields, slots
from ui.screens.complication.approaches import approach_rows, read_approaches
from ui.screens.complication.consequences import consequence_rows, read_consequences
from ui.screens.complication.stage_fields import read_stages, stage_fields
from ui.screens.preparing.common import odds, tallied, with_common
from ui.screens.preparing.groups import group_fields, groups, placed
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, named, part, term

BLANK = ComplicationPlan(Course((Approach(AGILITY),), (LoseTrack(),), course_fields.USUAL_THRESHOLD))
_WRITTEN = Draft[dict[str, list[Conditions]]]()


def fields(page: Page, plan: ComplicationPlan) -> Node:
    """A prepared complication's fields, with its forecast."""
    form, course = page.form, plan.course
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
    changes = tallied("Changing conditions", len(_prepared(form).fill(plan.conditions).keys))
    return [
        length,
        odds(page, lambda: (page.view, with_common(form, read(form))), slots.for_plan),
        course_fields.goal_fields(form, course),
        part("Approaches", approach_rows(page, "approaches", course.approaches)),
        course_fields.consequence_part(page, course),
        course_fields.modifiers_fold(page, course),
        stages if staged or not course_fields.is_timed(form) else None,
        fold(form, "conditions", changes, lambda: _prepared_fields(page)),
        sides,
        course_fields.rules_fold(form, course),
    ]


def read(form: Form) -> ComplicationPlan:
    """The complication in those fields."""
    course = course_fields.read_course(form, read_approaches(form, "approaches"))
    drawers = _prepared(form)
    prepared = []
    for key, conditions in zip(drawers.keys, drawers.items(), strict=True):
        arriving = conditions.reinforcements
        at_fault = [drawers.prefix(key) + "arriving"] * len(arriving)
        prepared.append(replace(conditions, reinforcements=placed(form, arriving, at_fault)))
    return ComplicationPlan(replace(course, stages=read_stages(form)), conditions=tuple(prepared))


def _prepared(form: Form) -> Drawers[Conditions]:
    return Drawers(form, "conditions", _read_conditions, _WRITTEN)


def _prepared_fields(page: Page) -> Node:
    drawers = _prepared(page.form)

    def heading(key: int) -> tuple[Node, Node]:
        conditions = drawers.last_good(key)
        return f"Before exchange {conditions.exchange}", named(conditions.text) if conditions.text else None

    def body(key: int, conditions: Conditions) -> Node:
        return _conditions(page, drawers.prefix(key), conditions)

    return [
        hint([term("conditions", "Conditions"), " written here stay hidden until their exchange comes."]),
        drawers.draw("change", body, heading),
        text_button("Add a change", does(add_conditions), "quiet", "plus"),
    ]


def _conditions(page: Page, at: str, conditions: Conditions) -> Node:
    form, modifiers, consequences = page.form, conditions.modifiers, conditions.consequences
    return [
        number_field(form, at + "exchange", "Before exchange", conditions.exchange, data_live=True),
        long_field(form, at + "text", "What changes", conditions.text),
        tick_field(form, at + "new-modifiers", "Replace the bonuses and penalties", modifiers is not None),
        modifier_rows(page, at + "modifiers", modifiers or ()) if form.flag(at + "new-modifiers") else None,
        tick_field(form, at + "new-consequences", "Replace the consequences", consequences is not None),
        consequence_rows(page, at + "consequences", consequences or (LoseTrack(),))
        if form.flag(at + "new-consequences")
        else None,
        group_fields(page, at + "arriving", conditions.reinforcements, noun="reinforcements"),
    ]


def _read_conditions(form: Form, at: str) -> Conditions:
    exchange = form.number(at + "exchange", "The exchange")
    within(exchange, 1, HIGHEST_AMOUNT, "The exchange", at + "exchange")
    conditions = Conditions(
        exchange,
        form.text(at + "text"),
        read_modifiers(form, at + "modifiers") if form.flag(at + "new-modifiers") else None,
        read_consequences(form, at + "consequences") if form.flag(at + "new-consequences") else None,
        groups(form, at + "arriving").items(),
    )
    with prefixed(at):
        validate_conditions(conditions)
    return conditions


def add_conditions(tap: Tap) -> None:
    """Add a change of conditions, an exchange after the last."""
    drawers = _prepared(tap.form)
    latest = max((drawers.last_good(key).exchange for key in drawers.keys), default=1)
    drawers.add(Conditions(latest + 1))
