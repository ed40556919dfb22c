"""The other side's choice of what a failure costs."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.ids import CharacterId
from engine.reflex.consequence import Choice, Consequence
from engine.scenes.complication import facts
from engine.scenes.complication.failure import deal_consequence
from engine.scenes.complication.race import Complication, Racer, Standing, race_on
from engine.scenes.complication.stages import pole_of
from engine.table import Table
from engine.table.command import Answer, Command, Question
from engine.table.step import Step


@dataclass(frozen=True)
class CostChoice(Question, tag="complication.CostChoice"):
    """`who` has failed by `margin`. Their leading rival picks, or the referee if they have none."""

    who: CharacterId
    margin: int
    first: Consequence
    second: Consequence

    def chooser(self, table: Table) -> Racer | None:
        """The leading rival."""
        return pole_of(race_on(table), table.cards, table.roster, against=self.who)

    def choices(self, table: Table) -> list[Command]:
        total = race_on(table).racer(self.who).total
        usual = Choice(self.first, self.second).usual(total, self.chooser(table) is not None)
        return [ChooseCost(usual is not self.first), ChooseCost(usual is self.first)]

    def lapsed(self, table: Table) -> bool:
        scene = table.scene
        racer = scene.race.find(self.who) if isinstance(scene, Complication) and not scene.over else None
        return racer is None or racer.standing is not Standing.RACING or table.roster[self.who].is_out


@dataclass(frozen=True)
class ChooseCost(Answer):
    """The answer to a `CostChoice`."""

    second: bool = False

    def actors(self, table: Table) -> Collection[CharacterId]:
        chooser = table.question(CostChoice).chooser(table)
        return (chooser.who,) if chooser else ()

    def play(self, step: Step) -> None:
        asked = step.answer(CostChoice)
        chooser = asked.chooser(step.table)
        step.note(
            facts.CostChosen(who=step.label(chooser.who) if chooser else "", failer=step.label(asked.who))
        )
        chosen = asked.second if self.second else asked.first
        # It may have come in a file, and nothing in the agenda is checked on import.
        chosen.validate()
        deal_consequence(step, asked.who, chosen, max(asked.margin, 1))
