"""The value of one line, as someone would type it. Each function refuses with a plain reason."""

import re

from engine.character import Ability, Attack, Effect, Range, Talent, parse_ability
from engine.check import BONUS, PENALTY
from engine.ids import AbilityId
from engine.numerals import plain_digits
from engine.refusal import Refusal
from engine.resource import Resource
from engine.sheets.vocabulary import is_points, kind_of

CHARACTERISTICS_HEADING = "Characteristics"
ROLL_MULTIPLE = 5
ATTACK_WORDS = {*Range, *Effect, "voice", "range", "dice", "die", "effect", "or", "and", "d"}
_TALENT_WORDS = r"\b(?:a|bonus|penalty|on|to|for|any skill|always(?: on)?)\b|[+-] ?[0-9]*(?![^\W\d])"
_USES = r"\b([0-9]{1,3}) ?(?:uses?|times?|x)\b|\b(once|twice)\b|\bx ?([0-9]{1,3})\b"


def whole_number(text: str) -> int:
    """Read `12`, `1,200` or `12.0`."""
    typed = plain_digits(text).strip()
    if re.fullmatch(r"[0-9]{1,3}(?:[,' ][0-9]{3}){1,3}", typed):
        return int(re.sub("[,' ]", "", typed))
    if match := re.fullmatch(r"([0-9]{1,12})(?:[.,]00?)?", typed):
        return int(match[1])
    raise Refusal(f"“{typed[:40]}” is not a whole number." if typed else "It has no number.")


def amount_and_most(text: str) -> tuple[int, int | None]:
    """Read `9`, or 9 left of 12 as `9/12`, `9 of 12` or `12 (9 left)`."""
    typed = " ".join(plain_digits(text).lower().split())
    if match := re.fullmatch(r"([0-9]{1,12}) ?(?:/|of) ?([0-9]{1,12})", typed):
        return int(match[1]), int(match[2])
    if match := re.fullmatch(r"([0-9]{1,12}) ?\(([0-9]{1,12}) left\)", typed):
        return int(match[2]), int(match[1])
    return whole_number(typed), None


def resource_of(name: str, text: str) -> Resource:
    """Points are at their most unless the text says how many are left."""
    amount, most = amount_and_most(text)
    if most is None and is_points(name):
        most = amount or None
    return Resource(name, amount, most, kind_of(name))


def characteristic(name: str, text: str) -> Ability:
    """`14` rolls at five times that, and `70%` as it is."""
    typed = plain_digits(text).strip()
    if typed.endswith("%"):
        percent = parse_ability(typed)
        return Ability(name, percent, heading=CHARACTERISTICS_HEADING, score=percent)
    score = whole_number(typed)
    return Ability(name, ROLL_MULTIPLE * score, heading=CHARACTERISTICS_HEADING, score=score)


def attack_of(name: str, text: str) -> Attack:
    """Read these in any order: `combat, short range, 4 dice, grit or hits`."""
    usual = Attack(name)
    words = re.findall(r"[0-9]{1,9}|[^\W\d]+", re.sub(r"(?<=[0-9])d6\b", "", plain_digits(text).lower()))
    numbers = [int(word) for word in words if word.isdecimal()]
    effects = [Effect(word) for word in words if word in tuple(Effect)]
    if len(numbers) > 1 or len(effects) > 2:
        raise Refusal("Write an attack like: combat, short range, 4 dice, grit or hits.")
    skill = " ".join(word for word in words if word not in ATTACK_WORDS and not word.isdecimal())
    return Attack(
        name,
        AbilityId(skill) or usual.skill,
        next((Range(word) for word in words if word in tuple(Range)), usual.range),
        numbers[0] if numbers else usual.dice,
        effects[0] if effects else usual.lesser,
        effects[-1] if effects else usual.greater,
        "voice" in words or name.casefold() == "voice",
    )


def talent_of(name: str, text: str) -> Talent:
    """Read a skill, and perhaps `penalty` and a number of uses: `penalty on agility, 2 uses`."""
    typed = " ".join(plain_digits(text).lower().split())
    uses = None
    if match := re.search(_USES, typed):
        uses = {"once": 1, "twice": 2}.get(match[2]) or int(match[1] or match[3])
    sign = PENALTY if re.search(r"\bpenalty\b|(?<!\w)-|- ?[0-9]", typed) else BONUS
    skill = " ".join(re.sub(f"{_USES}|{_TALENT_WORDS}|[,;]", " ", typed).split())
    if re.search("[0-9]", skill):
        raise Refusal("Write a talent like: agility; or penalty on agility, 2 uses.")
    return Talent(name, AbilityId(skill), sign, uses)
