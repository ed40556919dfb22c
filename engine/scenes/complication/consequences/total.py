"""Losing ground."""

from dataclasses import dataclass

from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.race import add_to_total
from engine.table.step import Step


@dataclass(frozen=True)
class LoseTotal(Consequence, tag="complication.LoseTotal"):
    def deal(self, step: Step, who: int, margin: int) -> None:
        add_to_total(step, who, -self.cost(margin))
