"""Engine values to and from JSON data.

A field at its default is left out, so defaults are part of the format.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, StrEnum
from functools import cache
from types import NoneType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.errors import AttributeValidationNote, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

from engine.ids import SeatId
from engine.save.fault import Fault, brief, expected, joined
from engine.save.record import Record
from engine.save.tags import tagged
from engine.table import Table
from engine.table.command import COMMANDS, Command, command_name
from engine.tagged import BY_TAG, Tagged

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]


@cache
def _defaults(kind: type) -> tuple[tuple[str, object], ...]:
    return tuple(
        (f.name, f.default if f.default_factory is MISSING else f.default_factory()) for f in fields(kind)
    )


@cache
def field_kinds(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def encode(value: object) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if not hasattr(value, "__dataclass_fields__") and isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    data = {}
    if isinstance(value, Tagged) and value.tag:
        data["type"] = value.tag
    elif isinstance(value, Command):
        data["type"] = command_name(type(value))
    kind: type = type(value)
    for name, default in _defaults(kind):
        if (item := getattr(value, name)) is not default and item != default:
            data[name] = encode(item)
    return data


def decode(data: object, kind: type[T]) -> T:
    """Raises a `Fault` for the first thing that is not of the right type."""
    try:
        return _converter.structure(data, kind)
    except BaseValidationError as error:
        raise _first_fault(error) from None


def _first_fault(error: BaseException, place: str = "") -> Fault:
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, AttributeValidationNote):
            place = joined(place, note.name)
        elif isinstance(note, IterableValidationNote):
            place = joined(place, f"[{note.index}]" if isinstance(note.index, int) else brief(note.index))
    if isinstance(error, BaseValidationError):
        # A misspelt field is both unknown and missing, and the first is more use to know.
        unknown = [inner for inner in error.exceptions if isinstance(inner, ForbiddenExtraKeysError)]
        return _first_fault((unknown or error.exceptions)[0], place)
    if isinstance(error, Fault):
        return Fault(error.cause, joined(place, error.place))
    if isinstance(error, ForbiddenExtraKeysError):
        return Fault(f"Margins knows no field called “{brief(min(error.extra_fields))}” here.", place)
    return Fault("This is missing." if isinstance(error, KeyError) else "This has the wrong shape.", place)


def _only(wanted: str, *kinds: type, then: Hook | None = None) -> Hook:
    """Left alone, cattrs would make a number of "7" and a list of "abc"."""

    def structure(data: object, kind: object) -> object:
        if type(data) not in kinds:
            raise expected(wanted, data)
        return then(data, kind) if then else data

    return structure


def _structure_choice(data: object, kind: type[Enum]) -> Enum:
    try:
        return kind(data)
    except ValueError:
        raise expected("one of " + ", ".join(f"“{choice.value}”" for choice in kind), data) from None


def _structure_seat(data: object, kind: Any) -> object:
    return None if data is None and NoneType in get_args(kind) else _converter.structure(data, int)


@cache
def _fields_of(kind: type) -> Hook:
    return make_dict_structure_fn(kind, _converter)


def prepare_stored_types() -> None:
    """Make now the reader of every stored type that has been imported, which is otherwise made when met."""
    waiting, seen = [Table, Record, *BY_TAG.values()], set()
    while waiting:
        if (kind := waiting.pop()) not in seen:
            seen.add(kind)
            waiting += get_args(kind)
            if isinstance(kind, type) and is_dataclass(kind):
                _fields_of(kind)
                waiting += field_kinds(kind).values()


def _structure_object(data: dict[str, Any], family: Any) -> object:
    if not issubclass(family, (Tagged, Command)):
        return _fields_of(family)(data, family)
    tag = data.get("type")
    kind: type | None = None
    if isinstance(tag, str):
        kind = COMMANDS.get(tag) if issubclass(family, Command) and ":" in tag else tagged(tag)
    if kind is None or not issubclass(kind, family) or not is_dataclass(kind):
        raise Fault(expected(f"a kind of {family.__name__.lower()}", tag).cause, "type")
    return _fields_of(kind)({name: item for name, item in data.items() if name != "type"}, kind)


def _is_list(kind: Any) -> bool:
    return get_origin(kind) is tuple and ... in get_args(kind)


def _is_mapping(kind: Any) -> bool:
    return get_origin(kind) in (Mapping, dict)


def _is_object(kind: Any) -> bool:
    return isinstance(kind, type) and (is_dataclass(kind) or issubclass(kind, (Tagged, Command)))


_converter = Converter(forbid_extra_keys=True)
_converter.register_structure_hook(int, _only("a whole number", int))
_converter.register_structure_hook(bool, _only("true or false", bool))
_converter.register_structure_hook(str, _only("text", str))
_converter.register_structure_hook(StrEnum, _structure_choice)
_converter.register_structure_hook_func(lambda kind: kind == str | int, _only("text or a number", str, int))
_converter.register_structure_hook_func(lambda kind: kind in (SeatId, SeatId | None), _structure_seat)
_converter.register_structure_hook_func(_is_object, _only("an object", dict, then=_structure_object))
_converter.register_structure_hook_factory(
    _is_list,
    lambda kind: _only("a list", list, then=homogenous_tuple_structure_factory(kind, _converter)),
)
_converter.register_structure_hook_factory(
    _is_mapping,
    lambda kind: _only("an object", dict, then=mapping_structure_factory(kind, _converter)),
)
