"""Entries about moves, snaps and the referee's hand in an encounter."""

from engine.scenes.encounter.scene import Ending
from engine.table.journal import Entry
from ui.words.wording import Wording

_TERRAINS = {"open": "open ground", "cover": "cover", "blocked": "blocked"}


def ending_words(ending: Ending, has_winner: bool) -> str:
    """A template over `{winner}`."""
    if has_winner:
        return "The field belongs to {winner}."
    return {
        Ending.NOBODY_LEFT: "Nobody is left standing.",
        Ending.STANDOFF: "It ends in a standoff.",
    }.get(ending, "The referee ends the encounter.")


def _twist(entry: Entry) -> str:
    text = "{text}" if entry.facts["text"] else "Conditions change."
    return text + (" Now in force: {reasons}." if entry.facts["reasons"] else "")


WORDS = {
    "moved": Wording(
        "{who}’s {how}", lambda e: "{who} {how}s to {to}." if e.facts["to"] else "{who} {how}s."
    ),
    "prepared": Wording("{who}’s preparing", "{who} prepares: a bonus on their next check."),
    "screened": Wording("{who}’s screen", "{who} screens against every attack until their next action."),
    "stood": Wording("{who} standing up", "{who} stands up."),
    "fends": Wording("{who}’s fend", "{who} fends."),
    "turn-passed": Wording("the end of {who}’s turn"),
    "fleeing": Wording("{who}’s flight", "{who} tries to flee. {check}."),
    "pursuing": Wording("{who}’s pursuit", "{who} gives chase. {check}."),
    "fled": Wording("{who}’s flight", "{who} gets away."),
    "cut-off": Wording("{who}’s flight", "{by} cuts off {who}."),
    "gave-up": Wording("{who} giving up", "{who} gives up the fight."),
    "back-in-the-fight": Wording("{who}’s return", "{who} is back in the fight."),
    "entered": Wording("bringing in {who}", "Joining {side}: {who}."),
    "changed-side": Wording("{who}’s change of side", "{who} goes over to {side}."),
    "placed": Wording("placing {who}", "{who} is placed in {area}."),
    "area-marked": Wording("marking {area}", lambda e: f"{{area}} is {_TERRAINS[str(e.facts['terrain'])]}."),
    "map-used": Wording(
        "the change of map", lambda e: "The map is " + ("brought out." if e.facts["mapped"] else "put away.")
    ),
    "field-conditions": Wording(
        "the change of conditions",
        lambda e: "In force: {reasons}." if e.facts["reasons"] else "No bonus or penalty is in force.",
    ),
    "turn-corrected": Wording("correcting {who}’s turn", "The referee corrects what {who} has left."),
    "twist": Wording("the change of conditions", _twist),
    "field-full": Wording("the reinforcements", "There is no room in the scene for {count} more of {who}."),
    "encounter-ended": Wording(
        "ending the encounter",
        lambda e: ending_words(Ending(str(e.facts["ending"])), bool(e.facts["winner"])),
    ),
}
