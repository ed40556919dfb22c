"""What a prepared or a stored encounter must satisfy."""

from collections.abc import Iterable, Sequence

from engine.check import validate_modifiers
from engine.limits import MOST_PARTICIPANTS, named, short_enough, within
from engine.reflex.conditions import validate_prepared
from engine.reflex.scene import ReflexScene
from engine.refusal import Refusal
from engine.scenes.encounter.referee import validate_side
from engine.scenes.encounter.scene import Encounter, EncounterPlan
from engine.scenes.encounter.zone import Zone, area_name, validate_area, validate_zone
from engine.table.roster import Roster
from engine.table.scene import Kind


def validate_encounter_plan(plan: EncounterPlan) -> None:
    """Refuse bad sides, terrain or conditions, or a start in a blocked area."""
    _validate_sides(plan.sides)
    validate_zone(plan.zone)
    validate_modifiers(plan.modifiers)
    validate_prepared(plan.conditions)
    for areas in plan.starts:
        _validate_standing_room(plan.zone, areas)


def validate_encounter(scene: Encounter, roster: Roster) -> None:
    """Refuse a stored encounter that makes no sense, leaving the cards aside."""
    field = scene.field
    short_enough(scene.summary, "The summary")
    _validate_sides(field.sides)
    validate_zone(field.zone)
    validate_modifiers(field.modifiers)
    validate_prepared(scene.prepared)
    within(len(scene.cast), 0, MOST_PARTICIPANTS, "The number of participants")
    if len({fighter.who for fighter in field.fighters}) != len(field.fighters):
        raise Refusal("Someone is in the encounter twice.")
    if any(who not in roster for who in scene.cast):
        raise Refusal("Someone in the encounter is not in the campaign.")
    for fighter in field.fighters:
        validate_side(fighter.side)
        validate_area(fighter.area)
    _validate_standing_room(field.zone, (fighter.area for fighter in field.fighters if fighter.on_map))
    validate_side(scene.winner or 0)
    if scene.over != (scene.ending is not None):
        raise Refusal("The encounter is over but does not say how, or the other way round.")
    if scene.frozen is not None:
        _validate_frozen(scene.frozen, roster)


def _validate_frozen(frozen: ReflexScene, roster: Roster) -> None:
    if frozen.kind is not Kind.COMPLICATION or frozen.over:
        raise Refusal("Only a complication that is still under way can wait for an encounter.")
    short_enough(frozen.title, "The title")
    short_enough(frozen.risk, "The hidden risk")
    frozen.validate(roster)


def _validate_sides(sides: Sequence[str]) -> None:
    within(len(sides), 0, MOST_PARTICIPANTS + 1, "The number of sides", "sides")
    for side in sides:
        named(side, "A side", "sides")


def _validate_standing_room(zone: Zone, areas: Iterable[int]) -> None:
    for area in areas:
        validate_area(area)
        if area in zone.blocked:
            raise Refusal(f"Nobody can stand in {area_name(area)}, which is blocked.", "zone")
