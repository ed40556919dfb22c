"""The real dice that are wanted, as one viewer may see them."""

from engine.dice import Call, Die
from engine.table.command import DiceWanted
from engine.table.roster import Roster
from engine.table.view import DiceView
from engine.table.viewer import Viewer


def dice_view(wanted: DiceWanted, roster: Roster, viewer: Viewer) -> DiceView:
    """Of a secret roll, even the dice that it takes are only for whoever enters them."""
    task = wanted.task
    if task.in_secret:
        sides = wanted.sides if viewer.runs_the_table else ()
        return DiceView(wanted.roller, wanted.about, sides, wanted.against, (), task.beside_scene)
    thrown: dict[Call, list[Die]] = {}
    for die in wanted.typed:
        thrown.setdefault(die.call, []).append(Die(die.sides, die.face))
    so_far = tuple((_roller(call, roster), tuple(dice)) for call, dice in thrown.items())
    return DiceView(wanted.roller, wanted.about, wanted.sides, wanted.against, so_far, task.beside_scene)


def _roller(call: Call, roster: Roster) -> str:
    return roster[call.who].label if call.who is not None and call.who in roster else "Resistance"
