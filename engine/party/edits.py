"""Making to one sheet just the changes that were made to another."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from engine.character import Sheet
from engine.ids import with_own_ids
from engine.resource import Resource

T = TypeVar("T")


def edited_like(own: T, before: T, after: T) -> T:
    """`own` with what differs between `before` and `after`, field by field and line by line."""
    if before == after:
        return own
    if isinstance(own, tuple) and isinstance(before, tuple) and isinstance(after, tuple):
        lines: Any = _edited_lines(own, before, after)
        return lines  # type: ignore[no-any-return]
    if not hasattr(own, "__dataclass_fields__"):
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


def _edited_lines(own: Sequence[T], before: Sequence[T], after: Sequence[T]) -> tuple[T, ...]:
    old, new = ({_key(line): line for line in lines} for lines in (before, after))
    lines = {
        key: edited_like(line, old[key], new[key]) if key in old else line
        for line in own
        if (key := _key(line)) in new or key not in old
    }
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
    """The sheet with an id of its own for each skill and ability."""
    return replace(sheet, skills=with_own_ids(sheet.skills), abilities=with_own_ids(sheet.abilities))
