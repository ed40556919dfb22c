"""Damage dice, as people write them: `1d8+1`, `D6 + 1d4`, `2d6-1`, `3`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.limits import HIGHEST_AMOUNT, HIGHEST_POINTS, within
from engine.numerals import plain_digits
from engine.refusal import Refusal

MOST_DICE = 100
MOST_SIDES, MOST_PLAIN_SIDES = 100, 1_000
FIELD = "damage"
EXAMPLES = "Write it like 1d8+1, d6+1d4, 2d6-1 or 3."


@dataclass(frozen=True)
class DamageDice:
    """`dice` and `subtracted` hold the sides of each die: `2d6-1d4+1` is `DamageDice((6, 6), 1, (4,))`."""

    dice: tuple[int, ...] = (8,)
    constant: int = 0
    subtracted: tuple[int, ...] = ()

    @property
    def sides(self) -> tuple[int, ...]:
        """Every die to roll, in the order that `total` takes their faces."""
        return self.dice + self.subtracted

    def total(self, faces: Sequence[int]) -> int:
        """The damage that these faces come to, before armour."""
        added = len(self.dice)
        return sum(faces[:added]) - sum(faces[added:]) + self.constant

    def __str__(self) -> str:
        terms = [f"+{count}d{sides}" for sides, count in Counter(self.dice).items()]
        less = [f"-{count}d{sides}" for sides, count in Counter(self.subtracted).items()]
        constant = [f"{self.constant:+}"] if self.constant else []
        return "".join(terms + less + constant if terms else constant + less).removeprefix("+") or "0"


USUAL_DAMAGE = DamageDice()


def parse_damage(text: str) -> DamageDice:
    """Read dice and whole numbers joined by + and -, or refuse with the part at fault."""
    damage = _parsed(text, "The damage is empty.")
    validate_damage(damage)
    return damage


def parse_dice(text: str, field: str) -> DamageDice:
    """The same for a plain roll, which needs a die, and may come to less than nothing."""
    try:
        dice = _parsed(text, "The field is empty.")
        if not dice.sides:
            raise Refusal(f"“{dice}” has no dice in it. Write it like 2d6+1.")
        for sides in dice.sides:
            within(sides, 2, MOST_PLAIN_SIDES, "The sides of a die")
        within(dice.constant, -HIGHEST_AMOUNT, HIGHEST_AMOUNT, "The number added")
    except Refusal as refusal:
        raise Refusal(refusal.message, field) from None
    return dice


def _parsed(text: str, empty: str) -> DamageDice:
    typed = plain_digits(text).strip()
    if not typed:
        raise Refusal(f"{empty} {EXAMPLES}", FIELD)
    dice: dict[str, Counter[int]] = {"+": Counter(), "-": Counter()}
    constant = 0
    parts = re.split("([+-])", typed if typed[0] in "+-" else f"+{typed}")
    for sign, part in zip(parts[1::2], parts[2::2], strict=True):
        term = part.strip()
        if not term:
            raise Refusal(f"In “{typed}” a {sign} has nothing after it. {EXAMPLES}", FIELD)
        if re.fullmatch("[0-9]{1,9}", term):
            constant += int(sign + term)
        else:
            count, sides = _read_dice(term)
            dice[sign][sides] += count
    _validate_count(dice["+"].total() + dice["-"].total())
    return DamageDice(tuple(dice["+"].elements()), constant, tuple(dice["-"].elements()))


def validate_damage(damage: DamageDice) -> None:
    """Refuse too many dice, impossible ones, or a sum that can never do harm."""
    _validate_count(len(damage.sides))
    for sides in damage.sides:
        within(sides, 2, MOST_SIDES, "The sides of a damage die", FIELD)
    within(damage.constant, -HIGHEST_POINTS, HIGHEST_POINTS, "The number added to the damage", FIELD)
    if sum(damage.dice) - len(damage.subtracted) + damage.constant < 1:
        raise Refusal(f"“{damage}” can never do any damage.", FIELD)


def _read_dice(term: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})?\s*[dD]\s*([0-9]{1,9}|%)", term)
    if not match:
        raise Refusal(f"“{term}” is neither dice nor a whole number. {EXAMPLES}", FIELD)
    count = int(match[1] or 1)
    if count == 0:
        raise Refusal(f"“{term}” rolls no dice.", FIELD)
    return count, 100 if match[2] == "%" else int(match[2])


def _validate_count(count: int) -> None:
    if count > MOST_DICE:
        raise Refusal(f"That is {count:,} dice; the most is {MOST_DICE}.", FIELD)
