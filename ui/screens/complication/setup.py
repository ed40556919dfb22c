"""The short form that starts a complication. Every field has a default."""

from dataclasses import replace

from htpy import Node

from engine.scenes.complication.course import Approach, ComplicationPlan
from engine.table.roster import Opponents, Roster
from engine.table.view import View
from ui.forms.fields import fold, text_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, goes
from ui.page.secrets import for_referee
from ui.screens.complication import course_fields, slots
from ui.screens.complication.editor import BLANK
from ui.screens.preparing import cast, common
from ui.screens.preparing.groups import group_fields, groups
from ui.screens.preparing.modifiers import known_skills
from ui.widgets.buttons import text_button
from ui.widgets.text import named, term
from ui.words.skills import skill_called
from ui.words.wording import capital


@for_referee
def dialog(page: Page) -> Dialog:
    """The short form, with its forecast."""
    form, course = page.form, BLANK.course
    present = cast.present_group_fields(page)

    def opponents() -> Node:
        return [present, group_fields(page, "opponents", ())]

    def story() -> Node:
        return [text_field(form, "title", "Title"), course_fields.goal_fields(form, course)]

    def more() -> Node:
        other = text_field(form, "other-skills", "Other approaches", note="Skills, with commas between them.")
        return [
            other,
            course_fields.modifiers_fold(page, course),
            common.risk_fold(form, BLANK),
            common.resources_fold(form, BLANK),
            course_fields.sides_fold(page, course),
            course_fields.rules_fold(form, course),
            text_button("For stages, use the library", goes(routes.library), "quiet", "book"),
        ]

    rest = fold(form, "more", "More", more)  # First, since other fields read its sides and resources.
    new_groups = len(groups(form, "opponents").keys)
    chosen = sum(form.flag(f"cast.{group.id}") for group in page.view.roster.groups)
    body = [
        course_fields.length_fields(form, course),
        common.odds(page, lambda: _as_chosen(page), slots.for_plan),
        cast.hero_fields(page),
        cast.warnings(page, BLANK.kind, new_groups),
        _approaches(page),
        course_fields.consequence_part(page, course),
        fold(form, "opponents", common.tallied("Opponents", new_groups + chosen), opponents),
        fold(form, "story", "Title, goal and reward", story),
        rest,
    ]
    return Dialog("New complication", body, Primary("Deal the cards", does(start)), wide=True)


def _approaches(page: Page) -> Node:
    usual = [approach.skill for approach in BLANK.course.approaches]
    chips = [
        tick_field(page.form, f"approach.{skill}", named(capital(name)), skill in usual, "chip")
        for skill, name in known_skills(page.view.roster).items()
    ]
    return cast.chip_set(page.form, "approaches", term("approach", "Approaches"), chips)


def _read(form: Form, roster: Roster) -> ComplicationPlan:
    skills = [skill for skill in known_skills(roster) if form.flag(f"approach.{skill}")]
    skills += (skill_called(roster, name) for name in cast.between_commas(form.text("other-skills")))
    approaches = tuple(Approach(skill) for skill in dict.fromkeys(skills))
    return common.with_common(form, ComplicationPlan(course_fields.read_course(form, approaches)))


def _as_chosen(page: Page) -> tuple[View, ComplicationPlan]:
    """For the odds, groups already in the campaign count as if the scene brought them."""
    roster, plan = page.view.roster, _read(page.form, page.view.roster)
    present = [
        Opponents(
            fit[0].sheet,
            len(fit),
            group.name,
            fit[0].resources,
            id=group.written.id,
            hidden=group.written.hidden,
        )
        for group in roster.groups
        if page.form.flag(f"cast.{group.id}")
        and (fit := [c for c in roster.members(group.id) if not c.is_out])
    ]
    return cast.view_of_chosen(page), replace(plan, opponents=(*present, *plan.opponents))


def start(tap: Tap) -> None:
    """Start the complication as typed."""
    cast.start(tap, _read(tap.form, tap.view.roster))
