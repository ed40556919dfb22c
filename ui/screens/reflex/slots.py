"""Where the odds of a defence are shown. They are imported only then."""

from htpy import Node

from engine.combat.defence import Incoming
from engine.table.command import Command
from engine.table.view import View
from ui.screens.odds.slots import Reading, beside_choice


def reading(view: View, command: Command) -> Reading | None:
    """The odds of an answer to a blow."""
    if not isinstance(view.question, Incoming):
        return None
    from ui.screens.reflex.odds import read

    return read(view, command)


def beside(view: View, command: Command) -> Node:
    """Next to the button that plays this command."""
    return beside_choice(view, command, reading)
