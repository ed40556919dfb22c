"""Engine values to and from JSON data. A field at its default is left out, so defaults are part of the format."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar, get_type_hints

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn

from engine.tagged import Tagged, tagged

T = TypeVar("T")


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
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    data = {"type": value.tag} if isinstance(value, Tagged) else {}
    kind: type = type(value)
    for name, default in _defaults(kind):
        if (item := getattr(value, name)) != default:
            data[name] = encode(item)
    return data


def decode(data: object, kind: type[T]) -> T:
    return _converter.structure(data, kind)


def _exactly(*kinds: type) -> Callable[[object, object], object]:
    def structure(data: object, _: object) -> object:
        if type(data) not in kinds:
            raise TypeError(f"expected {' or '.join(kind.__name__ for kind in kinds)}")
        return data

    return structure


@cache
def _fields_of(kind: type) -> Callable[..., Any]:
    return make_dict_structure_fn(kind, _converter)


def _structure_tagged(data: Any, family: type[Tagged]) -> object:
    kind = tagged(data["type"])
    if kind is None or not issubclass(kind, family) or not is_dataclass(kind):
        raise ValueError(f"unknown type {data['type']!r}")
    return _fields_of(kind)({name: item for name, item in data.items() if name != "type"}, kind)


_converter = Converter(forbid_extra_keys=True)
for _kind in (int, str, bool):
    _converter.register_structure_hook(_kind, _exactly(_kind))
_converter.register_structure_hook_func(lambda kind: kind == str | int, _exactly(str, int))
_converter.register_structure_hook_func(
    lambda kind: isinstance(kind, type) and issubclass(kind, Tagged), _structure_tagged
)
