"""What a prepared or a stored encounter must satisfy."""

from collections.abc import Iterable, Sequence

from engine.check import validate_modifiers
from engine.limits import HIGHEST_SCORE, MOST_PARTICIPANTS, MOST_STAGES, named, short_enough, within
from engine.reflex.validity import validate_reflex
from engine.refusal import Refusal
from engine.scenes.encounter.referee import validate_side
from engine.scenes.encounter.scene import Encounter, EncounterPlan, Twist
from engine.scenes.encounter.zone import Zone, area_name, validate_area, validate_zone
from engine.table import Table
from engine.table.roster import validate_opponents
from engine.table.scene import Scene


def validate_encounter_plan(plan: EncounterPlan) -> None:
    _validate_sides(plan.sides)
    validate_zone(plan.zone)
    validate_modifiers(plan.modifiers)
    _validate_twists(plan.twists)
    for areas in plan.starts:
        _validate_standing_room(plan.zone, areas)


def validate_encounter(table: Table, scene: Encounter) -> None:
    field = scene.field
    short_enough(scene.summary, "The summary")
    _validate_sides(field.sides)
    validate_zone(field.zone)
    validate_modifiers(field.modifiers)
    _validate_twists(scene.twists)
    within(len(scene.cast), 0, MOST_PARTICIPANTS, "The number of participants")
    if len({fighter.who for fighter in field.fighters}) != len(field.fighters):
        raise Refusal("Someone is in the encounter twice.")
    if any(who not in table.roster for who in scene.cast):
        raise Refusal("Someone in the encounter is not in the campaign.")
    for fighter in field.fighters:
        validate_side(fighter.side)
        validate_area(fighter.area)
    _validate_standing_room(field.zone, (fighter.area for fighter in field.fighters if fighter.on_map))
    validate_side(scene.winner or 0)
    if scene.over != (scene.ending is not None):
        raise Refusal("The encounter is over but does not say how, or the other way round.")
    validate_reflex(
        table.cards, table.roster, [fighter.who for fighter in field.fighters if fighter.fighting]
    )
    if scene.frozen is not None:
        _validate_frozen(table, scene.frozen)


def _validate_frozen(table: Table, frozen: Scene) -> None:
    from engine.scenes.complication.race import Complication
    from engine.scenes.complication.validity import validate_prepared, validate_race

    if not isinstance(frozen, Complication) or frozen.over or frozen.race.ending:
        raise Refusal("Only a complication that is still under way can wait for an encounter.")
    short_enough(frozen.title, "The title")
    short_enough(frozen.risk, "The hidden risk")
    validate_race(frozen.race, table.roster)
    validate_prepared(frozen.prepared)


def _validate_sides(sides: Sequence[str]) -> None:
    within(len(sides), 0, MOST_PARTICIPANTS + 1, "The number of sides", "sides")
    for side in sides:
        named(side, "A side", "sides")


def _validate_twists(twists: Sequence[Twist]) -> None:
    within(len(twists), 0, MOST_STAGES, "The number of prepared changes", "twists")
    for twist in twists:
        within(twist.exchange, 2, HIGHEST_SCORE, "The exchange of a prepared change", "exchange")
        short_enough(twist.text, "What happens", "text")
        validate_modifiers(twist.modifiers)
        for opponents in twist.opponents:
            validate_opponents(opponents)


def _validate_standing_room(zone: Zone, areas: Iterable[int]) -> None:
    for area in areas:
        validate_area(area)
        if area in zone.blocked:
            raise Refusal(f"Nobody can stand in {area_name(area)}, which is blocked.", "zone")
