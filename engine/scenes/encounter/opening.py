"""Setting the field, with fresh cards or with those that another scene has left on the table."""

from dataclasses import replace

from engine.character import PENALTY_MARKS
from engine.reflex.conditions import opening
from engine.reflex.scene import ReflexScene
from engine.refusal import Refusal
from engine.scenes.encounter.fighters import enter
from engine.scenes.encounter.scene import Encounter, EncounterPlan, Field
from engine.table import Table
from engine.table.scene import Cast
from engine.table.step import Step


def vigour(table: Table) -> int:
    """A number that falls with every harm done to those still fighting."""
    fighting = (table.roster[f.who] for f in table.current(Encounter).field.fighters if f.fighting)
    return sum(1 + c.hits + c.wits + c.grit + sum(m not in c.marks for m in PENALTY_MARKS) for c in fighting)


def open_encounter(step: Step, plan: EncounterPlan, cast: Cast, frozen: ReflexScene | None = None) -> None:
    """Place the cast, or refuse if it has only one side. A `frozen` complication waits behind it."""
    prepared = {who: plan.starts[side] if side < len(plan.starts) else () for who, side in cast}
    sides = plan.sides
    if plan.free_for_all:
        sides, cast = _each_alone(step, cast)
    field = Field((), sides, plan.mapped, plan.zone, plan.modifiers)
    scene = Encounter(
        title=plan.title,
        summary=plan.summary,
        risk=plan.risk,
        field=field,
        prepared=plan.conditions,
        frozen=frozen,
    )
    with opening(step, scene, cast):
        for who, side in sorted(cast, key=lambda member: not prepared[member[0]]):
            enter(step, who, side, prepared[who])
        scene = step.table.current(Encounter)
        if len(scene.field.sides_left) < 2:
            raise Refusal("An encounter needs two sides. Add opponents, or make it a free-for-all.", "cast")
        fighters = tuple(scene.field.fighter(who) for who, _ in cast)
        step.update(scene=replace(scene, field=replace(field, fighters=fighters), vigour=vigour(step.table)))


def _each_alone(step: Step, cast: Cast) -> tuple[tuple[str, ...], Cast]:
    roster = step.table.roster
    bands = {who: roster[who].group or who for who, _ in cast}
    order = list(dict.fromkeys(bands.values()))
    labels = {
        band: roster.group(g).name if (g := roster[who].group) else step.label(who)
        for who, band in bands.items()
    }
    names = tuple(labels[band][:100] for band in order)
    return names, [(who, order.index(band)) for who, band in bands.items()]
