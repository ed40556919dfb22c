"""The referee changes the conditions, approaches, stage or finish, or says who won."""

from dataclasses import replace

from htpy import Node

from engine.ids import CharacterId, StageId
from engine.reflex.conditions import ChangeConditions
from engine.reflex.consequence import Consequence
from engine.reflex.scene import Conditions
from engine.refusal import Refusal
from engine.scenes.complication.corrections import (
    CorrectApproaches,
    CorrectFinish,
    CorrectStage,
    EndComplication,
)
from engine.scenes.complication.course import Course
from engine.scenes.complication.race import Race
from engine.table.command import Amend, Correction
from ui.forms.fields import field_row, fold, number_field, select_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.screens.complication.approaches import approach_rows, read_approaches
from ui.screens.complication.brief import detail_of
from ui.screens.complication.consequences import consequence_rows, read_consequences
from ui.screens.preparing.cast import chip_set
from ui.screens.preparing.conditions import change_fields, read_change
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, named, part


@for_referee
def dialog(page: Page) -> Dialog:
    """The conditions, or once it is over, who won."""
    form, race = page.form, detail_of(page.view).race
    if race.ending:
        return Dialog("Who won?", _winners(page, race), Primary("Correct the result", does(end)))
    course, coming = race.course, detail_of(page.view).coming
    own = any(side.consequences for side in course.sides)
    sides = [side.name for side in course.sides]

    def approaches() -> Node:
        kept = any(side.approaches for side in course.sides)
        return [
            hint("A side with approaches of its own keeps them.") if kept else None,
            approach_rows(page, "approaches", course.approaches),
        ]

    def ending() -> Node:
        return [_winners(page, race), text_button("End the complication", does(end), "danger", "flag")]

    consequences = part(
        "Consequences",
        hint("A side with consequences of its own keeps them.") if own else None,
        consequence_rows(page, "consequences", _consequences_shown(coming, course)),
    )
    note = "A stage’s own are added to these." if course.stages else ""
    body = [
        change_fields(page, coming, course.modifiers, sides, note, consequences),
        fold(form, "approaches", "Change the approaches", approaches),
        fold(form, "stage", "Correct the stage", lambda: _stage(form, race)) if race.route else None,
        fold(form, "finish", "Move the finish", lambda: _finish(form, course)),
        fold(form, "end", "End it now", ending),
    ]
    return Dialog("Conditions", body, Primary("Set the conditions", does(change)), wide=True)


def _consequences_shown(coming: Conditions | None, course: Course) -> tuple[Consequence, ...]:
    return (coming and coming.consequences) or course.consequences


def _stage(form: Form, race: Race) -> Node:
    stages = [(stage.id, f"{number}. {stage.name}") for number, stage in enumerate(race.course.stages, 1)]
    return select_field(form, "stage", "Stage", stages, race.route[-1])


def _finish(form: Form, course: Course) -> Node:
    note = hint("Exchanges are counted from the start of the scene.")
    if course.duration is not None:
        return [number_field(form, "duration", "Duration in exchanges", course.duration), note]
    threshold = number_field(form, "threshold", "Threshold", course.threshold)
    return [field_row(threshold, number_field(form, "forced", "Forced exchanges", course.forced)), note]


def _winners(page: Page, race: Race) -> Node:
    won, roster = race.winners if race.ending else race.finished[:1], page.view.roster
    chips = [
        tick_field(page.form, f"winner.{r.who}", named(roster[r.who].label), r.who in won, "chip")
        for r in race.racers
    ]
    return chip_set(page.form, "winners", "Winners, if any", chips)


def _read_conditions(form: Form, coming: Conditions | None, course: Course) -> Conditions:
    conditions, consequences = (
        read_change(form, coming, course.modifiers),
        read_consequences(form, "consequences"),
    )
    if consequences == _consequences_shown(coming, course):
        return conditions
    return replace(conditions, consequences=None if consequences == course.consequences else consequences)


def _read_finish(form: Form, course: Course) -> CorrectFinish:
    if course.duration is not None:
        return CorrectFinish(form.number("duration", "The duration"), course.forced)
    forced = form.optional_number("forced", "The number of forced exchanges") or 0
    return CorrectFinish(form.number("threshold", "The threshold"), forced)


def change(tap: Tap) -> None:
    """Whatever differs from how things stand, as one step."""
    form, race, coming = tap.form, detail_of(tap.view).race, detail_of(tap.view).coming
    if set(_ticked(form, race)) - set(race.finished[:1]):
        raise Refusal("Tap End the complication to name these winners, or untick them.", "winners")
    course, here = race.course, race.route[-1] if race.route else 0
    asked_and_standing: list[tuple[Correction, Correction]] = [
        (ChangeConditions(_read_conditions(form, coming, course)), ChangeConditions(coming or Conditions())),
        (CorrectApproaches(read_approaches(form, "approaches")), CorrectApproaches(course.approaches)),
        (_read_finish(form, course), CorrectFinish(course.duration or course.threshold or 0, course.forced)),
        (CorrectStage(StageId(int(form.raw("stage") or here))), CorrectStage(StageId(here))),
    ]
    if changes := tuple(asked for asked, standing in asked_and_standing if asked != standing):
        tap.play(Amend(changes))
    tap.close()


def end(tap: Tap) -> None:
    """End the complication, with those ticked as its winners."""
    tap.play(EndComplication(_ticked(tap.form, detail_of(tap.view).race)))


def _ticked(form: Form, race: Race) -> tuple[CharacterId, ...]:
    return tuple(racer.who for racer in race.racers if form.flag(f"winner.{racer.who}"))
