"""Complications as a kind of scene."""

from typing import TYPE_CHECKING

from engine.reflex.validity import validate_reflex
from engine.scenes.complication.corrections import forget
from engine.scenes.complication.flow import advance
from engine.scenes.complication.options import choices
from engine.scenes.complication.race import Complication
from engine.scenes.complication.view import ComplicationView, complication_view
from engine.table import Table

if TYPE_CHECKING:
    from engine.table.viewer import Viewer

__all__ = ["advance", "choices", "forget", "validate_scene", "view"]


def view(table: Table, viewer: "Viewer") -> ComplicationView:
    """It is the same for every viewer."""
    return complication_view(table)


def validate_scene(table: Table) -> None:
    """Refuse a stored complication that makes no sense, or whose cards do not match it."""
    scene = table.current(Complication)
    scene.validate(table.roster)
    validate_reflex(table.cards, table.roster, [racer.who for racer in scene.race.racing])
