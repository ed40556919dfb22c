"""Entries about moves, snaps and the referee's hand in an encounter."""

from engine.scenes.encounter import facts
from engine.scenes.encounter.scene import Ending
from ui.words.wording import Wording, by_tag, rolled, stopped

_TERRAINS = {"open": "open ground", "cover": "cover", "blocked": "blocked"}


def ending_words(ending: Ending, winner: str) -> str:
    """How an encounter ended, given the name of any side that won."""
    if winner:
        return f"The field belongs to {winner}."
    return {
        Ending.NOBODY_LEFT: "Nobody is left standing.",
        Ending.STANDOFF: "It ends in a standoff.",
    }.get(ending, "The referee ends the encounter.")


def _twist(e: facts.Twist) -> str:
    text = stopped(e.text) if e.text else "Conditions change."
    return text + (f" Now in force: {e.reasons}." if e.reasons else "")


WORDS = by_tag(
    Wording(
        facts.Moved,
        lambda e: f"{e.who}’s {e.how}",
        lambda e: f"{e.who} {e.how}s to {e.to}." if e.to else f"{e.who} {e.how}s.",
    ),
    Wording(
        facts.Prepared,
        lambda e: f"{e.who}’s preparing",
        lambda e: f"{e.who} prepares: a bonus on their next check.",
    ),
    Wording(
        facts.Screened,
        lambda e: f"{e.who}’s screen",
        lambda e: f"{e.who} screens against every attack until their next action.",
    ),
    Wording(facts.Stood, lambda e: f"{e.who} standing up", lambda e: f"{e.who} stands up."),
    Wording(facts.Fends, lambda e: f"{e.who}’s fend", lambda e: f"{e.who} fends."),
    Wording(facts.TurnPassed, lambda e: f"the end of {e.who}’s turn"),
    Wording(facts.Fleeing, lambda e: f"{e.who}’s flight", lambda e: f"{e.who} tries to flee. {rolled(e)}."),
    Wording(facts.Pursuing, lambda e: f"{e.who}’s pursuit", lambda e: f"{e.who} gives chase. {rolled(e)}."),
    Wording(facts.Fled, lambda e: f"{e.who}’s flight", lambda e: f"{e.who} gets away."),
    Wording(facts.CutOff, lambda e: f"{e.who}’s flight", lambda e: f"{e.by} cuts off {e.who}."),
    Wording(facts.GaveUp, lambda e: f"{e.who} giving up", lambda e: f"{e.who} gives up the fight."),
    Wording(facts.BackInTheFight, lambda e: f"{e.who}’s return", lambda e: f"{e.who} is back in the fight."),
    Wording(
        facts.ChangedSide, lambda e: f"{e.who}’s change of side", lambda e: f"{e.who} goes over to {e.side}."
    ),
    Wording(facts.Placed, lambda e: f"placing {e.who}", lambda e: f"{e.who} is placed in {e.area}."),
    Wording(
        facts.AreaMarked, lambda e: f"marking {e.area}", lambda e: f"{e.area} is {_TERRAINS[e.terrain]}."
    ),
    Wording(
        facts.MapUsed,
        "the change of map",
        lambda e: "The map is " + ("brought out." if e.mapped else "put away."),
    ),
    Wording(
        facts.FieldConditions,
        "the change of conditions",
        lambda e: f"In force: {e.reasons}." if e.reasons else "No bonus or penalty is in force.",
    ),
    Wording(
        facts.TurnCorrected,
        lambda e: f"correcting {e.who}’s turn",
        lambda e: f"The referee corrects what {e.who} has left.",
    ),
    Wording(facts.Twist, "the change of conditions", _twist),
    Wording(
        facts.FieldFull,
        "the reinforcements",
        lambda e: f"There is no room in the scene for {e.count} more of {e.who}.",
    ),
    Wording(facts.Ended, "ending the encounter", lambda e: ending_words(Ending(e.ending), e.winner)),
)
