"""Several characters each in a simple contest against one roll of the opposition."""

from collections.abc import Sequence
from dataclasses import replace

from engine.contest import tie_break
from engine.party import tray_facts
from engine.party.tray import Result
from engine.scenes.contest.throw import throw
from engine.table.step import Step
from engine.throw import Stance, Throw, Trial


def throw_together(step: Step, stances: Sequence[Stance], opposition: Stance) -> tuple[Result, ...]:
    """Each rolls, and then the opposition does, once for them all."""
    mine = [throw(step, stance, rivals=[opposition]) for stance in stances]
    theirs = throw(step, opposition)
    results = tuple(
        Result(made.stance.who, made.stance.name, made.stance.ability_id, trial=_compared(made, theirs))
        for made in mine
        if made.stance.who
    )
    for result, made in zip(results, mine, strict=True):
        on_tie = made.successes == theirs.successes
        step.note(tray_facts.Compared(who=result.name, margin=result.margin, on_tie=on_tie))
    return results


def _compared(*throws: Throw) -> Trial:
    extras = tie_break([t.successes for t in throws], [(t.successes, t.d100) for t in throws])
    mine, theirs = (replace(made, extra=extra) for made, extra in zip(throws, extras, strict=True))
    return Trial(mine, theirs)
