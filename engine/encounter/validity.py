"""What a prepared or a stored encounter must satisfy."""

from collections.abc import Iterable, Sequence

from engine.check import check_modifiers
from engine.encounter.referee import check_side
from engine.encounter.scene import Encounter, EncounterPlan, Twist
from engine.encounter.zone import Zone, area_name, check_area, check_zone
from engine.limits import HIGHEST_SCORE, MOST_PARTICIPANTS, MOST_STAGES, named, short_enough, within
from engine.reflex.validity import check_reflex
from engine.refusal import Refusal
from engine.roster import check_opponents
from engine.scene import Scene
from engine.table import Table


def check_encounter_plan(plan: EncounterPlan) -> None:
    _check_sides(plan.sides)
    check_zone(plan.zone)
    check_modifiers(plan.modifiers)
    _check_twists(plan.twists)
    for areas in plan.starts:
        _check_standing_room(plan.zone, areas)


def check_encounter(table: Table, scene: Encounter) -> None:
    field = scene.field
    short_enough(scene.summary, "The summary")
    _check_sides(field.sides)
    check_zone(field.zone)
    check_modifiers(field.modifiers)
    _check_twists(scene.twists)
    within(len(scene.cast), 0, MOST_PARTICIPANTS, "The number of participants")
    if len({fighter.who for fighter in field.fighters}) != len(field.fighters):
        raise Refusal("Someone is in the encounter twice.")
    if any(who not in table.roster for who in scene.cast):
        raise Refusal("Someone in the encounter is not in the campaign.")
    for fighter in field.fighters:
        check_side(fighter.side)
        check_area(fighter.area)
    _check_standing_room(field.zone, (fighter.area for fighter in field.fighters if fighter.on_map))
    check_side(scene.winner or 0)
    if scene.over != (scene.ending is not None):
        raise Refusal("The encounter is over but does not say how, or the other way round.")
    check_reflex(table.cards, table.roster, [fighter.who for fighter in field.fighters if fighter.fighting])
    if scene.frozen is not None:
        _check_frozen(table, scene.frozen)


def _check_frozen(table: Table, frozen: Scene) -> None:
    from engine.complication.race import Complication
    from engine.complication.validity import check_prepared, check_race

    if not isinstance(frozen, Complication) or frozen.over or frozen.race.ending:
        raise Refusal("Only a complication that is still under way can wait for an encounter.")
    short_enough(frozen.title, "The title")
    short_enough(frozen.risk, "The hidden risk")
    check_race(frozen.race, table.roster)
    check_prepared(frozen.prepared)


def _check_sides(sides: Sequence[str]) -> None:
    within(len(sides), 0, MOST_PARTICIPANTS + 1, "The number of sides", "sides")
    for side in sides:
        named(side, "A side", "sides")


def _check_twists(twists: Sequence[Twist]) -> None:
    within(len(twists), 0, MOST_STAGES, "The number of prepared changes", "twists")
    for twist in twists:
        within(twist.exchange, 2, HIGHEST_SCORE, "The exchange of a prepared change", "exchange")
        short_enough(twist.text, "What happens", "text")
        check_modifiers(twist.modifiers)
        for opponents in twist.opponents:
            check_opponents(opponents)


def _check_standing_room(zone: Zone, areas: Iterable[int]) -> None:
    for area in areas:
        check_area(area)
        if area in zone.blocked:
            raise Refusal(f"Nobody can stand in {area_name(area)}, which is blocked.", "zone")
