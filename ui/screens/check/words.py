"""Entries about checks that are scenes of their own."""

from engine.scenes.check import facts
from ui.words.wording import Wording, by_tag, rolled, stopped


def _together(e: facts.Together) -> str:
    return f"Together they succeed by {e.margin}." if e.succeeded else "Nobody succeeds."


def _outcome(e: facts.Outcome) -> str:
    return stopped(e.text)


def _privilege(e: facts.Privilege) -> str:
    if e.taken:
        return f"{e.who} takes a penalty for a privilege: {stopped(e.benefit)}"
    return f"{e.who} gives up a privilege: {stopped(e.benefit)}"


WORDS = by_tag(
    Wording(
        facts.Passed,
        lambda e: f"passing the check to {e.who}",
        lambda e: f"{e.who} takes the check in place of {e.other}.",
    ),
    Wording(facts.Rolled, lambda e: f"{e.who}’s check", lambda e: f"{e.who}: {rolled(e)}."),
    Wording(
        facts.Mishap,
        "the interference",
        lambda e: f"Interference for {e.who}" + (f": {stopped(e.mishap)}" if e.mishap else "."),
    ),
    Wording(facts.Together, "the check", _together),
    Wording(
        facts.Won,
        "the opposed check",
        lambda e: f"{e.who} beats {e.rival} " + (f"by {e.margin}." if e.margin else "on the tie."),
    ),
    Wording(facts.Outcome, "the check", _outcome),
    Wording(facts.Declined, "declining the check", lambda e: f"{e.who} declines to roll."),
    Wording(
        facts.Granted,
        "granting the check",
        lambda e: f"Nothing is at stake, so {e.who} succeeds without a roll.",
    ),
    Wording(facts.Privilege, lambda e: f"{e.who}’s privilege", _privilege),
    Wording(
        facts.Reframed,
        lambda e: f"the change to {e.who}’s check",
        lambda e: f"{e.who} will roll {e.skill} against {e.target}.",
    ),
    Wording(facts.Waived, "waiving the consequence", "The referee waives the consequence."),
    Wording(
        facts.Overruled,
        "the referee’s ruling",
        lambda e: f"The referee rules that {e.who} " + ("succeeds." if e.succeeded else "fails."),
    ),
    Wording(facts.Rejected, lambda e: f"{e.who}’s rejection"),
)
