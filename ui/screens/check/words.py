"""Entries about checks that are scenes of their own."""

from engine.table.journal import Entry
from ui.words.wording import Wording


def _together(entry: Entry) -> str:
    return "Together they succeed by {margin}." if entry.facts["succeeded"] else "Nobody succeeds."


def _outcome(entry: Entry) -> str:
    return "{text}." if str(entry.facts["text"])[-1:].isalnum() else "{text}"


def _privilege(entry: Entry) -> str:
    if entry.facts["taken"]:
        return "{who} takes a penalty for a privilege: {benefit}."
    return "{who} gives up a privilege: {benefit}."


WORDS = {
    "check-rolled": Wording("{who}’s check", "{who}: {check}."),
    "check-mishap": Wording(
        "the interference", lambda e: "Interference for {who}" + (": {mishap}" if e.facts["mishap"] else ".")
    ),
    "check-together": Wording("the check", _together),
    "check-won": Wording("the opposed check", "{who} hooks {rival} by {margin}."),
    "check-outcome": Wording("the check", _outcome),
    "check-declined": Wording("declining the check", "{who} declines to roll."),
    "check-granted": Wording("granting the check", "Nothing is at stake, so {who} succeeds without a roll."),
    "check-privilege": Wording("{who}’s privilege", _privilege),
    "check-reframed": Wording("the change to {who}’s check", "{who} will roll {skill} against {target}."),
    "check-consequence": Wording("{who}’s consequence"),
    "check-waived": Wording("waiving the consequence", "The referee waives the consequence."),
    "check-overruled": Wording(
        "the referee’s ruling",
        lambda e: "The referee rules that {who} " + ("succeeds." if e.facts["succeeded"] else "fails."),
    ),
    "check-rejected": Wording("{who}’s rejection"),
}
