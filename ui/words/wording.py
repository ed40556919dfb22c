"""How one kind of entry is worded, and phrases that many share."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.character import Attack
from engine.check import BONUS, Aim, Check, Modifier
from engine.table.journal import Entry

Template = str | Callable[[Entry], str]
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")


class Wording(NamedTuple):
    """`name` follows "Undo"; an empty `sentence` keeps the entry out of the journal.

    Each is a format string over the entry's facts and `{check}`, or a function that returns one.
    """

    name: Template
    sentence: Template = ""

    def step(self, entry: Entry) -> str:
        """What undo calls the step that this entry opens."""
        return _filled(self.name, entry)

    def tell(self, entry: Entry) -> str:
        """The entry's sentence."""
        return _filled(self.sentence, entry)


def _filled(template: Template, entry: Entry) -> str:
    facts = {name: isolated(fact) if isinstance(fact, str) else fact for name, fact in entry.facts.items()}
    if entry.check:
        facts["check"] = check_words(entry.check)
    return (template if isinstance(template, str) else template(entry)).format_map(facts)


def isolated(text: str) -> str:
    """Plain text's `<bdi>`: right-to-left words cannot reorder the sentence round them."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def capital(text: str) -> str:
    """With its first letter a capital, and the rest as it is."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "1 round" or "3 rounds"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def modifier_words(modifier: Modifier) -> str:
    """As in "penalty on agility: scree"."""
    on = f" on {isolated(modifier.skill)}" if modifier.skill else ""
    return f"{'bonus' if modifier.sign == BONUS else 'penalty'}{on}: {isolated(modifier.reason)}"


def aim_words(aim: Aim, skill: bool = True) -> str:
    """As in "Agility 12, −2 for scree = 10". With `skill` off, only the working."""
    name, total = (f"{isolated(capital(aim.skill))} ", f" = {aim.target}") if skill else ("", "")
    base = f"{name}{aim.score}{' (converted)' if aim.converted else ''}"
    bonuses = listed(isolated(m.reason) for m in aim.modifiers if m.sign == BONUS)
    penalties = listed(isolated(m.reason) for m in aim.modifiers if m.sign != BONUS)
    if aim.target == aim.score:
        return f"{base}, with {bonuses} cancelling {penalties}" if aim.modifiers else base
    sign, why, despite = ("−2", penalties, bonuses) if aim.penalised else ("+2", bonuses, penalties)
    return f"{base}, {sign} for {why}{f' despite {despite}' if despite else ''}{total}"


def effect_words(attack: Attack) -> str:
    """As in "4 dice: grit on 4–5, hits on 6"."""
    same = attack.lesser is attack.greater
    effects = f"{attack.lesser} on 4–6" if same else f"{attack.lesser} on 4–5, {attack.greater} on 6"
    return f"{counted(attack.dice, 'die', 'dice')}: {effects}"


def check_words(check: Check) -> str:
    """A check's sum, its dice and its margin."""
    outcome = f"Succeeded by {check.margin}" if check.succeeded else f"Failed by {check.failure_margin}"
    return f"{aim_words(check.aim)}. Rolled {'+'.join(map(str, check.dice))} = {check.roll}. {outcome}"
