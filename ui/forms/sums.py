"""Adjustments and sums in a number field: "+5", "12-3"."""

import re

from engine.character import parse_ability
from engine.numerals import plain_digits
from engine.refusal import Refusal

LONGEST_SUM = 200
_DIGITS = r"(?:\d{1,3}(?:[, ]\d{3}){1,3}|\d{1,12})"
_SUM = rf"=? *[+-]? *{_DIGITS}(?: *[+-] *{_DIGITS})*"


def whole_number(text: str) -> int | None:
    """The number that this is, if it is one."""
    text = plain_digits(text).strip()
    return int(re.sub("[, ]", "", text)) if re.fullmatch(f"[+-]?{_DIGITS}", text) else None


def worked_out(text: str, *before: str) -> int | None:
    """What a sum comes to, or None if this is not one.

    A leading sign adjusts the first of `before` that is a number. After "=", or where that number is
    negative itself, a leading minus is the sign of a new value.
    """
    text = plain_digits(text).strip()
    if len(text) > LONGEST_SUM or not set(text) & set("=+-") or not re.fullmatch(_SUM, text):
        return None
    total = sum(map(int, re.findall(r"[+-]?\d+", re.sub("[, ]", "", text))))
    start = next((number for number in map(_value, before) if number is not None), 0)
    return start + total if text[0] == "+" or (text[0] == "-" and start >= 0) else total


def _value(text: str) -> int | None:
    try:
        return number if (number := whole_number(text)) is not None else parse_ability(text)
    except Refusal:
        return None
