"""What must hold of a value wherever it turns up: in a sheet, a scene, a waiting task or the journal."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.character import Attack, Sheet, State, check_sheet, check_state
from engine.character.validity import MOST_EFFECT_DICE
from engine.check import Check, Modifier
from engine.command import DiceWanted
from engine.dice import THREE_D6, Die
from engine.limits import LONGEST_TEXT, within
from engine.refusal import Refusal
from engine.roster import Opponents, check_opponents
from engine.save.fault import Fault, brief, joined
from engine.step import check_faces

MOST_DICE = 1_000
MOST_SIDES = 1_000


def check_values(value: object, place: str, longest: int = LONGEST_TEXT) -> None:
    if isinstance(value, str):
        if len(value) > longest:
            raise Fault(f"This text has {len(value):,} characters; the most is {LONGEST_TEXT:,}.", place)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            check_values(item, f"{place}[{index}]", longest)
    elif names := getattr(value, "__dataclass_fields__", None):
        for name in names:
            if (item := getattr(value, name)) and not isinstance(item, int):
                check_values(item, joined(place, name), longest)
        if check := _CHECKS.get(type(value)):
            try:
                check(value)
            except Refusal as refusal:
                raise Fault(refusal.message, place) from None
    elif isinstance(value, Mapping):
        for key, item in value.items():
            check_values(key, place, longest)
            check_values(item, joined(place, brief(key)), longest)


def _check_die(die: Die) -> None:
    within(die.sides, 1, MOST_SIDES, "The sides of a die")
    check_faces((die.face,), (die.sides,))


def _check_wanted(wanted: DiceWanted) -> None:
    within(len(wanted.sides), 1, MOST_DICE, "The number of dice")
    for number in (*wanted.sides, *wanted.typed):
        within(number, 1, MOST_SIDES, "A die")


_CHECKS: dict[type, Callable[[Any], None]] = {
    Attack: lambda attack: within(attack.dice, 1, MOST_EFFECT_DICE, "The number of effect dice"),
    Check: lambda check: check_faces(check.dice, THREE_D6),
    DiceWanted: _check_wanted,
    Die: _check_die,
    Modifier: lambda modifier: within(modifier.sign, -1, 1, "A bonus or penalty"),
    Opponents: check_opponents,
    Sheet: check_sheet,
    State: check_state,
}
