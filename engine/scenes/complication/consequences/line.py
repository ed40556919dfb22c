"""A consequence that the table narrates."""

from dataclasses import dataclass

from engine.limits import short_enough
from engine.refusal import Refusal
from engine.scenes.complication.consequence import Consequence
from engine.table.step import Step


@dataclass(frozen=True)
class Line(Consequence, tag="complication.Line"):
    text: str

    def deal(self, step: Step, who: int, margin: int) -> None:
        step.note("consequence", who=step.label(who), text=self.text, amount=self.cost(margin))

    def check(self) -> None:
        super().check()
        short_enough(self.text, "A consequence", "consequences")
        if not self.text.strip():
            raise Refusal("Say what happens in the consequence that is a line of text.", "consequences")
