"""New opponents who walk in on the scene, of whatever kind."""

from dataclasses import dataclass

from engine.party.characters import add_group
from engine.reflex import joining
from engine.scenes.contest.corrections import Join
from engine.scenes.contest.opening import Entrant
from engine.scenes.contest.state import Contest
from engine.table.command import Correction
from engine.table.roster import Opponents
from engine.table.step import Step


@dataclass(frozen=True)
class BringIn(Correction):
    """In a contest they join the side that has opponents, or else make a new one."""

    groups: tuple[Opponents, ...]

    def play(self, step: Step) -> None:
        if not isinstance(step.table.scene, Contest):
            joining.Join(groups=self.groups).play(step)
            return
        roster, sides = step.table.roster, step.table.scene.sides
        opposing = (
            at for at, side in enumerate(sides) if any(not roster[m.who].is_hero for m in side.members)
        )
        side = next(opposing, len(sides))
        for opponents in self.groups:
            for member in add_group(step, opponents, temporary=True):
                Join(Entrant(member.id, side)).play(step)
