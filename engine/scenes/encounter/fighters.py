"""Entering and leaving the field."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.ids import CharacterId
from engine.reflex.dealing import leave_play, sit_down
from engine.refusal import Refusal
from engine.scenes.encounter.scene import Encounter, Field, Fighter, Standing
from engine.scenes.encounter.zone import WIDTH
from engine.table.sides import validate_cast_size
from engine.table.step import Step


def _at(column: int, row: int) -> int:
    return row * WIDTH + column


# The first two sides face each other across the middle; more take the flanks, then the corners.
STARTING_AREAS = (_at(4, 6), _at(4, 2), _at(1, 4), _at(7, 4), _at(1, 1), _at(7, 7), _at(7, 1), _at(1, 7))


def change_field(step: Step, **changes: Any) -> None:
    """Change these fields of the encounter's `Field`."""
    scene = step.table.current(Encounter)
    step.update(scene=replace(scene, field=replace(scene.field, **changes)))


def change_fighter(step: Step, who: CharacterId, **changes: Any) -> None:
    """Change these fields of one fighter."""
    change_field(step, fighters=step.table.current(Encounter).field.with_fighter(who, **changes).fighters)


def starting_area(field: Field, side: int, prepared: Sequence[int] = ()) -> int:
    """The first prepared area that is free, or else the nearest free one to where the side usually starts."""
    taken = {fighter.area for fighter in field.fighters if fighter.on_map}
    usual = prepared[0] if prepared else STARTING_AREAS[side % len(STARTING_AREAS)]
    return field.zone.nearest_free(next((area for area in prepared if area not in taken), usual), taken)


def enter(step: Step, who: CharacterId, side: int, prepared: Sequence[int] = ()) -> None:
    """Put someone on the field, with a guard. Whoever already holds cards keeps them."""
    scene = step.table.current(Encounter)
    field, character = scene.field, step.character(who)
    if (present := field.find(who)) and present.on_map:
        raise Refusal(f"{character.label} is already in the encounter.", "cast")
    validate_cast_size(len({*scene.cast, who}))
    fighter = Fighter(who, side, starting_area(field, side, prepared))
    change_field(step, fighters=(*(other for other in field.fighters if other.who != who), fighter))
    if character.is_out:
        leave(step, who, Standing.OUT)
    else:
        take_up_cards(step, who)


def take_up_cards(step: Step, who: CharacterId) -> None:
    """Bring someone into the fight with a guard, seating them if they hold no cards."""
    if step.table.cards.find(who) is None:
        sit_down(step, who)
    step.update(reflex=step.table.cards.with_actor(who, guard=True))
    change_fighter(step, who, standing=Standing.FIGHTING)


def leave(step: Step, who: CharacterId, standing: Standing) -> None:
    """Stop fighting, and give up the cards."""
    change_fighter(step, who, standing=standing)
    leave_play(step, who)
