"""What a control does when tapped, as attributes to spread on it.

Drawing a control makes its function known by name, so a tap can call only a function that has been drawn.
"""

import json
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, ParamSpec

from engine.save.codec import decode, encode
from engine.table.command import Command

P = ParamSpec("P")
Action = dict[str, str]
Target = Callable[..., Any]

_drawn: dict[str, Target] = {}


class Verb(StrEnum):
    """What is done with a control's function."""

    DO = "do"
    OPEN = "open"
    GO = "go"
    EDIT = "edit"
    SAY = "say"


@lru_cache(maxsize=128)
def _written(command: Command) -> str:
    return json.dumps(encode(command), separators=(",", ":"), ensure_ascii=False)


def plays(command: Command, stay: bool = False) -> Action:
    """Play a command and close any dialog. With `stay` the dialog stays, and quick repeats all count."""
    return {"data-play": _written(command), **({"data-stay": ""} if stay else {})}


def says(message: Callable[P, str], /, *args: P.args, **kwargs: P.kwargs) -> Action:
    """Show what `message(…)` returns, as a toast."""
    return calling(Verb.SAY, message, named_args(message, args, kwargs, skip=0))


def calling(verb: Verb, target: Target, args: Mapping[str, object]) -> Action:
    """The attributes behind `does`, `opens`, `goes`, `edits` and `says`, which check the types."""
    written = {"data-args": json.dumps(encode(args))} if args else {}
    return {"data-do": f"{verb} {offered(target)}", **written}


def offered(target: Target) -> str:
    """The name by which a page can call this function from now on."""
    if "<" in target.__qualname__:
        raise TypeError(f"{target.__qualname__} has no name of its own, so no control can call it.")
    name = f"{target.__module__.removeprefix('ui.')}.{target.__qualname__}"
    _drawn[name] = target
    return name


def offered_as(name: str) -> Target:
    """The function that a control names. Raises `KeyError` if no such control has been drawn."""
    return _drawn[name]


def named_args(
    target: Target, args: tuple[object, ...], kwargs: Mapping[str, object], skip: int = 1
) -> dict[str, object]:
    """Arguments by name. The first `skip` parameters are filled in when the function is called."""
    return dict(zip(target.__code__.co_varnames[skip:], args, strict=False)) | dict(kwargs)


def decoded(target: Target, data: Mapping[str, object]) -> dict[str, object]:
    """Arguments that came as JSON, each as the type that the function gives it."""
    return {name: decode(value, target.__annotations__[name]) for name, value in data.items()}
