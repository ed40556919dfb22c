"""Entries about characters: who is in the campaign, harm, states and rest."""

from engine.party import facts
from ui.words.wording import Wording, amount_words, by_tag, counted, rolled


def _state(e: facts.State) -> str:
    effect = {1: "a bonus", -1: "a penalty"}.get(e.sign)
    if effect and e.once:
        return f"{e.who} has {effect} on their next check: {e.state}."
    return f"{e.who} is {e.state}, {effect} on checks." if effect else f"{e.who} is {e.state}."


WORDS = by_tag(
    Wording(facts.Added, lambda e: f"adding {e.who}", lambda e: f"Joining the campaign: {e.who}."),
    Wording(facts.Edited, lambda e: f"editing {e.who}", lambda e: f"Sheet changed: {e.who}."),
    Wording(
        facts.Renamed, lambda e: f"renaming {e.old}", lambda e: f"The group {e.old} is now called {e.new}."
    ),
    Wording(
        facts.Reordered,
        lambda e: f"reordering the {e.what}",
        lambda e: f"{e.who}: the {e.what} are in a new order.",
    ),
    Wording(facts.Removed, lambda e: f"removing {e.who}", lambda e: f"Leaving the campaign: {e.who}."),
    Wording(
        facts.Follows,
        lambda e: f"whom {e.who} follows",
        lambda e: f"{e.who} acts on {e.leader}’s card." if e.leader else f"{e.who} holds their own hand.",
    ),
    Wording(
        facts.Loss,
        lambda e: f"{e.who}’s loss of {e.what}",
        lambda e: f"{e.who}: −{amount_words(e.amount, e.what)}, leaving {e.left:,}.",
    ),
    Wording(
        facts.Gain,
        lambda e: f"{e.who}’s gain of {e.what}",
        lambda e: f"{e.who}: +{amount_words(e.amount, e.what)}, making {e.left:,}.",
    ),
    Wording(facts.Out, lambda e: f"knocking {e.who} out", lambda e: f"{e.who} is knocked out."),
    Wording(facts.Woke, lambda e: f"waking {e.who}", lambda e: f"{e.who} comes round."),
    Wording(facts.Marked, lambda e: f"marking {e.who} {e.mark}", lambda e: f"{e.who} is {e.mark}."),
    Wording(facts.Cleared, lambda e: f"clearing {e.who}’s mark", lambda e: f"{e.who} is no longer {e.mark}."),
    Wording(
        facts.LastStand,
        lambda e: f"{e.who}’s last stand",
        lambda e: (
            f"{e.who} makes a last stand, needing a margin of {e.needed}. {rolled(e)}: "
            + ("enough." if e.held else "not enough.")
        ),
    ),
    Wording(facts.State, lambda e: f"{e.who}’s {e.state}", _state),
    Wording(
        facts.StateEnded,
        lambda e: f"ending {e.who}’s {e.state}",
        lambda e: f"{e.who} is no longer {e.state}.",
    ),
    Wording(
        facts.Bleeding,
        lambda e: f"{e.who}’s bleeding",
        lambda e: (
            f"{e.who} is bleeding: {counted(e.markers, 'marker')}."
            if e.markers
            else f"{e.who} stops bleeding."
        ),
    ),
    Wording(
        facts.Talent,
        lambda e: f"{e.who}’s {e.talent}",
        lambda e: f"{e.who} calls on {e.talent} for their next check. Uses left: {e.left}.",
    ),
    Wording(facts.CaughtBreath, "catching breath", lambda e: f"Catching breath: {e.who}."),
    Wording(facts.DayOfRest, "the day’s rest", lambda e: f"A day’s rest: {e.who}."),
)
