"""What a spreadsheet's column means, going by its heading and its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from engine.character import ATTRIBUTE_OF_SKILL, Attribute, parse_ability
from engine.refusal import Refusal
from engine.resource import Track
from engine.save.fault import brief
from engine.save.grid import plain

USUAL_HIGHEST_SCORE = 18
USUAL_HIGHEST_PERCENT = 150


class Use(StrEnum):
    NAME = "name"
    SHEET = "sheet"
    SKILL = "skill"
    ABILITY = "ability"
    RESOURCE = "resource"
    NOTHING = "nothing"


NAMES = ("charactername", "heroname", "pcname", "name", "names", "character", "hero", "heroes", "pc")
SHEET_FIELDS = {
    **{attribute.value: attribute.value for attribute in Attribute},
    **{f"{most}{track}": f"max_{track}" for track in Track for most in ("", "max", "maximum")},
    **dict.fromkeys(("hp", "hitpoints", "maxhp"), "max_hits"),
    **dict.fromkeys(("armour", "armor"), "armour"),
    "str": "strength",
}
RESOURCES = "silver gold coin coins money arrows followers allies food rations magicpoints runepoints".split()  # noqa: SIM905
NOT_NUMBERS = "player playername notes note id no age level row index".split()  # noqa: SIM905
BLANKS = ("", "-", "–", "—", "n/a", "na", "null", "none")
_HINT = re.compile(r"(?i)(.+?)\s*(?:\((skill|ability|resource|%)\)|(%))")


@dataclass(frozen=True)
class Column:
    """`name` is the field or line of the sheet. `doubt` says why the use is only a guess."""

    index: int
    heading: str
    use: Use
    name: str = ""
    doubt: str = ""


def key_of(heading: str) -> str:
    return re.sub(r"[\W_]", "", plain(heading))


def is_known(heading: str) -> bool:
    key = key_of(heading)
    return key in SHEET_FIELDS or key in ATTRIBUTE_OF_SKILL or key in RESOURCES


def is_blank(cell: str) -> bool:
    return plain(cell) in BLANKS


def column_of(index: int, heading: str, cells: Sequence[str]) -> Column:
    key, filled = key_of(heading), [cell for cell in cells if not is_blank(cell)]
    if hint := _HINT.fullmatch(heading):
        hinted = (hint[2] or hint[3]).lower()
        return Column(index, heading, Use.ABILITY if hinted == "%" else Use(hinted), hint[1])
    if key in SHEET_FIELDS:
        return Column(index, heading, Use.SHEET, SHEET_FIELDS[key])
    if key in RESOURCES:
        return Column(index, heading, Use.RESOURCE, heading)
    if any(_is_rating(cell) for cell in filled) and key not in NOT_NUMBERS:
        return Column(index, heading, Use.ABILITY, heading)
    if key in ATTRIBUTE_OF_SKILL:
        high = any(number > USUAL_HIGHEST_SCORE for number in _numbers(filled))
        doubt = f"It goes above {USUAL_HIGHEST_SCORE}, which is high for a 3d6 skill." if high else ""
        return Column(index, heading, Use.SKILL, key, doubt)
    return _guess(index, heading, filled)


def _guess(index: int, heading: str, filled: Sequence[str]) -> Column:
    numeric = [cell for cell in filled if re.fullmatch(r"[-+]?\d[\d.,' ]*", plain(cell))]
    if not numeric:
        return Column(index, heading, Use.NOTHING, heading)
    if key_of(heading) in (*NOT_NUMBERS, "") or 2 * len(numeric) < len(filled):
        return Column(index, heading, Use.NOTHING, heading, "It does not look like part of a sheet.")
    numbers = _numbers(numeric)
    highest = max(numbers, default=0)
    if len(numbers) < len(numeric) or highest > USUAL_HIGHEST_PERCENT:
        use, why = Use.RESOURCE, "These are large, as amounts are."
    elif highest > USUAL_HIGHEST_SCORE:
        use, why = Use.ABILITY, f"These go above {USUAL_HIGHEST_SCORE}, as percents do."
    elif min(numbers) < 3:
        use, why = Use.RESOURCE, "Some are under 3, too low for a skill."
    else:
        use, why = Use.SKILL, f"These are from 3 to {USUAL_HIGHEST_SCORE}, as skills are."
    return Column(
        index, heading, use, heading, f"A bare number could be a skill, a percent or an amount. {why}"
    )


def _is_rating(cell: str) -> bool:
    return bool(re.fullmatch(r"\d+([.,]\d+)? ?(%|[x×*] ?\d+|[mw] ?\d*)", plain(cell)))


def _numbers(cells: Sequence[str]) -> list[int]:
    numbers = []
    for cell in cells:
        try:
            numbers.append(whole_number(cell))
        except Refusal:
            continue
    return numbers


def whole_number(cell: str) -> int:
    """Reads `12`, `12.0`, `12,00`, `1,200`, `1 200` and `1.2E+03`."""
    typed = plain(cell).replace("−", "-").replace("’", "'")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", typed):
        whole = typed.replace(".", "")
        raise Refusal(f"“{cell}” could be {whole} or a decimal. Write it without the full stop.")
    if (
        re.fullmatch(r"\d([.,]\d{1,9})?e\+?0?\d", typed)
        and (exact := Decimal(typed.replace(",", "."))) % 1 == 0
    ):
        return int(exact)
    grouped = r"[1-9]\d{0,2}(?P<mark>[,.' ])\d{3}(?:(?P=mark)\d{3}){0,3}"
    if match := re.fullmatch(rf"([-+]?)({grouped}|\d{{1,15}})(?:[.,]0{{1,2}})?", typed):
        return int(match[1] + re.sub(r"\D", "", match[2]))
    raise Refusal(f"“{brief(cell)}” is not a whole number.")


def percent(cell: str) -> int:
    typed = plain(cell)
    if re.fullmatch(r"0?[.,]\d*[1-9]\d*", typed):
        raise Refusal(f"“{brief(cell)}” could be a fraction or a percent. Write it as 65 or 65%.")
    return parse_ability(re.sub(r"[.,]0{1,2}(?= ?%?$)", "", typed).lstrip("+"))
