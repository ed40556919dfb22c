"""Lists that hold no ratings: spells, money and gear, and the 3d6 game's talents and attacks."""

import re

from engine.sheets.reading import Line, Part
from engine.sheets.text.headings import words
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.tokens import Kind
from engine.sheets.vocabulary import MONEY, key_of, meaning_of

_NOT_SPELLS = words("all none any see as no nil common standard usual n/a plus")
_BY_INITIAL = {"l": "Lunars", "c": "Clacks", "w": "Wheels", "$": "Dollars", "£": "Pounds", "€": "Euros"}
_BY_INITIAL |= {"sp": "Silver", "gp": "Gold", "cp": "Copper"}
_AMOUNT = re.compile(
    r"(?i)(?P<price>\b(?:worth|valued?(?: at)?|costs?|costing|for|of|owes|per) (?:about )?|\()?"
    r"(?:(?P<sign>[$£€]) ?)?(?<![\w.,/+-])(?P<amount>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})"
    r"(?![0-9]|[.,/][0-9]|d[0-9]|-[0-9]| ?%)(?: ?(?P<unit>[^\W\d]{1,20}))?"
)
_ITEM = re.compile(r"([^,;:()]{1,200})(?:\(([^()]{0,300})\)|:([^;]{0,300}))?")
_COINS = frozenset(MONEY.split())


def spell_lines(phrase: Phrase, part: Part, source: str) -> list[Line]:
    """A spell and its cost, with the chance to cast it if one is given. Nothing if it is only a remark."""
    name = phrase.label.strip()
    said = name.lower().split()
    if not said or said[0] in _NOT_SPELLS or phrase.is_prose or (len(said) > 5 and not phrase.values):
        return []
    numbers = phrase.of(Kind.NUMBER, Kind.TIMES)
    guess = "" if numbers else "No cost is given, so it is taken as 1."
    guess = "Several numbers are given, and this is the first." if len(numbers) > 1 else guess
    lines = [Line(part, name, str(numbers[0].numbers[0]) if numbers else "1", "", guess, source)]
    if chance := phrase.of(Kind.PERCENT):
        lines.append(Line(Part.ABILITY, name, f"{chance[0].numbers[0]}%", "Magic", source=source))
    return lines


def is_money(label: str) -> bool:
    """Whether a label stands for coin of any kind, and not one in particular."""
    return key_of(label) in ("money", "cash", "coin", "coins", "wealth", "purse", "funds")


def amount_lines(label: str, text: str) -> list[Line]:
    """The coin, arrows and the like that are counted in a list. A thing's price is not among them."""
    lines, source = [], f"{label}: {text}"
    for found in _AMOUNT.finditer(text):
        unit, amount = found["sign"] or found["unit"] or "", found["amount"].replace(",", "")
        meaning, guess = meaning_of(unit), ""
        if found["price"]:
            continue
        if name := _BY_INITIAL.get(unit.lower(), ""):
            guess = (
                "" if found["sign"] or len(unit) > 1 else f"“{found[0].strip()}” is taken as {name.lower()}."
            )
        elif meaning and meaning.part is Part.RESOURCE and found.end() < len(text) - 1:
            follows = text[found.end() : found.end() + 12].split()[0].lower()
            # “2 silver rings” are not silver.
            is_whole = not follows[0].isalpha() or follows.strip(".,") in (*_COINS, "pieces", "in", "and")
            name = unit.capitalize() if is_whole else ""
        elif (meaning and meaning.part is Part.RESOURCE) or is_money(label):
            name = (unit or label).capitalize()
        if name:
            lines.append(Line(Part.RESOURCE, name, amount, guess=guess, source=source))
    return lines


def gear_lines(label: str, text: str) -> list[Line]:
    """The list as it is written, and whatever is counted in it."""
    return [Line(Part.GEAR, "Gear", text), *amount_lines(label, text)] if text else []


def described_lines(part: Part, text: str) -> list[Line]:
    """Talents or 3d6 attacks, each as `Bow (combat, 4 dice)` or `Bow: combat, 4 dice`."""
    lines = []
    for found in _ITEM.finditer(text):
        name, about = found[1].strip(" ."), (found[2] or found[3] or "").strip(" .")
        if name:
            guess = "" if about else "Nothing says what it does, so it is given the usual."
            usual = "any skill" if part is Part.TALENT else "combat"
            lines.append(Line(part, name, about or usual, guess=guess, source=found[0].strip()))
    return lines
