"""A hero's failure draws more opponents."""

from dataclasses import dataclass

from engine.character import Character, Sheet
from engine.limits import named
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.entrance import reinforce
from engine.scenes.complication.race import race_on
from engine.table.roster import Opponents, Roster
from engine.table.step import Step


@dataclass(frozen=True)
class AddOpponents(Consequence, tag="complication.AddOpponents"):
    """They join the scene's group of this name, or of members so named. If it has none, one is founded."""

    group: str

    def applies_to(self, roster: Roster, character: Character) -> bool:
        return character.is_hero

    def deal(self, step: Step, who: int, margin: int) -> None:
        roster, count = step.table.roster, self.cost(margin)
        for racer in race_on(step.table).racers:
            model = roster[racer.who]
            if self._names(roster, model):
                joining = Opponents(model.sheet, count, resources=model.resources, side=racer.side)
                reinforce(step, joining, model.group)
                return
        reinforce(step, Opponents(Sheet(self.group), count))

    def _names(self, roster: Roster, member: Character) -> bool:
        if member.group is None:
            return False
        group = roster.group(member.group).name.casefold()
        # A group is renamed "Guards (2)" when the campaign already has Guards.
        return self.group.casefold() in (group, group.rpartition(" (")[0], member.sheet.name.casefold())

    def check(self) -> None:
        super().check()
        named(self.group, "The group that opponents join", "consequences")
