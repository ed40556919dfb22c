"""Opening a complication: afresh, on cards already dealt, or from where it was frozen."""

from collections.abc import Mapping

from engine.ids import CharacterId
from engine.reflex.conditions import opening, validate_drains
from engine.reflex.dealing import keep_in_play, lack_of_room, seat_of, sit_down
from engine.reflex.scene import Conditions
from engine.resource import PARTY, SCENE
from engine.scenes.complication.corrections import forget
from engine.scenes.complication.course import ComplicationPlan, Course, Side, Stage
from engine.scenes.complication.entrance import enter, holdings
from engine.scenes.complication.race import Complication, Race, Standing, put_race, race_on
from engine.table.scene import Cast
from engine.table.seating import Reflex
from engine.table.step import Step


def take_over(
    step: Step,
    plan: ComplicationPlan,
    cast: Cast,
    totals: Mapping[CharacterId, int] | None = None,
) -> None:
    """Start a complication. An exchange under way goes on; with no cards on the table, hands are dealt."""
    course, roster = plan.course, step.table.roster
    parts: tuple[Course | Side | Stage | Conditions, ...] = (
        course,
        *course.sides,
        *course.stages,
        *plan.conditions,
    )
    validate_drains((c for part in parts for c in part.consequences or ()), roster, plan.conditions)
    held = holdings(roster, PARTY) + holdings(roster, SCENE)
    race = Race(course, route=tuple(stage.id for stage in course.stages[:1]), opening=held)
    with opening(step, Complication(race, prepared=plan.conditions, title=plan.title, risk=plan.risk), cast):
        for who, side in cast:
            enter(step, who, side, newcomer=False, total=(totals or {}).get(who, 0))


def resume(step: Step, frozen: Complication, cast: Cast) -> None:
    """Go back to a frozen complication with those in `cast`. Whoever had yielded it stays out."""
    sides = dict(cast)
    step.update(scene=frozen, reflex=step.table.reflex or Reflex())
    for who in frozen.cast:
        if who not in step.table.roster:
            forget(step, who)
    race = race_on(step.table)
    keep_in_play(
        step, [who for who in sides if not (racer := race.find(who)) or racer.standing is Standing.RACING]
    )
    for racer in race.racing:
        character = step.character(racer.who)
        if step.table.cards.find(racer.who):
            continue
        if (
            racer.who in sides
            and not character.is_out
            and not lack_of_room(step.table.cards, seat_of(character))
        ):
            sit_down(step, racer.who)
        else:
            standing = Standing.OUT if character.is_out else Standing.YIELDED
            put_race(step, race_on(step.table).with_racer(racer.who, standing=standing, total=0))
    for who, side in cast:
        if not race.find(who):
            enter(step, who, side)
