"""Badges and buttons that complications and encounters both have."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, span
from markupsafe import Markup

from engine.character import State
from engine.check import BONUS, PENALTY, Modifier
from engine.ids import CharacterId
from engine.party.corrections import AddState
from engine.resource import Resource
from engine.table.roster import Roster
from ui.page import routes
from ui.page.actions import opens
from ui.widgets import rendered
from ui.widgets.actions import Action, plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import badge, named, part
from ui.words.skills import modifier_now

ONE_CHECK = (("Give a bonus", "a good idea", BONUS), ("Give a penalty", "a setback", PENALTY))


def scene_badges(modifiers: Sequence[Modifier], roster: Roster) -> Markup:
    """The bonuses and penalties on everyone, and the scene's resources."""
    return _badges(tuple((modifier_now(roster, m), m.sign) for m in modifiers), roster.temporary)


@lru_cache(maxsize=8)
def _badges(modifiers: tuple[tuple[str, int], ...], held: tuple[Resource, ...]) -> Markup:
    return rendered(
        [
            [badge(words, "good" if sign == BONUS else "bad") for words, sign in modifiers],
            [badge(span[named(r.name), f": {r.amount:,}"], "accent") for r in held],
        ]
    )


def scene_buttons(conditions: Action) -> Node:
    """The referee's buttons for the whole scene. `conditions` opens that kind's."""
    return [
        text_button("Conditions", conditions, "quiet", "sliders"),
        text_button("Bring in", opens(routes.bring_in), "quiet", "people"),
        text_button("Change kind", opens(routes.change_kind), "quiet", "swap"),
    ]


def next_check(who: CharacterId, stay: bool = False) -> Node:
    """A bonus or a penalty for one check."""
    buttons = [
        text_button(label, plays(AddState(who, State(name, sign, once=True)), stay))
        for label, name, sign in ONE_CHECK
    ]
    return part("On the next check", button_row(buttons))
