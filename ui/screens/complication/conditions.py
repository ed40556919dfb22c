"""The referee changes the conditions, moves the finish or ends the complication."""

from htpy import Node

from engine.complication.conditions import ChangeConditions
from engine.complication.corrections import CorrectFinish, EndComplication
from engine.complication.course import Conditions, Course
from engine.complication.race import Race, race_on
from engine.complication.view import ComplicationView
from engine.play import play
from engine.reflex import Phase
from engine.refusal import Refusal
from engine.view import View
from ui.actions import does
from ui.app import App
from ui.form import Form
from ui.page import Dialog, Page, Primary, for_referee
from ui.screens.complication.fields import consequence_rows, modifier_rows, read_consequences, read_modifiers
from ui.screens.library.cast import chip_set
from ui.screens.library.groups import group_fields, groups
from ui.widgets.buttons import text_button
from ui.widgets.fields import field_row, fold, long_field, number_field, tick_field
from ui.widgets.text import hint, named, part


def race_in(view: View) -> Race:
    if view.scene is None or not isinstance(view.scene.detail, ComplicationView):
        raise Refusal("There is no complication on the table.")
    return view.scene.detail.race


@for_referee
def dialog(page: Page) -> Dialog:
    form, race = page.form, race_in(page.view)
    if race.ending:
        return Dialog("Who won?", _winners(page, race), Primary("Correct the result", does(end)))
    course, coming = race.course, _coming(race)
    between = page.view.reflex is not None and page.view.reflex.phase is Phase.BETWEEN
    own = any(side.consequences for side in course.sides)
    modifiers = course.modifiers if coming.modifiers is None else coming.modifiers
    sides = [side.name for side in course.sides]

    def ending() -> Node:
        return [_winners(page, race), text_button("End the complication", does(end), "danger", "flag")]

    body = [
        hint("These take hold with the next deal." if between else "These take hold at once."),
        long_field(form, "text", "What changes", coming.text),
        part(
            "Bonuses and penalties",
            hint("A stage’s own are added to these.") if course.stages else None,
            modifier_rows(page, "modifiers", modifiers),
        ),
        part(
            "Consequences",
            hint("A side with consequences of its own keeps them.") if own else None,
            consequence_rows(page, "consequences", coming.consequences or course.consequences),
        ),
        part(
            "Reinforcements", group_fields(page, "arriving", coming.reinforcements, sides, "reinforcements")
        ),
        fold(form, "finish", "Move the finish", lambda: _finish(form, course)),
        fold(form, "end", "End it now", ending),
    ]
    return Dialog("Conditions", body, Primary("Set the conditions", does(change)), wide=True)


def _coming(race: Race) -> Conditions:
    return race.coming or Conditions(race.completed + 1)


def _finish(form: Form, course: Course) -> Node:
    note = hint("Exchanges are counted from the start of the scene.")
    if course.duration is not None:
        return [number_field(form, "duration", "Duration in exchanges", course.duration), note]
    threshold = number_field(form, "threshold", "Threshold", course.threshold)
    return [field_row(threshold, number_field(form, "forced", "Forced exchanges", course.forced)), note]


def _winners(page: Page, race: Race) -> Node:
    won, roster = race.winners or race.finished[:1], page.view.roster
    chips = [
        tick_field(page.form, f"winner.{r.who}", named(roster[r.who].label), r.who in won, "chip")
        for r in race.racers
    ]
    return chip_set(page.form, "winners", "Winners, if any", chips)


def _read_conditions(form: Form, race: Race) -> Conditions:
    modifiers, consequences = read_modifiers(form, "modifiers"), read_consequences(form, "consequences")
    return Conditions(
        _coming(race).exchange,
        form.text("text"),
        None if modifiers == race.course.modifiers else modifiers,
        None if consequences == race.course.consequences else consequences,
        groups(form, "arriving").items(),
    )


def _read_finish(form: Form, course: Course) -> CorrectFinish:
    if course.duration is not None:
        return CorrectFinish(form.number("duration", "The duration"), course.forced)
    forced = form.optional_number("forced", "The number of forced exchanges") or 0
    return CorrectFinish(form.number("threshold", "The threshold"), forced)


def change(app: App) -> None:
    race = race_on(app.table)
    course = race.course
    conditions, finish = _read_conditions(app.form, race), _read_finish(app.form, course)
    moved = finish != CorrectFinish(course.duration or course.threshold or 0, course.forced)
    if moved:
        play(app.table, finish)  # Tried first, so that a refusal leaves neither change made.
    if conditions != _coming(race):
        app.play(ChangeConditions(conditions))
    if moved and not race_on(app.table).ending:
        app.play(finish)
    app.close()


def end(app: App) -> None:
    racers = race_on(app.table).racers
    app.play(EndComplication(tuple(r.who for r in racers if app.form.flag(f"winner.{r.who}"))))
