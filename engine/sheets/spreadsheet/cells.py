"""One cell of a spreadsheet as lines of a sheet. What cannot be read as its column says becomes a note."""

import re
from decimal import Decimal
from typing import NamedTuple

from engine.character import parse_ability
from engine.character.ability import MASTERY
from engine.refusal import Refusal
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.spreadsheet.grid import plain
from engine.sheets.text.read import read_field
from engine.sheets.values import ROLL_MULTIPLE

BLANKS = ("", "-", "--", "–", "—", "n/a", "#n/a", "na", "null", "none")
LISTS = (Part.WEAPON, Part.ATTACK, Part.SPELL, Part.RUNE_SPELL, Part.TALENT)
_GROUPED = re.compile(r"([-+]?)([1-9]\d{0,2}([,.' ])\d{3}(?:\3\d{3}){0,3})(?:(?!\3)[.,](\d{1,2}))?")
_DECIMAL = re.compile(r"[-+]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:e[-+]?0?\d)?")
_RATING = re.compile(r"\d{1,9}(?:[.,]\d{1,20})? ?(?:%|[x×*] ?\d{1,2})")
_MASTERY = re.compile(r"(?:0?[1-9]|1\d|20) ?[mw] ?(?:[1-9]\d?)?")
_DICE = re.compile(r"\d{0,3}d\d{1,3}(?: ?[-+] ?(?:\d{0,3}d)?\d{1,3}){0,9}")
_OF = re.compile(r"(\d{1,9}) ?(?:/|of) ?(\d{1,9})")
_WITH_UNIT = re.compile(r"[$£€¥]? ?([\d.,' ]{1,20}?) ?(?:[$£€¥]|[^\W\d]{1,12}\.?)?")


class Column(NamedTuple):
    """With no `part`, it is left out. `doubt` says why the part is only a guess.

    A `listed` one has several things in a cell. A bare number of an ability is multiplied by `scale`.
    """

    at: int
    heading: str
    part: Part | None
    label: str
    doubt: str = ""
    listed: bool = False
    scale: int = 1


def is_blank(cell: str) -> bool:
    """Whether a cell says nothing, as a dash does."""
    return len(cell) < 5 and plain(cell) in BLANKS


def is_percent(cell: str) -> bool:
    """As `65%` or `13x5`."""
    return bool(_RATING.fullmatch(plain(cell)))


def is_mastery(cell: str) -> bool:
    """As `7M` or `7W2`."""
    return bool(_MASTERY.fullmatch(plain(cell)))


def is_dice(cell: str) -> bool:
    """As `1d8+1`."""
    return bool(_DICE.fullmatch(plain(cell)))


def is_part_of_whole(cell: str) -> bool:
    """As `12/15`."""
    return bool(_OF.fullmatch(plain(cell)))


def number_in(cell: str) -> Decimal | None:
    """Reads `12`, `10.5`, `10,5`, `1,200`, `1 200`, `1.200,50` and `1.2E+03`."""
    if cell.isascii() and cell.isdecimal() and len(cell) < 16:
        return Decimal(cell)
    typed = plain(cell).replace("−", "-").replace("’", "'")
    if match := _GROUPED.fullmatch(typed):
        return Decimal(f"{match[1]}{match[2].replace(match[3], '')}.{match[4] or 0}")
    return Decimal(typed.replace(",", ".")) if _DECIMAL.fullmatch(typed) else None


def lines_of(column: Column, cell: str) -> Reading:
    """What a cell that is not blank puts on the sheet."""
    part, label = column.part, column.label
    if part is None:
        return ()
    if part is Part.WEAPON and is_dice(cell):
        return (Line(part, label, cell, guess=column.doubt),)
    if column.listed:
        return read_field(label, cell)
    cell = cell if part in (Part.NOTE, Part.GEAR) else " ".join(cell.split())
    if part in (Part.NOTE, Part.GEAR):
        return (Line(part, label, cell, guess=column.doubt),)
    value, guess = _ability(column, cell) if part is Part.ABILITY else _score(part, cell)
    if not value:
        return _unread(column, cell, guess)
    line = Line(part, label, value, guess=guess or column.doubt, source=f"{column.heading}: {cell}")
    rounded = part is Part.RESOURCE and (number_in(cell) or 0) % 1
    return (line, Line(Part.NOTE, f"{label} as written", cell)) if rounded else (line,)


def _unread(column: Column, cell: str, why: str) -> Reading:
    if column.part is Part.ARMOUR and re.search(r"\d", cell):
        return read_field(column.label, cell)
    is_words = cell[:1].isalpha() and not re.search(r"\d", cell)
    if why or (is_words and column.part is Part.SKILL):
        return (Line(Part.NOTE, column.heading, cell, guess=why),)
    if is_words and column.part is Part.ARMOUR:
        return (Line(Part.NOTE, column.heading, cell, guess="It gives no points of armour."),)
    return (Line(Part.NOT_UNDERSTOOD, column.heading, cell),)


def _ability(column: Column, cell: str) -> tuple[str, str]:
    typed = plain(cell)
    number = number_in(typed.removesuffix("%").strip())
    if number is None:
        try:
            return f"{parse_ability(typed)}%", ""
        except Refusal:
            return "", ""
    guess = ""
    if not typed.endswith("%"):
        if column.scale == 100 or 0 < number < 1:
            number, guess = 100 * number, "A fraction is taken as a percent."
        elif column.scale == ROLL_MULTIPLE and number <= MASTERY:
            number, guess = ROLL_MULTIPLE * number, "Beside masteries, a number up to 20 is a rating."
    if number < 0:
        return "", ""
    return f"{int(number + Decimal('0.5'))}%", guess or (f"Rounded from {cell}." if number % 1 else "")


def _score(part: Part, cell: str) -> tuple[str, str]:
    """The value, and why it is a guess. With no value, the cell is only a note."""
    number, guess = number_in(cell), ""
    if number is None:
        if (match := _OF.fullmatch(plain(cell))) and part in (Part.TRACK, Part.RESOURCE):
            left, most = sorted(map(int, match.groups()))
            value = f"{most} ({left} left)" if part is Part.RESOURCE else str(most)
            sure = int(match[1]) <= int(match[2]) and (part is Part.RESOURCE or left == most)
            return value, "" if sure else "Of two numbers, the larger is taken as the most."
        if part is Part.CHARACTERISTIC and is_percent(cell):
            return plain(cell), ""
        match = _WITH_UNIT.fullmatch(plain(cell)) if part is Part.RESOURCE else None
        if not match or (number := number_in(match[1])) is None:
            return "", ""
        guess = f"Read from “{cell}”."
    if number < 0:
        return "", ""
    if part is Part.SKILL and number == 0:
        return "", "A skill of 0 is taken as untrained."
    if number % 1:
        guess = f"Rounded down from {cell}."
    elif re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", cell):
        guess = f"The full stop in {cell} is taken to mark thousands."
    return str(int(number)), guess
