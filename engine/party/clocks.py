"""Setting, changing and taking away a clock. Filling one is taking from it, as from any resource."""

from dataclasses import dataclass

from engine.ids import OwnerId, ResourceId, with_id
from engine.party import facts
from engine.refusal import Refusal
from engine.resource import ADVENTURE, SCENE, Holding, Resource, validate_resources
from engine.table import Table
from engine.table.command import Correction
from engine.table.step import Step


def clock_owners(table: Table) -> list[OwnerId]:
    """Whichever of a scene and an adventure is under way."""
    running = table.running is not None and not table.bookmark(table.running).done
    return [SCENE] * (table.scene is not None) + [ADVENTURE] * running


@dataclass(frozen=True)
class SetClock(Correction):
    """Give a scene or an adventure a clock, in place of the `old` one if there is one."""

    owner: OwnerId
    clock: Resource
    old: Holding | None = None

    def play(self, step: Step) -> None:
        if self.owner not in clock_owners(step.table) or not self.clock.is_clock:
            raise Refusal("A clock belongs to a scene or an adventure that is under way.")
        roster, new = step.table.roster, self.clock
        place = len(roster.resources(self.owner))
        if self.old:
            held = roster.resources(self.old.owner)
            place, new = held.index(roster.resource(self.old)), with_id(new, ResourceId(self.old.resource))
            roster = roster.with_resources(self.old.owner, held[:place] + held[place + 1 :])
        others = roster.resources(self.owner)
        roster = roster.with_resources(self.owner, (*others[:place], new, *others[place:]))
        validate_resources(roster.resources(self.owner))
        step.update(roster=roster)
        with step.secretly(when=new.secret):
            step.note(facts.ClockSet(what=new.name, filled=new.filled, size=new.maximum or 0))
