"""Entries about characters: who is in the campaign, harm, states and rest."""

from engine.table.journal import Entry
from ui.words.wording import Wording


def _state(entry: Entry) -> str:
    effect = {1: "a bonus", -1: "a penalty"}.get(int(entry.facts["sign"]))
    if effect and entry.facts["once"]:
        return f"{{who}} has {effect} on their next check: {{state}}."
    return f"{{who}} is {{state}}, {effect} on checks." if effect else "{who} is {state}."


WORDS = {
    "added": Wording("adding {who}", "Joining the campaign: {who}."),
    "edited": Wording("editing {who}", "Sheet changed: {who}."),
    "renamed": Wording("renaming {old}", "The group {old} is now called {new}."),
    "removed": Wording("removing {who}", "Leaving the campaign: {who}."),
    "follows": Wording(
        "whom {who} follows",
        lambda e: "{who} acts on {leader}’s card." if e.facts["leader"] else "{who} holds their own hand.",
    ),
    "loss": Wording("{who}’s loss of {what}", "{who}: −{amount:,} {what}, leaving {left:,}."),
    "gain": Wording("{who}’s gain of {what}", "{who}: +{amount:,} {what}, making {left:,}."),
    "out": Wording("knocking {who} out", "{who} is knocked out."),
    "woke": Wording("waking {who}", "{who} comes round."),
    "marked": Wording("marking {who} {mark}", "{who} is {mark}."),
    "cleared": Wording("clearing {who}’s mark", "{who} is no longer {mark}."),
    "last-stand": Wording(
        "{who}’s last stand",
        lambda e: (
            "{who} makes a last stand, needing a margin of {needed}. {check}: "
            + ("enough." if e.facts["held"] else "not enough.")
        ),
    ),
    "state": Wording("{who}’s {state}", _state),
    "state-ended": Wording("ending {who}’s {state}", "{who} is no longer {state}."),
    "bleeding": Wording(
        "{who}’s bleeding",
        lambda e: (
            "{who} is bleeding: {markers} in markers." if e.facts["markers"] else "{who} stops bleeding."
        ),
    ),
    "talent": Wording("{who}’s {talent}", "{who} calls on {talent} for their next check. Uses left: {left}."),
    "caught-breath": Wording("catching breath", "Catching breath: {who}."),
    "day-of-rest": Wording("the day’s rest", "A day’s rest: {who}."),
}
