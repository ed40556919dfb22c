"""Complications as a kind of scene. Importing this module makes all their tags known."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.limits import within
from engine.reflex.validity import validate_reflex
from engine.refusal import Refusal
from engine.scenes.complication.carry import take_over
from engine.scenes.complication.corrections import forget
from engine.scenes.complication.course import ComplicationPlan
from engine.scenes.complication.flow import advance
from engine.scenes.complication.options import choices
from engine.scenes.complication.race import Complication
from engine.scenes.complication.validity import validate_course, validate_prepared, validate_race
from engine.scenes.complication.view import ComplicationView, complication_view
from engine.table import Table
from engine.table.step import Step

if TYPE_CHECKING:
    from engine.table.viewer import Viewer

__all__ = ["advance", "begin", "choices", "forget", "validate_plan", "validate_scene", "view"]


def validate_plan(plan: ComplicationPlan) -> None:
    validate_course(plan.course)
    validate_prepared(plan.conditions)
    for opponents in plan.opponents:
        within(
            opponents.side + 1, 1, max(len(plan.course.sides), 2), f"The side of {opponents.title}", "sides"
        )


def begin(step: Step, plan: ComplicationPlan, cast: Sequence[tuple[int, int]]) -> None:
    take_over(step, plan, cast)


def view(table: Table, viewer: "Viewer") -> ComplicationView:
    return complication_view(table)


def validate_scene(table: Table, scene: Complication) -> None:
    validate_race(scene.race, table.roster)
    validate_prepared(scene.prepared)
    validate_reflex(table.cards, table.roster, [racer.who for racer in scene.race.racing])
    if scene.over != (scene.race.ending is not None):
        raise Refusal("The complication is marked as both over and not over.")
