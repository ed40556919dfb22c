"""A hero's failure draws more opponents."""

from dataclasses import dataclass

from engine.character import Character, Sheet
from engine.complication.consequence import Consequence
from engine.complication.entrance import reinforce
from engine.complication.race import race_on
from engine.limits import named
from engine.roster import Opponents, Roster
from engine.step import Step


@dataclass(frozen=True)
class AddOpponents(Consequence):
    """They copy the scene's group of this name. If it has none, one is founded with ordinary scores."""

    group: str

    def applies_to(self, roster: Roster, character: Character) -> bool:
        return character.is_hero

    def deal(self, step: Step, who: int, margin: int) -> None:
        roster, count = step.table.roster, self.cost(margin)
        for racer in race_on(step.table).racers:
            model = roster[racer.who]
            if model.group and self._names(roster.group(model.group).name):
                reinforce(
                    step,
                    Opponents(model.sheet, count, resources=model.resources, side=racer.side),
                    model.group,
                )
                return
        reinforce(step, Opponents(Sheet(self.group), count))

    def _names(self, group: str) -> bool:
        # A group is renamed "Guards (2)" when the campaign already has Guards.
        return self.group.casefold() in (group.casefold(), group.casefold().rpartition(" (")[0])

    def check(self) -> None:
        super().check()
        named(self.group, "The group that opponents join", "consequences")
