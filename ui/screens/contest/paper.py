"""A prepared contest, as lines to print."""

from collections.abc import Sequence

from engine.ids import AbilityId
from engine.scenes.contest.plan import ContestPlan
from engine.table.roster import Roster
from ui.screens.contest.board import margin_words
from ui.words.skills import skill_name
from ui.words.wording import isolated, listed


def lines(roster: Roster, plan: ContestPlan) -> list[str]:
    """The sides, the rolls and the stakes."""

    def rolls(abilities: Sequence[AbilityId], percent: int | None) -> str:
        names = listed((isolated(skill_name(roster, ability)) for ability in abilities), "or")
        return " at ".join(filter(None, (names, "" if percent is None else f"{percent}%"))) or "as usual"

    joined = {0, *(some.side for some in plan.opponents)}
    sides = [
        f"{isolated(side.name) or f'Side {at + 1}'}: "
        + rolls(side.abilities, None if at in joined else side.resistance)
        for at, side in enumerate(plan.sides)
    ]
    written = [
        f"Roll {number}, {isolated(roll.title)}: "
        + (" against ".join(rolls(part.abilities, part.percent) for part in roll.parts) or "as usual")
        for number, roll in enumerate(plan.written, 1)
    ]
    stakes = [f"{margin_words(stake.margin)}: {isolated(stake.text)}" for stake in plan.stakes]
    return [*sides, *(written or [f"Roll {plan.rolls} is decisive"]), *stakes]
