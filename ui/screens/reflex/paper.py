"""Conditions that are prepared, as lines to print."""

from collections.abc import Sequence

from engine.reflex.scene import Conditions
from engine.table.roster import Roster
from ui.words.skills import modifier_now
from ui.words.wording import isolated


def condition_lines(roster: Roster, prepared: Sequence[Conditions]) -> list[str]:
    """A line for each change."""

    def line(conditions: Conditions) -> str:
        changes = [modifier_now(roster, m) for m in (*(conditions.modifiers or ()), *conditions.added)]
        changes += [f"{some.count} × {isolated(some.title)} join" for some in conditions.reinforcements]
        return f"Exchange {conditions.exchange}: {isolated(conditions.text)} {'; '.join(changes)}".strip()

    return list(map(line, prepared))
