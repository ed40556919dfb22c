"""Changing the kind of scene: its entries, and the preview of what carries over."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.scenes.change import facts
from engine.table.scene import Kind
from ui.words.wording import Wording, by_tag, isolated, listed

if TYPE_CHECKING:
    from engine.scenes.change.participants import Participants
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


def carried_over(view: "View", scene: "SceneView", participants: "Participants", to: str) -> Iterator[str]:
    """A line for each thing that carries over into a scene of kind `to`."""
    held = listed(f"{resource.amount:,} {isolated(resource.name)}" for resource in view.roster.temporary)
    yield "Everyone’s harm, states and resources" + (f", and the scene’s {held}." if held else ".")
    if scene.risk_hidden:
        yield "The hidden risk, still hidden."
    if to == "check":
        yield "The scene’s bonuses and penalties, and a bonus for whoever leads. The cards are put away."
        return
    if view.reflex and (not scene.over or participants.frozen):
        yield (
            f"The same hands and cards, in round {view.reflex.round} of exchange {view.reflex.exchange}. "
            "Whoever has acted has acted, and screens stay up."
        )
    else:
        yield "New hands are dealt."
    totals = _totals(view, participants)
    if to == "encounter":
        yield "Everyone starts with a guard."
        if scene.kind is Kind.COMPLICATION and not scene.over:
            yield f"Totals, the stage and forced exchanges are frozen, in case it resumes{totals}."
    elif participants.frozen:
        yield f"The stage and the totals come back{totals}. Whoever had yielded stays out."
    else:
        yield f"Success margin is an opening total{totals}." if totals else "Totals start at 0."
    if participants.owing:
        yield "The check’s consequence has not been taken, and lapses."


def _totals(view: "View", participants: "Participants") -> str:
    leading = sorted(
        (member for member in participants.active if member.total), key=lambda member: -member.total
    )
    totals = [f"{isolated(view.roster[member.who].label)} {member.total}" for member in leading]
    return f": {', '.join(totals[:MOST_TOTALS])}{'…' * (len(totals) > MOST_TOTALS)}" if totals else ""
