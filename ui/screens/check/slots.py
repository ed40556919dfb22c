"""Where the odds of a check are shown. They are imported only then."""

from htpy import Node

from engine.scenes.check.scene import CheckPlan
from engine.table.command import Command
from engine.table.view import View
from ui.screens.odds.slots import Reading, beside_choice, in_editor


def reading(view: View, command: Command) -> Reading | None:
    """The odds of a choice."""
    from ui.screens.check import odds

    return odds.read(view, command)


def beside(view: View, command: Command) -> Node:
    """Next to the button that plays this command."""
    return beside_choice(view, command, reading)


def for_plan(view: View, plan: CheckPlan) -> Node:
    """In the editor."""
    from ui.screens.check import odds

    return in_editor(view, lambda: odds.for_plan(view, plan))
