"""What several of the encounter's screens share."""

from collections.abc import Iterable
from functools import cache

from htpy import Node
from markupsafe import Markup

from engine.refusal import Refusal
from engine.scenes.encounter.turn import Shot, Turn
from engine.scenes.encounter.view import EncounterView
from engine.scenes.encounter.zone import area_name
from engine.table.seating import Actor
from engine.table.view import View
from ui.page import routes
from ui.page.actions import opens
from ui.screens.encounter import slots
from ui.screens.reflex.pieces import scene_buttons
from ui.widgets import rendered
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, choice_button, text_button
from ui.widgets.text import named
from ui.words.wording import aim_words, capital, effect_words


def encounter_in(view: View) -> EncounterView:
    """The encounter on the table, or a refusal."""
    if view.scene is None or not isinstance(view.scene.detail, EncounterView):
        raise Refusal("There is no encounter on the table.")
    return view.scene.detail


def open_turn(view: View) -> Turn | None:
    """The turn in hand, unless a roll or a defence is waiting."""
    return None if view.question else encounter_in(view).turn


def defences_held(actor: Actor | None) -> tuple[str, ...]:
    """Which of a guard, a fend and a screen someone has."""
    held = {"guard": actor.guard, "fend": actor.fend, "screen": actor.screening} if actor else {}
    return tuple(name for name, has in held.items() if has)


def area_options(areas: Iterable[int]) -> list[tuple[object, str]]:
    """Areas to choose from, by name."""
    return [(area, area_name(area)) for area in sorted(areas, key=area_name)]


def shot_words(shot: Shot) -> str:
    """An attack's sum and effects."""
    exposed = " · no guard after" if shot.command.charge else ""
    return f"{aim_words(shot.aim)} · {effect_words(shot.attack)}{exposed}"


def shot_button(view: View, shot: Shot, name_target: bool, default: bool = False) -> Node:
    """An attack as a choice, with its odds."""
    command, attack = shot.command, shot.attack
    title = [
        ["Charge: ", named(attack.name)] if command.charge else named(capital(attack.name)),
        [" at ", named(view.roster[command.target].label)] if name_target else None,
    ]
    return choice_button(title, shot_words(shot), plays(command), slots.beside(view, command), default)


@cache
def scene_tools() -> Markup:
    """The referee's buttons for the whole scene."""
    return rendered(
        button_row(
            text_button("Map", opens(routes.arrange_map), "quiet", "edit"),
            scene_buttons(opens(routes.encounter_conditions)),
            text_button("End", opens(routes.end_encounter), "quiet", "flag"),
        )
    )
