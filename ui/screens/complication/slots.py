"""Where the odds of a complication are shown. They are imported only then."""

from typing import NamedTuple

from htpy import Node
from markupsafe import Markup

from engine.scenes.complication.course import ComplicationPlan
from engine.table.command import Command
from engine.table.view import View
from ui.screens.odds.slots import Reading, beside_choice, in_editor, is_withheld


def reading(view: View, command: Command) -> Reading | None:
    """The odds of a choice."""
    from ui.screens.complication import odds

    return odds.read(view, command)


def beside(view: View, command: Command) -> Node:
    """Next to the button that plays this command."""
    return beside_choice(view, command, reading)


def for_plan(view: View, plan: ComplicationPlan) -> Node:
    """In the editor."""
    from ui.screens.complication import plan_forecast

    return in_editor(view, lambda: plan_forecast.for_plan(view, plan))


class LaneOdds(NamedTuple):
    """A button for each who is racing. They are `stale` until the forecast has caught up with the table."""

    buttons: tuple[tuple[int, Markup], ...] = ()
    stale: bool = False


def on_lanes(view: View) -> LaneOdds:
    """On the lanes of a race."""
    if not view.settings.odds or is_withheld(view):
        return LaneOdds()
    from ui.screens.complication import race_forecast

    return LaneOdds(*race_forecast.on_lanes(view))
