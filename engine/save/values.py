"""What must hold of a value wherever it turns up: in a sheet, a scene, a waiting task or the journal."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.character import Attack, Sheet, State, validate_sheet, validate_state
from engine.character.validity import MOST_EFFECT_DICE
from engine.check import Check, Modifier
from engine.dice import THREE_D6, Die, validate_faces
from engine.limits import LONGEST_TEXT, within
from engine.lists import validate_list
from engine.refusal import Refusal
from engine.save.fault import Fault, at, brief, joined
from engine.table.command import DiceWanted
from engine.table.roster import Opponents, validate_opponents

MOST_DICE = 1_000
MOST_SIDES = 1_000
MAPPINGS = ("counters", "facts")


def validate_values(value: object, place: str, longest: int = LONGEST_TEXT) -> None:
    if isinstance(value, str):
        if len(value) > longest:
            raise Fault(f"This text has {len(value):,} characters; the most is {LONGEST_TEXT:,}.", place)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            validate_values(item, f"{place}[{index}]", longest)
    elif names := getattr(value, "__dataclass_fields__", None):
        for name in names:
            if (item := getattr(value, name)) and not isinstance(item, int):
                validate_values(item, joined(place, name), longest)
        if check := _CHECKS.get(type(value)):
            try:
                check(value)
            except Refusal as refusal:
                raise Fault(refusal.message, place) from None
    elif isinstance(value, Mapping):
        for key, item in value.items():
            validate_values(key, place, longest)
            validate_values(item, joined(place, brief(key)), longest)


def _validate_die(die: Die) -> None:
    within(die.sides, 1, MOST_SIDES, "The sides of a die")
    validate_faces((die.face,), (die.sides,))


def _validate_wanted(wanted: DiceWanted) -> None:
    within(len(wanted.sides), 1, MOST_DICE, "The number of dice")
    for number in wanted.sides:
        within(number, 1, MOST_SIDES, "A die")
    for die in wanted.typed:
        _validate_die(Die(die.sides, die.face))


_CHECKS: dict[type, Callable[[Any], None]] = {
    Attack: lambda attack: within(attack.dice, 1, MOST_EFFECT_DICE, "The number of effect dice"),
    Check: lambda check: validate_faces(check.dice, THREE_D6),
    DiceWanted: _validate_wanted,
    Die: _validate_die,
    Modifier: lambda modifier: within(modifier.sign, -1, 1, "A bonus or penalty"),
    Opponents: validate_opponents,
    Sheet: validate_sheet,
    State: validate_state,
}


def validate_lengths(data: object, most: int, place: str = "") -> None:
    """Refuse JSON data that has a list past its limit, or more than `most` lists and objects in all.

    It comes before decoding, which is far slower.
    """
    waiting: list[tuple[Any, str, str]] = [(data, place, "")]
    for value, where, name in waiting:
        if len(waiting) > most:
            raise Fault(f"It has more than {most:,} parts, the most that Margins reads.", place)
        if isinstance(value, list) or name in MAPPINGS:
            with at(where):
                validate_list(name, value)
        if isinstance(value, list):
            waiting += ((v, f"{where}[{n}]", name) for n, v in enumerate(value) if isinstance(v, list | dict))
        elif isinstance(value, dict):
            waiting += (
                (v, joined(where, brief(key)), key) for key, v in value.items() if isinstance(v, list | dict)
            )
