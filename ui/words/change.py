"""Changing the kind of scene: its entries, and the preview of what carries over."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from engine.ids import CharacterId
from engine.scenes.change import facts
from engine.table.scene import Kind
from ui.words.wording import Wording, amount_words, by_tag, isolated, listed

if TYPE_CHECKING:
    from engine.scenes.change.participants import Member, Participants
    from engine.table.view import SceneView, View

_A = {"check": "one check", "complication": "a complication", "encounter": "an encounter"}
MOST_TOTALS = 8

WORDS = by_tag(
    Wording(
        facts.KindChanged,
        lambda e: f"the change to {_A[e.new]}",
        lambda e: f"The {e.old} turns into {_A[e.new]}.",
    ),
    Wording(
        facts.HeadStart,
        lambda e: f"{e.who}’s opening total",
        lambda e: f"{e.who} starts with a total of {e.total}.",
    ),
)


def carried_over(
    view: "View", scene: "SceneView", participants: "Participants", to: str, going: Collection[CharacterId]
) -> Iterator[str]:
    """A line for each thing that carries over into a scene of kind `to`, with those who are `going`."""
    held = listed(amount_words(resource.amount, resource.name) for resource in view.roster.temporary)
    yield "Everyone’s harm, states and resources" + (f", and the scene’s {held}." if held else ".")
    if scene.risk_hidden:
        yield "The hidden risk, still hidden."
    if to == "check":
        yield "The scene’s bonuses and penalties, and a bonus for whoever leads. The cards are put away."
        if participants.frozen:
            yield "The complication that was broken off does not resume, and its totals are lost."
        return
    if view.reflex and (not scene.over or participants.frozen):
        yield (
            f"The same hands and cards, in round {view.reflex.round} of exchange {view.reflex.exchange}. "
            "Whoever has acted has acted, and screens stay up."
        )
    else:
        yield "New hands are dealt."
    totals = _totals(view, (member for member in participants.members if member.who in going))
    left = [member for member in participants.active if member.who not in going]
    if to == "encounter":
        yield "Everyone starts with a guard."
        if scene.kind is Kind.COMPLICATION and not scene.over:
            frozen = _totals(view, participants.active)
            yield f"The complication is frozen as it stands, in case it resumes{frozen}."
            if left:
                yield f"Left out of the fight, but still in the complication: {_names(view, left)}."
    elif participants.frozen:
        yield f"The complication resumes as it stood{totals}. Whoever had left it stays out."
        if left:
            yield f"Dropping out: {_names(view, left)}."
    else:
        yield f"Success margin is an opening total{totals}." if totals else "Totals start at 0."
    if participants.owing:
        yield "The check’s consequence has not been taken, and lapses."


def _names(view: "View", members: Iterable["Member"]) -> str:
    return listed(isolated(view.roster[member.who].label) for member in members)


def _totals(view: "View", members: Iterable["Member"]) -> str:
    leading = sorted((member for member in members if member.total), key=lambda member: -member.total)
    totals = [f"{isolated(view.roster[member.who].label)} {member.total}" for member in leading]
    return f": {', '.join(totals[:MOST_TOTALS])}{'…' * (len(totals) > MOST_TOTALS)}" if totals else ""
