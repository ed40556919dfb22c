"""Abilities in percent, and what they are worth in the other game."""

import re

from engine.dice import OUTCOMES, WAYS, ways_at_or_under
from engine.numerals import plain_digits
from engine.refusal import Refusal

HIGHEST_ABILITY = 9_999
MASTERY = 20
CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "INT", "POW", "CHA")


def parse_ability(text: str) -> int:
    """Read `65`, `65%`, a characteristic as `13x5`, or a QuestWorlds rating such as `7M` or `7W2`."""
    typed = plain_digits(text).strip()
    if match := re.fullmatch(r"([0-9]{1,9})\s*%?", typed):
        percent = int(match[1])
    elif match := re.fullmatch(r"([0-9]{1,9})\s*[xX×*]\s*([0-9]{1,2})\s*%?", typed):
        percent = int(match[1]) * int(match[2])
    elif match := re.fullmatch(r"([0-9]{1,2})\s*[MWmw]\s*([1-9][0-9]?)?", typed):
        if not 1 <= int(match[1]) <= MASTERY:
            raise Refusal(f"In “{typed}” the number before the mastery must be from 1 to {MASTERY}.")
        percent = (int(match[1]) + MASTERY * int(match[2] or 1)) * 5
    else:
        raise Refusal(f"“{typed}” is not an ability. Write it as 65, 65%, 13x5 or 7M2.")
    if percent > HIGHEST_ABILITY:
        raise Refusal(f"“{typed}” is over {HIGHEST_ABILITY:,}%, the highest ability.")
    return percent


def characteristic_percent(score: int) -> int:
    """A characteristic rolls at five times its score."""
    return 5 * score


def percent_of(score: int) -> int:
    """A 3d6 score as its chance of success, to the nearest percent and at least 1."""
    return max(1, (200 * ways_at_or_under(score) + OUTCOMES) // (2 * OUTCOMES))


def score_of(percent: int) -> int:
    """The score whose chance of success is nearest."""
    return min(WAYS, key=lambda score: abs(100 * ways_at_or_under(score) - OUTCOMES * percent))
