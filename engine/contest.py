"""The arithmetic of contests: what dice are worth, who leads, and what successes cost."""

from collections.abc import Sequence
from enum import StrEnum

CRITICAL, SPECIAL, SUCCESS, FAILURE, FUMBLE = 3, 2, 1, 0, -1
USUAL_RESISTANCE = 50


class Edge(StrEnum):
    """The one rule that a roll's bonus d20 follows."""

    NONE = "none"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    INSPIRATION = "inspiration"
    INACTIVE = "inactive"

    @property
    def d20s(self) -> int:
        """How many bonus dice are rolled."""
        return 0 if self is Edge.INACTIVE else 1 if self is Edge.NONE else 2


def effective(ability: int) -> int:
    """The highest d100 that succeeds."""
    return min(ability, 96) if ability < 150 else min(94 + ability // 50, 99)


def critical_from(ability: int) -> int:
    """The lowest d20 that is a critical: 1 less for each full 50 over 100."""
    return max(20 - max(ability - 100, 0) // 50, 2)


def special_from(ability: int) -> int:
    """The lowest d20 that is a special: 1 less for each full 10 over 100."""
    return max(17 - max(ability - 100, 0) // 10, 2)


def succeeds(ability: int, d100: int) -> bool:
    """Whether a d100 is at or under the ability, where 00 is 100."""
    return (d100 or 100) <= effective(ability)


def kept(edge: Edge, succeeded: bool, d20s: Sequence[int]) -> int | None:
    """The d20 that counts, or None if none was rolled."""
    lower = edge is Edge.DISADVANTAGE or (edge is Edge.INSPIRATION and not succeeded)
    return min(d20s, default=None) if lower else max(d20s, default=None)


def successes(ability: int, d100: int, d20: int | None) -> int:
    """From -1 to 3. `d20` is the kept die, or None for an inactive contestant."""
    if not succeeds(ability, d100):
        return FUMBLE if d20 == 1 else FAILURE
    if d20 is None or d20 < special_from(ability):
        return SUCCESS
    return CRITICAL if d20 >= critical_from(ability) else SPECIAL


def tie_break(tallies: Sequence[int], rolls: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """Each side's extra success, from its tally and the successes and d100 of its decisive roll.

    Among those who share the lead, it goes to the most successes in that roll, and then to the highest d100.
    """
    lead = max(tallies)
    level = [roll for tally, roll in zip(tallies, rolls, strict=True) if tally == lead]
    return tuple(
        int(len(level) > 1 and tally == lead and roll == max(level))
        for tally, roll in zip(tallies, rolls, strict=True)
    )


def price(successes: int) -> int:
    """The units that buy this many successes: 1, 3, 6, 10."""
    return successes * (successes + 1) // 2
