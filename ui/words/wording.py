"""How one kind of entry is worded, and phrases that many share."""

import re
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from engine.character import Attack
from engine.check import BONUS, Aim, Check, Modifier
from engine.ids import first_name
from engine.table.journal import Entry, Fact

_PLURAL = re.compile("([b-df-hj-np-rtw]|[dlmnprt]e|[aeo]y)s$")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")


F = TypeVar("F", bound=Fact)


class Wording(Generic[F]):
    """How one kind of fact is told. `name` follows "Undo". With no `sentence`, the journal omits it."""

    def __init__(
        self, kind: type[F], name: str | Callable[[F], str], sentence: str | Callable[[F], str] = ""
    ) -> None:
        self.kind, self._name, self._sentence = kind, name, sentence

    def step(self, entry: Entry) -> str:
        """What undo calls a step that starts with this entry."""
        return self._name if isinstance(self._name, str) else self._name(self.kind.of(entry, isolated))

    def tell(self, entry: Entry) -> str:
        """The entry as a sentence."""
        return (
            self._sentence
            if isinstance(self._sentence, str)
            else self._sentence(self.kind.of(entry, isolated))
        )


def by_tag(*wordings: Wording[Any]) -> dict[str, Wording[Any]]:
    """Wordings by the tag that their entries are stored under."""
    return {wording.kind.tag: wording for wording in wordings}


def rolled(fact: Fact) -> str:
    """The check that a fact came with, as in "Agility 12. Rolled 5+4+5 = 14. Failed by 2"."""
    if skill := fact.read_from.facts.get("rolled_skill"):
        outcome = "a success" if fact.read_from.facts["rolled_well"] else "a failure"
        return f"{isolated(capital(str(skill)))}: {outcome}"
    if fact.read_from.check is None:
        raise LookupError("This entry has no check.")
    return check_words(fact.read_from.check)


def stopped(line: str) -> str:
    """A user's line with a full stop if it lacks one, so that it does not run into the next sentence."""
    last = line.rstrip(" \u2069”’\"')")[-1:]
    return line if last in ".!?…。！？؟:;" else f"{line}."


def amount_words(amount: int, name: str) -> str:
    """As in "1 arrow" or "1 bundle of firewood". Only a name that is plainly a plural loses its s."""
    counted, of, rest = name.partition(" of ")
    if abs(amount) == 1:
        counted = {"allies": "ally"}.get(counted) or _PLURAL.sub(r"\1", counted)
    return f"{amount:,} {isolated(counted + of + rest)}"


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
    on = f" on {isolated(first_name(modifier.skill))}" if modifier.skill else ""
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
