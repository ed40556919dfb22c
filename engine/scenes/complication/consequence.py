"""What a failed check costs. Each kind is a module in `consequences`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.character import Character
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, within
from engine.table.roster import Roster
from engine.tagged import Tagged

if TYPE_CHECKING:
    from engine.table.step import Step


@dataclass(frozen=True, kw_only=True)
class Consequence(Tagged):
    """The rate is `amount` for every `per` points of failure margin, rounded up."""

    amount: int = 1
    per: int = 1

    def cost(self, margin: int) -> int:
        return -(-margin * self.amount // self.per)

    def applies_to(self, roster: Roster, character: Character) -> bool:
        """An opponent to whom it cannot apply loses grit instead."""
        return True

    def deal(self, step: "Step", who: int, margin: int) -> None:
        raise NotImplementedError

    def check(self) -> None:
        within(self.amount, 1, HIGHEST_AMOUNT, "A consequence's amount", "consequences")
        within(self.per, 1, HIGHEST_SCORE, "The points of margin in a consequence's rate", "consequences")
