"""Opening a complication: afresh, on cards already dealt, or from where it was frozen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.ids import CharacterId
from engine.reflex.conditions import apply_opening_conditions
from engine.reflex.dealing import deal, lack_of_room, leave_play, seat_of, sit_down
from engine.resource import PARTY, SCENE
from engine.scenes.complication.corrections import forget
from engine.scenes.complication.course import ComplicationPlan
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
    fresh, roster = step.table.reflex is None, step.table.roster
    opening = holdings(roster, PARTY) + holdings(roster, SCENE)
    race = Race(plan.course, route=tuple(stage.id for stage in plan.course.stages[:1]), opening=opening)
    scene = Complication(race, prepared=plan.conditions, title=plan.title, risk=plan.risk)
    step.update(scene=scene, reflex=step.table.reflex or Reflex())
    _drop_guards(step, [who for who, _ in cast])
    for who, side in cast:
        enter(step, who, side, newcomer=False, total=(totals or {}).get(who, 0))
    apply_opening_conditions(step)
    if fresh:
        deal(step)


def resume(step: Step, frozen: Complication, cast: Cast) -> None:
    """Go back to a frozen complication with those in `cast`. Whoever had yielded it stays out."""
    sides = dict(cast)
    step.update(scene=frozen, reflex=step.table.reflex or Reflex())
    for who in frozen.cast:
        if who not in step.table.roster:
            forget(step, who)
    race = race_on(step.table)
    _drop_guards(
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


def _drop_guards(step: Step, staying: Sequence[CharacterId]) -> None:
    """Those who carry on keep their cards, but there is no guard in a complication."""
    for actor in step.table.cards.actors:
        if actor.who not in staying:
            leave_play(step, actor.who)
    reflex = step.table.cards
    step.update(
        reflex=replace(reflex, actors=tuple(replace(a, guard=False, fend=False) for a in reflex.actors))
    )
