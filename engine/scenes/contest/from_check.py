"""A failed check that is rejected, and so becomes a contest."""

from engine.contest import USUAL_RESISTANCE, price
from engine.refusal import Refusal
from engine.scenes.contest.state import Contest, Contestant, Side, Verdict
from engine.table.step import Step

ENVIRONMENT = "Environment"


def open_rejected_check(
    step: Step, *, who: int, skill: str, rival: int | None, rival_skill: str, owed: int, title: str
) -> None:
    """Replace the scene with a contest in which `who` is paying for `owed` successes."""
    if step.character(who).is_out:
        raise Refusal(f"{step.label(who)} is out, and cannot reject anything.")
    if rival is None:
        other = Side(ENVIRONMENT, resistance=USUAL_RESISTANCE, tally=owed)
    else:
        other = Side(members=(Contestant(rival, rival_skill or skill),), tally=owed)
    old = step.table.scene
    step.note("contest-rejected", who=step.label(who), owed=owed, units=price(owed))
    step.update(
        scene=Contest(
            title=title,
            risk=old.risk if old else "",
            risk_revealed=old.risk_revealed if old else False,
            sides=(Side(members=(Contestant(who, skill),)), other),
            verdict=Verdict((1,), owed, (0,), who),
        )
    )
