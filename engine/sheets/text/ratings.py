"""A label with a rating: a percent, a mastery, a breakout, or a bare number."""

import re

from engine.character import parse_ability
from engine.character.ability import MASTERY
from engine.refusal import Refusal
from engine.sheets.reading import Line, Part
from engine.sheets.text.headings import is_common_skill
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.style import Style, has_mastery
from engine.sheets.text.tokens import Kind, Token
from engine.sheets.values import ROLL_MULTIPLE

HIGHEST_USUAL_SKILL, HIGHEST_USUAL_PERCENT = 18, 300
COULD_BE = "A bare number could be a skill, a percent or an amount."
_BASE_CHANCE = re.compile(r"(?i) ?\((?:half )?(?:str|con|siz|dex|int|pow|cha|edu)(?: ?[x+/] ?\w{1,3})?\)")


def rated_line(phrase: Phrase, style: Style, heading: str | None, keyword: Line | None) -> Line | None:
    """`heading` is None outside a list of abilities. A breakout adds to the `keyword` before it."""
    name, under = _BASE_CHANCE.sub("", phrase.label).strip(), heading or ""
    if not name or phrase.is_prose:
        return None
    if percents := [v for v in phrase.values if v.kind is Kind.PERCENT or _is_percent_pair(v)]:
        return _percent(name, percents, under)
    if has_mastery(phrase) and (style.masteries or heading is not None):
        rating = phrase.of(Kind.RATING)[0].text
        guess = "" if style.masteries else f"{rating} is taken as a mastery, not as metres."
        return Line(Part.ABILITY, name, f"{parse_ability(rating.lower().replace('ш', 'm'))}%", under, guess)
    numbers = phrase.of(Kind.NUMBER)
    if (bonus := phrase.of(Kind.BONUS)) and not numbers:
        if not (keyword and (style.masteries or style.keywords)):
            return None
        added = ROLL_MULTIPLE * bonus[0].numbers[0] * (-1 if bonus[0].text[0] == "-" else 1)
        percent = max(int(keyword.value.removesuffix("%")) + added, 0)
        return Line(Part.ABILITY, name, f"{percent}%", keyword.label, keyword.guess)
    if not numbers and heading is not None:
        numbers = [pair for pair in phrase.of(Kind.PAIR) if pair.numbers[1] == pair.numbers[0] // 2]
    return _bare(name, numbers, style, heading) if numbers else None


def _is_percent_pair(value: Token) -> bool:
    return value.kind is Kind.PAIR and value.text.endswith("%")


def _percent(name: str, percents: list[Token], under: str) -> Line | None:
    # In `Dodge (25%) 60%`, the brackets hold the chance that everyone starts with.
    outside = [value for value in percents if not value.bracketed] or percents
    first = outside[0]
    try:
        percent = first.numbers[0] if first.kind is Kind.PAIR else parse_ability(first.text)
    except Refusal:
        return None
    others = {
        number for value in outside for number in value.numbers[: 1 if "x" in value.text.lower() else 9]
    }
    differ = len(outside) + (first.kind is Kind.PAIR) > 1 and others - {percent, percent // 2, percent // 5}
    guess = "Several chances are given, and this is the first." if differ else ""
    return Line(Part.ABILITY, name, f"{percent}%", under, guess)


def _bare(name: str, numbers: list[Token], style: Style, heading: str | None) -> Line | None:
    under = heading or ""
    outside = [value for value in numbers if not value.bracketed] or numbers
    number = outside[0].numbers[0]
    if not outside[0].text[-1].isdigit() or number > HIGHEST_USUAL_PERCENT:
        return None
    derived = (number, number // 2, number // 5)
    several = any(value.numbers[0] not in derived for value in outside)
    guess = "Several numbers are given, and this is the first." if several else ""
    if (style.masteries or style.keywords) and number <= MASTERY:
        guess = guess or (
            "" if style.masteries else "Beside keywords, a number up to 20 is taken as a rating."
        )
        return Line(Part.ABILITY, name, f"{ROLL_MULTIPLE * number}%", under, guess)
    is_listed = heading is not None
    if number <= HIGHEST_USUAL_SKILL and not style.percent and (style.three_d6 or number >= 3):
        sure = style.three_d6 and (is_listed or number >= 5)
        return Line(Part.SKILL, name, str(number), guess=guess or ("" if sure else COULD_BE))
    if is_listed or is_common_skill(name):
        low = "It is low for a percent." if 0 < number < 5 else ""
        return Line(Part.ABILITY, name, f"{number}%", under, guess or low)
    if number > HIGHEST_USUAL_SKILL and len(name.split()) < 5:
        return Line(Part.ABILITY, name, f"{number}%", under, COULD_BE)
    return None
