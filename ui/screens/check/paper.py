"""A prepared check, as lines to print."""

from engine.scenes.check.scene import CheckPlan
from engine.table.roster import Roster
from ui.words.skills import modifier_now, skill_name
from ui.words.wording import capital, isolated


def lines(roster: Roster, plan: CheckPlan) -> list[str]:
    """The roll, and what is at stake."""
    stakes, rival = plan.stakes, skill_name(roster, plan.rival_skill)
    said = {
        "Against": rival,
        "On a success": stakes.success,
        "On a failure": stakes.failure,
        "A failure costs": roster.resource_name(stakes.cost),
        "On a 17 or 18": stakes.mishap,
        "A penalty buys": ", ".join(stakes.privileges),
    }
    return [
        f"Roll {isolated(skill_name(roster, plan.skill))}, {plan.way}",
        *(capital(modifier_now(roster, modifier)) for modifier in plan.modifiers),
        *(f"{title}: {isolated(text)}" for title, text in said.items() if text),
    ]
