"""Advice that an encounter could be a complication."""

from htpy import Node

from engine.odds.fights import strengths, upper_hand
from engine.scenes.encounter.view import EncounterView
from engine.table.scene import Kind
from engine.table.view import View
from ui.page import Page
from ui.screens.odds.advice import Advice, first_offer, met_already, step_down
from ui.words.wording import isolated


def line(page: Page) -> Node:
    """The advice for the live encounter, if there is any."""
    return first_offer(page, [met_already(page), _plain_fight(page.view)])


def _plain_fight(view: View) -> Advice | None:

    encounter = view.scene and view.scene.detail
    if not isinstance(encounter, EncounterView) or (side := upper_hand(encounter.field, view.roster)) is None:
        return None
    standing, name = strengths(encounter.field, view.roster), isolated(encounter.field.side_name(side))
    weights = f"{standing[side]:,} hits and grit against {standing.total() - standing[side]:,}"
    return step_down("plain", f"The outcome looks plain for {name}: {weights}.", Kind.ENCOUNTER, late=False)
