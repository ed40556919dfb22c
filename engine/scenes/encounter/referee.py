"""The referee's hand in an encounter: the map, the sides and the end."""

from dataclasses import dataclass, replace

from engine.ids import CharacterId
from engine.limits import MOST_PARTICIPANTS, within
from engine.refusal import Refusal
from engine.scenes.encounter import facts
from engine.scenes.encounter.fighters import change_field, change_fighter, leave
from engine.scenes.encounter.scene import Encounter, Ending, Standing
from engine.scenes.encounter.zone import Terrain, area_name, validate_area, validate_zone
from engine.scenes.lifecycle import finish
from engine.table.command import Correction, OwnMove, Task
from engine.table.step import Step

LULL_THAT_ENDS_IT = 3


def validate_side(side: int) -> None:
    """Refuse a number that no side could have."""
    within(side, 0, MOST_PARTICIPANTS, "A side", "side")


@dataclass(frozen=True)
class Place(Correction):
    """Put someone in an area, at no cost."""

    who: CharacterId
    area: int

    def play(self, step: Step) -> None:
        field = step.table.live(Encounter).field
        field.fighter(self.who)
        validate_area(self.area)
        if self.area in field.zone.blocked:
            raise Refusal(f"{area_name(self.area)} is blocked.", "area")
        change_fighter(step, self.who, area=self.area)
        step.note(facts.Placed(who=step.label(self.who), area=area_name(self.area)))


@dataclass(frozen=True)
class MarkArea(Correction):
    """Make an area open, cover or blocked. One with someone in it cannot be blocked."""

    area: int
    terrain: Terrain

    def play(self, step: Step) -> None:
        field = step.table.live(Encounter).field
        zone = field.zone.marked(self.area, self.terrain)
        validate_zone(zone)
        for fighter in field.fighters:
            if fighter.on_map and fighter.area in zone.blocked:
                raise Refusal(f"{step.label(fighter.who)} is in {area_name(self.area)}. Move them first.")
        change_field(step, zone=zone)
        step.note(facts.AreaMarked(area=area_name(self.area), terrain=self.terrain))


@dataclass(frozen=True)
class UseMap(Correction):
    """Bring out the map or put it away. Everyone keeps their area."""

    mapped: bool

    def play(self, step: Step) -> None:
        step.table.live(Encounter)
        change_field(step, mapped=self.mapped)
        step.note(facts.MapUsed(mapped=self.mapped))


@dataclass(frozen=True)
class SetSide(Correction):
    """Move a fighter to another side, which may be a new one."""

    who: CharacterId
    side: int

    def play(self, step: Step) -> None:
        field = step.table.live(Encounter).field
        field.fighter(self.who)
        validate_side(self.side)
        change_fighter(step, self.who, side=self.side)
        step.note(facts.ChangedSide(who=step.label(self.who), side=field.side_name(self.side)))


@dataclass(frozen=True)
class Restore(Correction):
    """Correct what a fighter has left. The action and the snap count only on their own turn."""

    who: CharacterId
    action: bool = True
    snap: bool = True
    guard: bool = True
    fend: bool = False
    screening: bool = False

    def play(self, step: Step) -> None:
        scene, reflex = step.table.live(Encounter), step.table.cards
        forfeit = reflex.actor(self.who).forfeit and self.screening
        reflex = reflex.with_actor(
            self.who, guard=self.guard, fend=self.fend, screening=self.screening, forfeit=forfeit
        )
        if reflex.turn == self.who:
            reflex = reflex.with_actor(self.who, acted=not self.action)
            scene = replace(scene, snapped=not self.snap)
        step.update(scene=scene, reflex=reflex)
        step.note(facts.TurnCorrected(who=step.label(self.who)))


@dataclass(frozen=True)
class Withdraw(Correction, OwnMove, Task, tag="encounter.Withdraw"):
    """Give up the fight, at any moment and with no roll."""

    who: CharacterId

    def play(self, step: Step) -> None:
        if not step.table.live(Encounter).field.fighter(self.who).fighting:
            raise Refusal(f"{step.label(self.who)} is not fighting.")
        step.note(facts.GaveUp(who=step.label(self.who)))
        leave(step, self.who, Standing.YIELDED)


def conclude(step: Step, ending: Ending, winner: int | None = None) -> None:
    """End the encounter, and journal the side that won, if one did."""
    scene = step.table.live(Encounter)
    step.note(facts.Ended(ending=ending, winner="" if winner is None else scene.field.side_name(winner)))
    finish(step, replace(scene, ending=ending, winner=winner))


@dataclass(frozen=True)
class EndEncounter(Correction):
    """With no `winner` it is called off, or a standoff if nobody has been harmed for long."""

    winner: int | None = None

    def play(self, step: Step) -> None:
        scene = step.table.live(Encounter)
        if self.winner is not None and self.winner not in scene.field.sides_left:
            raise Refusal("That side has nobody left.", "winner")
        standoff = self.winner is None and scene.lull >= LULL_THAT_ENDS_IT
        conclude(step, Ending.STANDOFF if standoff else Ending.CALLED, self.winner)
