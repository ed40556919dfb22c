"""What a control does when tapped, as attributes to spread on it.

    button(plays(Yield(who)))["Yield"]
    button(does(add_hero))["Add"]
    button(opens("ui.screens.party.correct:dialog", who=who))[label]

The attributes hold all that is needed, so HTML can be cached, even across a reload.
"""

import json
import sys
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import Any

from engine.save.codec import encode
from engine.table.command import Command

Action = dict[str, str]
Target = str | Callable[..., object]


def path_of(target: Target) -> str:
    return target if isinstance(target, str) else f"{target.__module__}:{target.__name__}"


def resolve(path: str) -> Callable[..., Any]:
    module, _, name = path.partition(":")
    if not module.startswith("ui."):
        raise LookupError(path)
    function: Callable[..., Any] = getattr(sys.modules.get(module) or import_module(module), name)
    return function


@lru_cache(maxsize=128)
def _written(command: Command) -> str:
    return json.dumps(encode(command), separators=(",", ":"), ensure_ascii=False)


def plays(command: Command, stay: bool = False) -> Action:
    """Play a command and close any dialog. With `stay` the dialog stays, and quick repeats all count."""
    return {"data-play": _written(command), **({"data-stay": ""} if stay else {})}


def does(handler: Target, /, **args: object) -> Action:
    """Call `handler(app, **args)`. Arguments are JSON values."""
    return {"data-do": path_of(handler), **({"data-args": json.dumps(args)} if args else {})}


def opens(dialog: Target, /, **args: object) -> Action:
    """Open `dialog(page, **args)` over the screen."""
    return does("ui.moves:open_dialog", path=path_of(dialog), args=args)


def goes(screen: Target, /, **args: object) -> Action:
    """Go to `screen(page, **args)`."""
    return does("ui.moves:go", path=path_of(screen), args=args)


CLOSE = does("ui.moves:close")
BACK = does("ui.moves:back")
TO_TABLE = does("ui.moves:to_table")
