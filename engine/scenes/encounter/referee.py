"""The referee's hand in an encounter: the map, the sides, the conditions and the end."""

from dataclasses import dataclass, replace

from engine.check import Modifier, validate_modifiers
from engine.limits import MOST_CHARACTERS, MOST_PARTICIPANTS, within
from engine.party.characters import add_group, labels
from engine.reflex.cards import in_phase
from engine.reflex.dealing import deal, lack_of_room
from engine.refusal import Refusal
from engine.scenes.encounter.fighters import change_field, change_fighter, enter, leave
from engine.scenes.encounter.scene import Encounter, Ending, Standing, Twist
from engine.scenes.encounter.zone import Terrain, area_name, validate_area, validate_zone
from engine.scenes.lifecycle import HEROES, OPPONENTS, finish
from engine.table import Table
from engine.table.command import Command, Correction, Task
from engine.table.roster import Opponents
from engine.table.seating import Phase
from engine.table.step import Step

LULL_THAT_ENDS_IT = 3


def validate_side(side: int) -> None:
    within(side, 0, MOST_PARTICIPANTS, "A side", "side")


@dataclass(frozen=True)
class Place(Correction):
    """Put someone in an area, at no cost."""

    who: int
    area: int

    def play(self, step: Step) -> None:
        field = step.table.live(Encounter).field
        field.fighter(self.who)
        validate_area(self.area)
        if self.area in field.zone.blocked:
            raise Refusal(f"{area_name(self.area)} is blocked.", "area")
        change_fighter(step, self.who, area=self.area)
        step.note("placed", who=step.label(self.who), area=area_name(self.area))


@dataclass(frozen=True)
class MarkArea(Correction):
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
        step.note("area-marked", area=area_name(self.area), terrain=self.terrain)


@dataclass(frozen=True)
class UseMap(Correction):
    mapped: bool

    def play(self, step: Step) -> None:
        step.table.live(Encounter)
        change_field(step, mapped=self.mapped)
        step.note("map-used", mapped=self.mapped)


@dataclass(frozen=True)
class SetModifiers(Correction):
    modifiers: tuple[Modifier, ...]

    def play(self, step: Step) -> None:
        step.table.live(Encounter)
        validate_modifiers(self.modifiers)
        change_field(step, modifiers=self.modifiers)
        step.note("field-conditions", reasons=", ".join(m.reason for m in self.modifiers)[:200])


@dataclass(frozen=True)
class SetSide(Correction):
    who: int
    side: int

    def play(self, step: Step) -> None:
        field = step.table.live(Encounter).field
        field.fighter(self.who)
        validate_side(self.side)
        change_fighter(step, self.who, side=self.side)
        step.note("changed-side", who=step.label(self.who), side=field.side_name(self.side))


@dataclass(frozen=True)
class Restore(Correction):
    """Correct what a fighter has left. The action and the snap count only on their own turn."""

    who: int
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
        step.note("turn-corrected", who=step.label(self.who))


@dataclass(frozen=True)
class Join(Correction):
    """Bring in characters of the campaign, or bring back any who fled or yielded."""

    who: tuple[int, ...]
    side: int

    def play(self, step: Step) -> None:
        field = step.table.live(Encounter).field
        validate_side(self.side)
        if not self.who:
            raise Refusal("Choose someone to join.", "cast")
        joining = [step.character(who) for who in self.who]
        step.note("entered", who=labels(joining), side=field.side_name(self.side))
        for who in self.who:
            enter(step, who, self.side)


@dataclass(frozen=True)
class Reinforce(Correction):
    opponents: Opponents

    def play(self, step: Step) -> None:
        step.table.live(Encounter)
        members = add_group(step, self.opponents, temporary=True)
        Join(tuple(member.id for member in members), self.opponents.side).play(step)


@dataclass(frozen=True)
class BringIn(Correction):
    """Characters and new groups in one step. With no `side`, each takes its old one or its fellows'."""

    who: tuple[int, ...]
    side: int | None = None
    groups: tuple[Opponents, ...] = ()

    def play(self, step: Step) -> None:
        for who in self.who:
            Join((who,), _usual_side(step, who) if self.side is None else self.side).play(step)
        for opponents in self.groups:
            Reinforce(opponents).play(step)


def _usual_side(step: Step, who: int) -> int:
    field, group = step.table.live(Encounter).field, step.character(who).group
    fellows = (f.side for f in field.fighters if step.character(f.who).group == group)
    return fighter.side if (fighter := field.find(who)) else next(fellows, OPPONENTS if group else HEROES)


@dataclass(frozen=True)
class Withdraw(Correction, Task, tag="encounter.Withdraw"):
    """Give up the fight, at any moment and with no roll."""

    who: int

    def play(self, step: Step) -> None:
        if not step.table.live(Encounter).field.fighter(self.who).fighting:
            raise Refusal(f"{step.label(self.who)} is not fighting.")
        step.note("gave-up", who=step.label(self.who))
        leave(step, self.who, Standing.YIELDED)


def conclude(step: Step, ending: Ending, winner: int | None = None) -> None:
    scene = step.table.live(Encounter)
    step.note(
        "encounter-ended", ending=ending, winner="" if winner is None else scene.field.side_name(winner)
    )
    finish(step, replace(scene, ending=ending, winner=winner))


@dataclass(frozen=True)
class EndEncounter(Correction):
    winner: int | None = None

    def play(self, step: Step) -> None:
        scene = step.table.live(Encounter)
        if self.winner is not None and self.winner not in scene.field.sides_left:
            raise Refusal("That side has nobody left.", "winner")
        standoff = self.winner is None and scene.lull >= LULL_THAT_ENDS_IT
        conclude(step, Ending.STANDOFF if standoff else Ending.CALLED, self.winner)


def twists_due(table: Table) -> tuple[Twist, ...]:
    """What was written for the exchange that is about to be dealt."""
    if table.cards.phase is not Phase.BETWEEN:
        return ()
    return tuple(t for t in table.current(Encounter).twists if t.exchange <= table.cards.exchange + 1)


@dataclass(frozen=True)
class NextExchange(Command):
    """Change conditions as they were prepared, unless the referee passes them over, and deal."""

    as_prepared: bool = True

    def play(self, step: Step) -> None:
        scene = step.table.live(Encounter)
        in_phase(step.table, Phase.BETWEEN, "This exchange is not over yet.")
        due = twists_due(step.table)
        step.update(scene=replace(scene, twists=tuple(twist for twist in scene.twists if twist not in due)))
        for twist in due if self.as_prepared else ():
            _spring(step, twist)
        deal(step)


def _spring(step: Step, twist: Twist) -> None:
    step.note("twist", text=twist.text, reasons=", ".join(m.reason for m in twist.modifiers)[:200])
    in_force = step.table.live(Encounter).field.modifiers
    change_field(step, modifiers=tuple(dict.fromkeys((*in_force, *twist.modifiers))))
    for opponents in twist.opponents:
        room = min(
            MOST_PARTICIPANTS - len(step.table.live(Encounter).cast),
            MOST_CHARACTERS - len(step.table.roster.characters),
        )
        count = 0 if lack_of_room(step.table.cards, None) else max(min(opponents.count, room), 0)
        if count:
            Reinforce(replace(opponents, count=count)).play(step)
        if count < opponents.count:
            step.note("field-full", count=opponents.count - count, who=opponents.title)
