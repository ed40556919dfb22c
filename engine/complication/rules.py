"""Complications as a kind of scene. Importing this module makes all their tags known."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.complication.carry import take_over
from engine.complication.corrections import forget
from engine.complication.course import ComplicationPlan
from engine.complication.flow import advance
from engine.complication.options import choices
from engine.complication.race import Complication
from engine.complication.validity import check_course, check_prepared, check_race
from engine.complication.view import ComplicationView, complication_view
from engine.limits import within
from engine.reflex.validity import check_reflex
from engine.refusal import Refusal
from engine.step import Step
from engine.table import Table

if TYPE_CHECKING:
    from engine.view import Viewer

__all__ = ["advance", "begin", "check_plan", "check_scene", "choices", "forget", "view"]


def check_plan(plan: ComplicationPlan) -> None:
    check_course(plan.course)
    check_prepared(plan.conditions)
    for opponents in plan.opponents:
        within(
            opponents.side + 1, 1, max(len(plan.course.sides), 2), f"The side of {opponents.title}", "sides"
        )


def begin(step: Step, plan: ComplicationPlan, cast: Sequence[tuple[int, int]]) -> None:
    take_over(step, plan, cast)


def view(table: Table, viewer: "Viewer") -> ComplicationView:
    return complication_view(table)


def check_scene(table: Table, scene: Complication) -> None:
    check_race(scene.race, table.roster)
    check_prepared(scene.prepared)
    check_reflex(table.cards, table.roster, [racer.who for racer in scene.race.racing])
    if scene.over != (scene.race.ending is not None):
        raise Refusal("The complication is marked as both over and not over.")
