"""Keeping links whole through a rename."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, get_args

from engine.character import ATTRIBUTE_OF_SKILL, Character, Sheet
from engine.ids import AbilityId, N, OwnerId, with_id, with_own_ids
from engine.party.practice import following_sheet
from engine.resource import PARTY
from engine.table import Table


def relinked(table: Table, owner: OwnerId, kind: object, old: Sequence[N], new: Sequence[N]) -> tuple[N, ...]:
    """The edited list of an owner's abilities or resources, whose ids are of this `kind`.

    One that is renamed keeps the id that anything refers to it by. If nothing does, it takes a new one, so
    that a line reused for something else does not answer to its old name in every scene to come.
    """
    new, names = with_own_ids(new), {thing.id: thing.name for thing in old}
    renamed = [thing for thing in new if names.get(thing.id, thing.name) != thing.name]
    if not renamed:
        return new
    linked = links(table, owner, kind)

    def under_linked_id(thing: N) -> N:
        if thing not in renamed:
            return thing
        return with_id(
            thing, next((id for id in (thing.id, names[thing.id]) if id.casefold() in linked), thing.name)
        )

    # No id that is in use passes to a line that has only now been given that name.
    staying = {id(thing) for thing in new if thing not in renamed}
    things = [under_linked_id(thing) for thing in new]
    kept = staying | {id(now) for was, now in zip(new, things, strict=True) if now.id == was.id}
    return with_own_ids(things, lambda thing: id(thing) in kept)


def relinked_sheet(table: Table, before: Character, sheet: Sheet) -> Character:
    """A character with an edited sheet. Its links, old and new, and its ticks follow each renamed line."""
    edited = replace(before, sheet=sheet)
    table = replace(table, roster=table.roster.put(edited))
    skills = relinked(table, before.id, AbilityId, before.sheet.skills, sheet.skills)
    abilities = relinked(table, before.id, AbilityId, before.sheet.abilities, sheet.abilities)
    now = {old.id: new.id for old, new in zip(sheet.skills, skills, strict=True)}
    now |= {old.id: new.id for old, new in zip(sheet.abilities, abilities, strict=True)}
    return following_sheet(replace(before, sheet=replace(sheet, skills=skills, abilities=abilities)), now)


def links(table: Table, owner: OwnerId, kind: object) -> set[str]:
    """Every id of this kind that is referred to: by the rules, play, the library or this owner. No case."""
    roster = table.roster
    # Ticks and recent rolls follow a line to its new id, and so do not hold it to the old.
    own = tuple(replace(c, ticks=(), recent=(), used=()) for c in roster.characters if c.id == owner > PARTY)
    places = (
        table.scene,
        table.agenda,
        table.paused,
        table.library.scenes,
        table.adventures,
        roster.shared,
        roster.temporary,
    )
    by_the_rules = ATTRIBUTE_OF_SKILL if kind is AbilityId else ()
    return {id.casefold() for id in (*ids_in((*places, own), kind), *by_the_rules)}


def ids_in(value: Any, kind: object) -> Iterator[str]:
    """Every id of this kind that a value refers to."""
    if isinstance(value, tuple):
        for item in value:
            yield from ids_in(item, kind)
    for name, field in getattr(value, "__dataclass_fields__", {}).items():
        item = getattr(value, name)
        if not _holds(field.type, kind):
            yield from ids_in(item, kind)
        elif item and name != "id":
            yield from item if isinstance(item, tuple) else (item,)


def _holds(annotation: object, kind: object) -> bool:
    return annotation is kind or kind in get_args(annotation)
