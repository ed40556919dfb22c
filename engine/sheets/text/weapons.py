"""A weapon's line: its name, its chance and its dice, wherever each stands."""

import re
from collections.abc import Sequence

from engine.sheets.reading import Line, Part
from engine.sheets.text.cursor import Cursor, tidy
from engine.sheets.text.headings import Column, column_of, words
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.tokens import Kind, Token
from engine.sheets.vocabulary import key_of

HEADING = "Combat"
_MOST_DETAILS = 10
_CHANCE = words("attack atk att attk skill chance tohit at a")
_DAMAGE = words("damage dmg dam for does doing dealing deals")
_DETAILS = words(
    "sr strikerank range rng rate parry par parr p reach ammo malf rof enc special damagespecial"
)
# These are the character's own, unless they follow a weapon's dice.
_AFTER_DICE = words("hp ap aphp pts points hits size")
_SIZE_AND_REACH = re.compile(r"(?i)(?:\s(?:v?[smlhet]|be|-|touch|short|medium|long|small|large|huge)){1,2}$")
_TRAILING = re.compile(r"(?i)\s(sr|attack|damage|dmg|for|at|does)$")
_PLAIN_NUMBER = "It has no % sign, and is taken as the chance."


def is_detail(label: str) -> bool:
    """Whether a label could only be part of a weapon's line."""
    return key_of(label) in _CHANCE | _DAMAGE | _DETAILS


def weapon_lines(first: Phrase, row: Cursor, columns: Sequence[str], listed: bool) -> list[Line]:
    """The weapon and its ability, having taken the phrases that belong to it. Nothing if it is no weapon.

    `columns` are the headings of the table that it is in. It is `listed` if it is under a heading of weapons.
    """
    start = row.at
    name, values, has_dice = _name(first.label, columns), list(first.values), bool(first.of(Kind.DICE))
    if (ending := _TRAILING.search(first.label)) and key_of(ending[1]) == "sr":
        values = values[1:]
    details: list[Phrase] = []
    while (phrase := row.next) and row.at < start + _MOST_DETAILS and _belongs(phrase, has_dice):
        key, has_dice = key_of(row.take().label), has_dice or bool(phrase.of(Kind.DICE))
        if key in _CHANCE:
            values += [v._replace(kind=Kind.PERCENT) if v.kind is Kind.NUMBER else v for v in phrase.values]
        elif key in _DAMAGE or not key:
            values += phrase.values
        else:
            details.append(phrase)
            # As in `SR 6 65% 1D8`, what follows a detail's own number is the weapon's again.
            values += phrase.of(Kind.DICE) + phrase.of(Kind.PERCENT) * (not key.startswith("p"))
    dice = [value for value in values if value.kind is Kind.DICE]
    chance, guess = _chance(values, columns, listed or bool(dice))
    if not chance and all(value.text.lower().removeprefix("1") in ("d20", "d100") for value in dice):
        dice = []
    if not name or not (dice or (chance and (listed or row.at > start))):
        row.at = start
        return []
    source = row.since(first.start)
    lines = [Line(Part.ABILITY, name, chance, HEADING, guess, source)] if chance else []
    if dice:
        several = "Several dice are given, and these are the first." if len(dice) > 1 else ""
        unsure = "" if chance or listed else "Dice are taken as a weapon’s damage."
        lines.append(Line(Part.WEAPON, name, dice[0].text, name if chance else "", several or unsure, source))
    said = [tidy(first.label[len(name) :]) * (not ending), *_unused(values, columns, chance), first.aside]
    said += (tidy(row.text[phrase.start : phrase.end]) for phrase in details)
    rest = ", ".join(text.strip("()") if text.startswith("(") else text for text in said if text)
    return [*lines, Line(Part.NOTE, name, rest.removeprefix("and "))] if rest else lines


def _unused(values: Sequence[Token], columns: Sequence[str], chance: str) -> list[str]:
    """Strike ranks and the like, each after its heading where that can be told."""
    headings = columns[-len(values) :] if 0 < len(values) < len(columns) else [""] * len(values)
    taken = (v for v in values if v.kind is not Kind.DICE and f"{v.numbers[0]}%" == chance)
    used = next(taken, None), next((value for value in values if value.kind is Kind.DICE), None)
    if used[1] and column_of(headings[values.index(used[1])]) is not Column.DAMAGE:
        headings = [""] * len(values)
    return [
        f"{heading} {value.text}".strip()
        for heading, value in zip(headings, values, strict=True)
        if value not in used and not (value.bracketed and value.kind is Kind.PAIR)
    ]


def _belongs(phrase: Phrase, has_dice: bool) -> bool:
    key = key_of(phrase.label)
    if phrase.columns or (key in _CHANCE and has_dice and phrase.colon and not phrase.values):
        return False
    if key in _AFTER_DICE:
        return has_dice
    return is_detail(key) or (not key and bool(phrase.values) and not phrase.opens)


def _name(label: str, columns: Sequence[str]) -> str:
    if any(key_of(heading) in ("size", "sizeforce", "reach", "force") for heading in columns):
        label = _SIZE_AND_REACH.sub("", label)
    return _TRAILING.sub("", label).strip()


def _chance(values: Sequence[Token], columns: Sequence[str], is_weapon: bool) -> tuple[str, str]:
    percents = [value for value in values if value.kind is Kind.PERCENT or value.text.endswith("%")]
    if percents:
        first = percents[0]
        paired = first.kind is Kind.PAIR and first.numbers[1] not in (first.numbers[0], first.numbers[0] // 2)
        value = first.numbers[0] * (5 if first.kind is Kind.PERCENT and len(first.numbers) == 2 else 1)
        return f"{value}%", "Of attack and parry, this is the first." if paired else ""
    at = next((at for at, value in enumerate(values) if value.kind is Kind.DICE), len(values))
    before, after = (
        [value for value in side if value.kind in (Kind.NUMBER, Kind.PAIR) and not value.bracketed]
        for side in (values[:at], values[at + 1 :])
    )
    kinds = [column_of(heading) for heading in columns[1:] if key_of(heading) not in ("size", "reach")]
    if wanted := next((kind for kind in (Column.TOTAL, Column.CHANCE) if kind in kinds), None):
        place = kinds.index(wanted)
        damage = kinds.index(Column.DAMAGE) if Column.DAMAGE in kinds else len(kinds)
        if place < damage and (len(before) == damage or (at == len(values) and place < len(before))):
            return f"{before[place].numbers[0]}%", ""
        if place > damage and len(after) == len(kinds) - damage - 1:
            return f"{after[place - damage - 1].numbers[0]}%", ""
    elif columns:
        return "", ""
    highest = max((value.numbers[0] for value in before or after), default=0)
    return (f"{highest}%", _PLAIN_NUMBER) if is_weapon and highest > 12 else ("", "")
