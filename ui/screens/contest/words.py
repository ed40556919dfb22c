"""Entries about contests, payment and replenishing."""

import re

from engine.table.journal import Entry
from ui.words.wording import Wording, counted, isolated, listed

RESULTS = {3: "critical", 2: "special", 1: "success", 0: "failure", -1: "fumble"}
EDGES = {
    "none": "",
    "advantage": "with advantage",
    "disadvantage": "with disadvantage",
    "inspiration": "inspired",
    "inactive": "inactive",
}
_ENDINGS = {
    "won": "The contest goes to {who} by {margin}.",
    "drawn": "The contest is left drawn.",
    "settled": "The referee settles for {who}, at the price paid.",
    "granted": "The referee grants {who} the success.",
    "unopposed": "The contest goes to {who}: nobody else can go on.",
}


def signed(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def successes_words(count: int) -> str:
    """As in "1 success" or "2 successes"."""
    return f"{signed(count)} {'success' if abs(count) == 1 else 'successes'}"


def amount_words(amount: int, name: str) -> str:
    """As in "1 arrow". Only a name that is plainly a plural loses its s."""
    single = amount == 1 and re.search("[b-df-hj-np-rtw]s$", name)
    return f"{amount:,} {isolated(name[:-1] if single else name)}"


def source_note(ability: str, converted: bool, untrained: bool = False) -> str:
    """What follows a percent that is not written on the sheet."""
    if untrained and ability.casefold() != "untrained":
        return " (untrained)"
    return " (converted)" if converted else ""


def _stance(entry: Entry) -> str:
    facts = entry.facts
    ability = "{who}, {ability} {percent}%" if facts["ability"] else "{who}, {percent}%"
    edge = EDGES[str(facts["edge"])]
    return ability + (" (converted)" if facts.get("converted") else "") + (f", {edge}" if edge else "")


def _throw(entry: Entry) -> str:
    d100, *d20s = entry.dice
    bonus = "" if not d20s else " and {kept}" if len(d20s) == 1 else ", keeping {kept}"
    count = int(entry.facts["successes"])
    return f"{_stance(entry)}: rolled {d100.face}{bonus}, a {RESULTS[count]} ({signed(count)})."


def _result(entry: Entry) -> str:
    return "Tallies {tallies}: " + ("{who} ahead by {margin}." if entry.facts["margin"] else "a draw.")


def _rejected(entry: Entry) -> str:
    owed, units = successes_words(int(entry.facts["owed"])), counted(int(entry.facts["units"]), "unit")
    return f"{{who}} rejects the result: {owed} to buy, for {units}."


def _paid(entry: Entry) -> str:
    facts = entry.facts
    parts = [counted(int(facts[f"{noun}s"]), noun) for noun in ("unit", "wound") if facts[f"{noun}s"]]
    spells = ", casting {spells}" if facts["spells"] else ""
    waived = " The referee waives the spell." if facts["waived"] else ""
    return f"{{who}} pays {listed(parts)}{spells}: “{{reason}}”.{waived}"


def _unit(entry: Entry) -> str:
    return "A unit is {worth:,} {what}" + (": {share}% of {value:,}." if entry.facts["value"] else ".")


def _replenished(entry: Entry) -> str:
    return "A margin of {margin}, at {each:,} {what} each." if entry.facts["margin"] else "No {what} gained."


WORDS = {
    "contest-roll": Wording(lambda e: "the decisive roll" if e.facts["decisive"] else "roll {number}"),
    "contest-throw": Wording("{who}’s roll", _throw),
    "contest-tie": Wording(
        "the tie-break",
        lambda e: (
            f"A tie: {{who}} {'shares' if e.facts['shared'] else 'has'} the highest d100, {{d100}}, "
            "and scores one more."
        ),
    ),
    "contest-tallies": Wording("the roll", "Tallies {tallies}."),
    "contest-result": Wording("the result", _result),
    "contest-accepted": Wording("accepting the result", "Accepted by {who}."),
    "contest-rejected": Wording("{who}’s rejection", _rejected),
    "contest-pressed-on": Wording(
        "pressing on", lambda e: f"Pressing on costs {{who}} {successes_words(int(e.facts['given']))}."
    ),
    "contest-paid": Wording("{who}’s payment", _paid),
    "contest-level": Wording("the payment", "That brings {who} level, on {tally}."),
    "contest-spent": Wording("the payment", "That leaves {who} unable to go on, so the result stands."),
    "contest-closed": Wording("closing the question", "The referee closes the question."),
    "contest-goes-on": Wording("going on", "The contest goes on."),
    "contest-ended": Wording(
        "ending the contest",
        lambda e: _ENDINGS[str(e.facts["ending"])] + (" {stake}" if e.facts["stake"] else ""),
    ),
    "contest-support": Wording("{who}’s support"),
    "contest-supported": Wording(
        "{who}’s support",
        lambda e: (
            "{who}’s support " + ("gives the next roll advantage." if e.facts["won"] else "does not help.")
        ),
    ),
    "contest-inspiration": Wording("{who}’s roll for inspiration"),
    "contest-inspired": Wording(
        "{who}’s inspiration",
        lambda e: "{who} is " + ("inspired for the scene." if e.facts["won"] else "not inspired."),
    ),
    "contest-prepared": Wording("setting {who}’s roll", lambda e: f"Next to roll: {_stance(e)}."),
    "contest-corrected": Wording("correcting the tallies", "The referee sets the tallies at {tallies}."),
    "contest-unit": Wording("setting the unit of {what}", _unit),
    "contest-damage": Wording("setting the damage", "A wound deals {damage}."),
    "contest-terms": Wording("changing the stakes", "The referee changes the terms of the contest."),
    "contest-joined": Wording("{who} joining", "{who} joins the contest with {ability}."),
    "contest-withdrew": Wording("{who} leaving", "{who} leaves the contest."),
    "replenish": Wording("replenishing {what}", "{who} tries to replenish {what}."),
    "replenish-check": Wording("{who}’s check", "{who}: {check}."),
    "replenished": Wording("replenishing {what}", _replenished),
}
