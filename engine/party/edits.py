"""Making to one sheet just the changes that were made to another."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from engine.character import Attack, Sheet, Spell, Talent, Weapon
from engine.damage import DamageDice
from engine.ids import was_renamed, with_own_ids
from engine.resource import Resource

T = TypeVar("T")


def edited_like(own: T, before: T, after: T) -> T:
    """`own` with what differs between `before` and `after`, field by field and line by line."""
    if before == after:
        return own
    if isinstance(own, tuple) and isinstance(before, tuple) and isinstance(after, tuple):
        lines: Any = _edited_lines(own, before, after)
        return lines  # type: ignore[no-any-return]
    if isinstance(own, DamageDice) or not hasattr(own, "__dataclass_fields__"):
        return after
    record: Any = own
    changes = {
        field.name: edited_like(*(getattr(value, field.name) for value in (own, before, after)))
        for field in fields(record)
    }
    return replace(record, **changes)  # type: ignore[no-any-return]


def _key(line: Any) -> str:
    key: str = next((getattr(line, name) for name in ("id", "name", "location") if hasattr(line, name)), line)
    return key.casefold()


def _name(line: Any) -> str:
    return getattr(line, "name", _key(line)).casefold()


def _edited_lines(own: Sequence[T], before: Sequence[T], after: Sequence[T]) -> tuple[T, ...]:
    old, new = ({_key(line): line for line in lines} for lines in (before, after))
    if before and isinstance(before[0], Attack | Spell | Talent | Weapon):
        was = {now.casefold(): name.casefold() for name, now in new_names(before, after).items()}
        new = {was.get(key, key): line for key, line in new.items()}
    # A member's line may have taken another id than the group's, when they were renamed.
    by_name, keys = {_name(line): key for key, line in old.items()}, set(map(_key, own))
    lines = {}
    for line in own:
        key = _key(line)
        if key not in old and by_name.get(_name(line), key) not in keys:
            key = by_name[_name(line)]
        if key in new or key not in old:
            lines[key] = edited_like(line, old[key], new[key]) if key in old else line
    return tuple((lines | {key: line for key, line in new.items() if key not in old}).values())


def edited_resources(
    own: tuple[Resource, ...], before: tuple[Resource, ...], after: tuple[Resource, ...]
) -> tuple[Resource, ...]:
    """As `edited_like`, and no amount is left above its maximum."""
    return tuple(map(within_maximum, edited_like(own, before, after)))


def within_maximum(resource: Resource) -> Resource:
    """The resource with no more than its maximum."""
    return replace(resource, amount=min(resource.amount, resource.maximum or resource.amount))


def with_own_lines(sheet: Sheet) -> Sheet:
    """The sheet with an id of its own for each skill and ability. A renamed one keeps the id that it had."""
    skills, abilities = with_own_ids(sheet.skills, was_renamed), with_own_ids(sheet.abilities, was_renamed)
    return replace(sheet, skills=skills, abilities=abilities)


def new_names(before: Sequence[Any], after: Sequence[Any]) -> dict[str, str]:
    """Of lines that have no id, those renamed: a name has gone, and a new one stands in its place."""
    old, new = ({line.name for line in lines} for lines in (before, after))
    pairs = zip(before, after, strict=False)
    return {was.name: now.name for was, now in pairs if was.name not in new and now.name not in old}
