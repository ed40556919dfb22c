"""What changed between two values, as JSON data, and how to make that change again.

A difference is `[new]` to replace a value, `[]` to drop a key, `[start, stop, items]` to splice a list,
`[from, to]` to move an item, or an object of differences by field, key or index.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from operator import is_
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from engine.save.codec import decode, encode, field_kinds


def difference(old: Any, new: Any) -> Any:
    """None if they are equal. Whatever they share is skipped unread."""
    if old is new:
        return None
    if isinstance(old, tuple) and isinstance(new, tuple):
        return _between_tuples(old, new)
    if type(old) is type(new) and (names := getattr(old, "__dataclass_fields__", None)):
        return _changed([(name, getattr(old, name), getattr(new, name)) for name in names])
    # Most changes are to numbers, and asking whether one is a Mapping is slow.
    if not isinstance(old, int) and isinstance(old, Mapping) and isinstance(new, Mapping):
        changes = _changed([(key, old[key], new[key]) for key in new if key in old]) or {}
        changes |= {key: [encode(new[key])] for key in new if key not in old}
        return changes | {key: [] for key in old if key not in new} or None
    return None if old == new else [encode(new)]


def _changed(parts: Iterable[tuple[object, Any, Any]]) -> Any:
    return {
        str(key): change
        for key, old, new in parts
        if old is not new and (change := difference(old, new)) is not None
    } or None


def _between_tuples(old: tuple[Any, ...], new: tuple[Any, ...]) -> Any:
    if len(old) == len(new) and old and not isinstance(old[0], int):
        return _moved(old, new) or _changed(zip(range(len(old)), old, new, strict=True))
    shorter, start, kept = min(len(old), len(new)), 0, 0
    while start < shorter and (old[start] is new[start] or old[start] == new[start]):
        start += 1
    if start == len(old) == len(new):
        return None
    while kept < shorter - start and (old[-1 - kept] is new[-1 - kept] or old[-1 - kept] == new[-1 - kept]):
        kept += 1
    return [start, len(old) - kept, encode(new[start : len(new) - kept])]


def _moved(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[int] | None:
    """Written as a change to each item in between, moving one scene could fill the storage."""
    places = [at for at, item in enumerate(old) if item is not new[at]]
    for start, end in ((places[0], places[-1]), (places[-1], places[0])) if places[1:] else ():
        if old[start] is new[end] and all(map(is_, _with_moved(old, start, end), new)):
            return [start, end]
    return None


def _with_moved(items: tuple[Any, ...], start: int, end: int) -> tuple[Any, ...]:
    moved = list(items)
    moved.insert(end, moved.pop(start))
    return tuple(moved)


def patched(value: Any, change: Any, kind: Any) -> Any:
    """The value, which is of this kind, after the change. It shares whatever did not change."""
    if change is None:
        return value
    if isinstance(change, list) and len(change) == 1:
        return decode(change[0], kind)
    if isinstance(value, tuple):
        return _patched_tuple(value, change, get_args(_required(kind)))
    if isinstance(value, Mapping):
        item_kind = get_args(_required(kind))[1]
        kept = {key: item for key, item in value.items() if key not in change}
        return kept | {key: patched(value.get(key), c, item_kind) for key, c in change.items() if c != []}
    own_kind: type = type(value)
    kinds = field_kinds(own_kind)
    return replace(
        value, **{name: patched(getattr(value, name), c, kinds[name]) for name, c in change.items()}
    )


def _patched_tuple(value: tuple[Any, ...], change: Any, kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    def kind_at(index: int) -> Any:
        return kinds[0] if kinds[-1] is ... else kinds[index]

    if isinstance(change, list) and len(change) == 2:
        return _with_moved(value, *change)
    if isinstance(change, list):
        start, stop, items = change
        added = (decode(item, kind_at(index)) for index, item in enumerate(items, start))
        return (*value[:start], *added, *value[stop:])
    changed = list(value)
    for key, inner in change.items():
        changed[int(key)] = patched(value[int(key)], inner, kind_at(int(key)))
    return tuple(changed)


def _required(kind: Any) -> Any:
    if get_origin(kind) in (Union, UnionType):
        return next(option for option in get_args(kind) if option is not NoneType)
    return kind
