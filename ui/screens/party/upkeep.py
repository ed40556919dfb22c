"""The ways in to the party's upkeep. The first screen draws these, so they import no screen."""

from htpy import Node

from engine.party.rest import Rest, after_catching_breath
from engine.table.view import View
from ui.page import routes
from ui.page.actions import goes, opens
from ui.widgets.actions import plays
from ui.widgets.buttons import text_button


def between_scenes(view: View, look: str = "", every: bool = False) -> list[Node]:
    """A button for each kind of upkeep that could do anything now, or for `every` kind."""
    heroes = view.roster.heroes
    if not heroes:
        return []
    winded = every or any(after_catching_breath(hero) != hero for hero in heroes)
    learning = every or any(hero.ticks or hero.used for hero in heroes)
    return [
        text_button("Catch breath", plays(Rest()), look)
        if winded and view.settings.games.has_checks
        else None,
        text_button("Pass time", opens(routes.pass_time), look),
        text_button("Loot", opens(routes.give_loot), look),
        text_button("Experience", goes(routes.improvement), look) if learning else None,
    ]
