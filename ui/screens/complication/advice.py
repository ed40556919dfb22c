"""Advice that a complication could be one check."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, div

from engine.odds.forecast import is_solo, plain_winner
from engine.table.scene import Kind
from engine.table.view import View
from ui.page import Page
from ui.screens.complication.race_forecast import forecast_for, race_in
from ui.screens.odds.advice import Advice, first_offer, met_already, step_down
from ui.screens.odds.figures import estimate
from ui.widgets import rendered
from ui.words.wording import isolated

# Lanes stretch to fill the board, so they would close up when late advice took its place.
_ROOM = rendered(div(".advice-room"))


def line(page: Page) -> Node:
    """The advice for the live complication, if there is any."""
    return first_offer(page, [met_already(page), _plain_race(page.view)]) or _ROOM


def _plain_race(view: View) -> Advice | None:

    race = race_in(view)
    seen = forecast_for(view, race)[0] if race else None
    if race is None or seen is None or (plain := plain_winner(race, seen)) is None:
        return None
    which, chance = plain
    names: Mapping[Any, str] = (
        {racer.who: view.roster[racer.who].label for racer in race.racers}
        if is_solo(race.course)
        else dict(enumerate(side.name for side in race.course.sides))
    )
    if which not in names:
        return None
    text = f"The outcome looks plain: {estimate(chance)} for {isolated(names[which])}."
    return step_down("plain", text, Kind.COMPLICATION, late=True)
