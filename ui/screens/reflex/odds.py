"""The odds of each answer to a blow."""

from engine.combat.defence import Defend, Incoming, Means, TakeBlow
from engine.odds.blows import defending
from engine.table.command import Command
from engine.table.view import View
from ui.screens.odds.rolls import DEFENCE, UNROLLED, reading
from ui.screens.odds.slots import Reading


def read(view: View, command: Command) -> Reading | None:
    """The odds of a defence, or of taking the blow."""
    incoming = view.question
    if not isinstance(incoming, Incoming):
        return None
    if isinstance(command, Defend):
        title = f"Screen and {command.defence}" if command.means is Means.NEW_SCREEN else command.defence
        return reading(view, title.capitalize(), defending(view, incoming, command), DEFENCE)
    if isinstance(command, TakeBlow):
        return reading(view, "Take the blow", defending(view, incoming, None), UNROLLED)
    return None
