"""Entries that are told without a hidden number."""

from collections.abc import Callable, Mapping

from engine.character.hidden import SOME_AMOUNT, Look
from engine.combat.facts import Effect
from engine.hidden.entries import fields_of
from engine.party import facts
from engine.scenes.check.facts import Reframed
from engine.scenes.complication.facts import Consequence
from engine.scenes.contest.facts import Prepared, Throw, Tie
from engine.table.journal import UNNUMBERED, Entry
from ui.words.wording import isolated, stopped

Told = Mapping[str, str | int]
_GRADES = {
    3: "a critical (3)",
    2: "a special (2)",
    1: "a success (1)",
    0: "a failure (0)",
    -1: "a fumble (−1)",
}


def _looking(e: Told) -> str:
    """Being knocked out has a sentence of its own."""
    return f", and looks {e[UNNUMBERED]}." if e[UNNUMBERED] in (Look.HURT, Look.BADLY_HURT) else "."


def _roller(e: Told) -> str:
    return f"{e['who']}, {e['ability']}" if e["ability"] else str(e["who"])


_SENTENCES: dict[str, Callable[[Told], str]] = {
    facts.Loss.tag: lambda e: f"{e['who']} loses {e['what']}{_looking(e)}",
    facts.Gain.tag: lambda e: f"{e['who']} gains {e['what']}{_looking(e)}",
    facts.Wound.tag: lambda e: f"{e['who']} is wounded in the {e['location']}{_looking(e)}",
    facts.WoundHealed.tag: lambda e: f"{e['who']}’s {e['location']} is tended.",
    facts.WoundSet.tag: lambda e: f"The referee corrects {e['who']}’s {e['location']}.",
    facts.LastStand.tag: lambda e: (
        f"{e['who']} makes a last stand: {'enough' if e['held'] else 'not enough'}."
    ),
    facts.Talent.tag: lambda e: f"{e['who']} calls on {e['talent']} for their next check.",
    Effect.tag: lambda e: (
        f"The {e['attack']} lands on {e['who']}." + " It does no harm." * bool(e["harmless"])
    ),
    Reframed.tag: lambda e: f"{e['who']} will roll {e['skill']}.",
    Consequence.tag: lambda e: f"{e['who']} suffers this: {stopped(str(e['text']))}",
    Throw.tag: lambda e: f"{_roller(e)}: {_GRADES[int(e['successes'])]}.",
    Prepared.tag: lambda e: f"Next to roll: {_roller(e)}.",
    Tie.tag: lambda e: f"A tie: it goes to {e['who']}, who scores one more.",
}


def own_sentence(entry: Entry) -> str | None:
    """The sentence, for a kind of entry that would read badly with "?" for its numbers."""
    tell = _SENTENCES.get(entry.kind)
    return (
        tell({n: isolated(f) if isinstance(f, str) else f for n, f in entry.facts.items()}) if tell else None
    )


def with_unknowns(entry: Entry) -> Entry:
    """With "?" for each number that was left out, so that its usual wording can tell it."""
    unknown = {name: 0 if kind is bool else SOME_AMOUNT for name, kind in fields_of(entry.kind).items()}
    return Entry(entry.kind, {**unknown, **entry.facts}, None, entry.dice)
