"""The number that belongs to a known label, such as STR, Hit Points or Magic Points."""

import re

from engine.sheets.reading import Line, Part
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.tokens import Kind, Token
from engine.sheets.vocabulary import Meaning, key_of

SEVERAL = "Several numbers are given, and this is the first."


def score_line(phrase: Phrase, meaning: Meaning) -> Line | None:
    """None if nothing after the label can be its value."""
    part, label = meaning
    numbers = phrase.of(Kind.NUMBER, Kind.PAIR, *([Kind.PERCENT] * _takes_percent(meaning)))
    if part is Part.RESOURCE and "(" in phrase.label and not key_of(phrase.label).startswith("max"):
        label += f" ({phrase.label.partition('(')[2]}"
    if numbers:
        value, guess = _of_pair(part, numbers[0]) if numbers[0].kind is Kind.PAIR else _of(meaning, numbers)
        return Line(part, label, value, guess=guess)
    if (
        part is not Part.COUNT
        and (spread := phrase.of(Kind.RANGE))
        and (phrase.of(Kind.DICE) or phrase.opens)
    ):
        low, high = spread[0].numbers
        return Line(part, label, str(-(-(low + high) // 2)), guess=f"The middle of {spread[0].text}.")
    if dice := phrase.of(Kind.DICE):
        return Line(part, label, str(_average(dice[0].text)), guess=f"The average of {dice[0].text}.")
    return None


def _takes_percent(meaning: Meaning) -> bool:
    return meaning.part is Part.CHARACTERISTIC or meaning.label == "Sanity"


def _of(meaning: Meaning, numbers: list[Token]) -> tuple[str, str]:
    first, *others = (token.numbers[0] for token in numbers)
    if numbers[0].kind is Kind.PERCENT and meaning.part is Part.CHARACTERISTIC:
        return str(first) + ("%" if len(numbers[0].numbers) == 1 else ""), ""
    if meaning.label == "Rune points" and others and not any(token.bracketed for token in numbers):
        return str(first + sum(others)), "The points of each cult are added together."
    # Beside a characteristic, books print its roll, its half and its fifth.
    derived = (first, 5 * first, first // 2, first // 5) if meaning.part is Part.CHARACTERISTIC else (first,)
    return str(first), SEVERAL if any(other not in derived for other in others) else ""


def _of_pair(part: Part, pair: Token) -> tuple[str, str]:
    first, second = pair.numbers[:2]
    if first == second or (part is Part.CHARACTERISTIC and second in (first // 2, 5 * first)):
        return str(first), ""
    left, most = sorted((first, second))
    if part is Part.RESOURCE:
        return f"{most} ({left} left)", "" if first < second else f"The larger of {pair.text} is the most."
    if part is Part.TRACK:
        return str(most), f"The larger of {pair.text} is taken as the most."
    return str(first), SEVERAL


def _average(dice: str) -> int:
    doubled = 0
    for sign, count, sides, constant in re.findall(r"(?i)([+-]?) ?(?:([0-9]*)d([0-9]+)|([0-9]+))", dice):
        term = int(count or 1) * (int(sides) + 1) if sides else 2 * int(constant)
        doubled += -term if sign == "-" else term
    return max(-(-doubled // 2), 0)
