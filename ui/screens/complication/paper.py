"""A prepared complication, as lines to print."""

from engine.scenes.complication.course import ComplicationPlan, Course, Stage, mishap_of
from engine.table.roster import Roster
from ui.screens.complication.brief import approach_words, mishap_words, stage_words
from ui.screens.complication.consequences import cost_words
from ui.screens.reflex.paper import condition_lines
from ui.words.skills import modifier_now
from ui.words.wording import capital, counted, isolated, listed, stopped


def lines(roster: Roster, plan: ComplicationPlan) -> list[str]:
    """How it ends, what is rolled, what a miss costs, and the route."""
    course, mishap = plan.course, mishap_of(plan.course)
    said = {
        "Goal": course.goal,
        "Reward": course.reward,
        "Threshold": str(course.threshold or ""),
        "Duration": counted(course.duration, "exchange") if course.duration else "",
        "One shared total": listed(side.name for at, side in enumerate(course.sides) if course.shares(at)),
        "Roll": listed((approach_words(approach, roster) for approach in course.approaches), "or"),
        "A miss costs": cost_words(course.consequences, roster),
        "On a 17 or 18": mishap_words(mishap) if mishap else "",
    }
    return [
        *(f"{title}: {isolated(text)}" for title, text in said.items() if text),
        *(capital(modifier_now(roster, modifier)) for modifier in course.modifiers),
        *(_stage(roster, course, stage) for stage in course.stages),
        *condition_lines(roster, plan.conditions),
    ]


def _stage(roster: Roster, course: Course, stage: Stage) -> str:
    exits = listed((isolated(course.stage(to).name) for to in stage.exits), "or")
    parts = (
        f"Stage: {isolated(stage.name)}",
        isolated(stage.text),
        stage_words(stage, roster),
        exits and f"Leads to {exits}",
    )
    return " ".join(map(stopped, filter(None, parts)))
