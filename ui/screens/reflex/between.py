"""The dock between exchanges: the conditions to come, and the next deal."""

from typing import NamedTuple

from htpy import Node, div, h2, p

from engine.reflex.conditions import NextExchange
from engine.reflex.scene import Conditions
from engine.table.roster import Roster
from engine.table.view import View
from ui.page import Primary
from ui.screens.reflex.seats import cards_in
from ui.widgets.actions import plays
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, term
from ui.words.skills import modifier_now
from ui.words.wording import capital, isolated, listed, stopped


class Stall(NamedTuple):
    """Why a scene is going nowhere, and what the button that ends it is called."""

    why: str
    label: str


def coming_words(coming: Conditions | None, roster: Roster, cost: str = "") -> str:
    """What is about to change. `cost` is what a miss will cost, if that does."""
    if coming is None:
        return ""
    modifiers = listed(modifier_now(roster, m) for m in (*(coming.modifiers or ()), *coming.added))
    if coming.modifiers is not None:
        modifiers = f"In force: {modifiers}" if modifiers else "No bonus or penalty stays in force"
    arriving = listed(f"{isolated(group.title)} ({group.count})" for group in coming.reinforcements)
    lines = (
        isolated(coming.text),
        capital(modifiers),
        cost and f"A miss will cost {cost}",
        arriving and f"Arriving: {arriving}",
    )
    return " ".join(stopped(line) for line in lines if line)


def between_dock(
    view: View, changes: str, stall: Stall | None, tools: Node, head: Node = None
) -> tuple[Node, Primary]:
    """`changes` are the coming conditions in words, and `tools` the kind's own buttons."""
    deal, default = f"Deal exchange {cards_in(view).exchange + 1}", view.choices[0]
    ending = None if isinstance(default, NextExchange) else stall
    body = [
        head or div(".turn-head")[h2[term("conditions", "Conditions"), " may change"]],
        p[changes] if changes else None,
        hint(stall.why) if stall else None,
        div(".buttons")[
            text_button(deal, plays(NextExchange())) if ending else None,
            text_button("Deal without it", plays(NextExchange(as_prepared=False))) if changes else None,
            tools,
        ],
    ]
    return body, Primary(ending.label if ending else deal, plays(default))
