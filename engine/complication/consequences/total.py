"""Losing ground."""

from dataclasses import dataclass

from engine.complication.consequence import Consequence
from engine.complication.race import add_to_total
from engine.step import Step


@dataclass(frozen=True)
class LoseTotal(Consequence):
    def deal(self, step: Step, who: int, margin: int) -> None:
        add_to_total(step, who, -self.cost(margin))
