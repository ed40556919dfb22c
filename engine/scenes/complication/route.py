"""A route as prepared: which stages can be reached, and what the editor warns of."""

from collections.abc import Sequence

from engine.ids import StageId
from engine.scenes.complication.course import Stage, mishap_of


def reachable(stages: Sequence[Stage]) -> list[StageId]:
    """Stages in the order met when every exit is followed from the first."""
    exits = {stage.id: stage.exits for stage in stages}
    found = list(exits)[:1]
    for stage in found:
        found += [to for to in dict.fromkeys(exits[stage]) if to not in found and to in exits]
    return found


def stage_warnings(stages: Sequence[Stage]) -> list[str]:
    """For the editor: stages that bring nothing new, and stages that cannot be reached."""
    met, warnings = reachable(stages), []
    for stage in stages:
        brings = _brings(stage)
        before = [other for other in stages if other is not stage and stage.id in other.exits]
        if stage.id not in met:
            warnings.append(f"“{stage.name}” cannot be reached from the first stage.")
        if stage.ends:
            continue
        if not any(brings) and stage is not stages[0]:
            warnings.append(
                f"“{stage.name}” brings nothing new: give it a modifier, approach or consequence."
            )
        elif same := [o for o in before if _brings(o) == brings]:
            warnings.append(f"“{stage.name}” brings nothing new after “{same[0].name}”.")
    return warnings


def _brings(stage: Stage) -> tuple[object, ...]:
    return stage.modifiers, stage.approaches, stage.consequences, mishap_of(stage), stage.talent
