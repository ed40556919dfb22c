"""A prepared encounter, as lines to print."""

from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.zone import area_name
from engine.table.roster import Roster
from ui.screens.reflex.paper import condition_lines
from ui.words.skills import modifier_now
from ui.words.wording import capital, isolated


def lines(roster: Roster, plan: EncounterPlan) -> list[str]:
    """The sides, the ground and what changes."""
    ground = {"Cover": plan.zone.cover, "Blocked": plan.zone.blocked} if plan.mapped else {}
    return [
        "Each for themselves" if plan.free_for_all else " against ".join(map(isolated, plan.sides)),
        *(f"{title}: {', '.join(map(area_name, areas))}" for title, areas in ground.items() if areas),
        *(capital(modifier_now(roster, modifier)) for modifier in plan.modifiers),
        *condition_lines(roster, plan.conditions),
    ]
