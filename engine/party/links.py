"""Keeping links whole through a rename."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, get_args

from engine.ids import N, OwnerId, with_id, with_own_ids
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
    linked, taken = links(table, owner, kind), {thing.id.casefold() for thing in new}

    def id_for(thing: N) -> str:
        if thing not in renamed or thing.id.casefold() in linked:
            return thing.id
        wanted = names[thing.id] if names[thing.id].casefold() in linked else thing.name
        return thing.id if wanted.casefold() in taken else wanted

    return with_own_ids(with_id(thing, id_for(thing)) for thing in new)


def links(table: Table, owner: OwnerId, kind: object) -> set[str]:
    """Every id of this kind that is referred to: in play, in the library, or by this owner. No case."""
    roster = table.roster
    own = tuple(character for character in roster.characters if character.id == owner > PARTY)
    places = (table.scene, table.agenda, table.paused, table.library.scenes, roster.shared, roster.temporary)
    return {id.casefold() for id in _ids((*places, own), kind)}


def _ids(value: Any, kind: object) -> Iterator[str]:
    if isinstance(value, tuple):
        for item in value:
            yield from _ids(item, kind)
    for name, field in getattr(value, "__dataclass_fields__", {}).items():
        item = getattr(value, name)
        if not _holds(field.type, kind):
            yield from _ids(item, kind)
        elif item and name != "id":
            yield from item if isinstance(item, tuple) else (item,)


@cache
def _holds(annotation: object, kind: object) -> bool:
    return annotation is kind or kind in get_args(annotation)
