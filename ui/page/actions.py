"""Controls that call a handler, open a dialog or go to a screen. mypy checks their arguments.

    button(does(add_state, who=who))["Add state"]
    button(opens(routes.correct_character, who=who))[label]

Arguments travel as JSON, and are read back as the types that the function gives them.
"""

from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec

from engine.refusal import Refusal
from ui.page.page import Dialog, Page, Screen
from ui.page.route import Route
from ui.page.tap import Tap
from ui.widgets.actions import Action, Target, Verb, calling, named_args, offered

P = ParamSpec("P")
FileReader = Callable[[Tap, bytes | str | Refusal, str], None]


def args_for(target: Target, args: tuple[object, ...], kwargs: Mapping[str, object]) -> dict[str, object]:
    """The arguments for a function or a route, by name."""
    if isinstance(target, Route):
        return named_args(target.signature, args, kwargs, skip=0)
    return named_args(target, args, kwargs)


def does(handler: Callable[Concatenate[Tap, P], object], /, *args: P.args, **kwargs: P.kwargs) -> Action:
    """Call `handler(tap, …)`."""
    return calling(Verb.DO, handler, args_for(handler, args, kwargs))


def opens(dialog: Callable[Concatenate[Page, P], Dialog], /, *args: P.args, **kwargs: P.kwargs) -> Action:
    """Open `dialog(page, …)` over the screen."""
    return calling(Verb.OPEN, dialog, args_for(dialog, args, kwargs))


def goes(screen: Route[Page, P, Screen], /, *args: P.args, **kwargs: P.kwargs) -> Action:
    """Go to a screen."""
    return calling(Verb.GO, screen, args_for(screen, args, kwargs))


def reads_file(reader: FileReader) -> Action:
    """For a file input: call `reader(tap, content, name)`, with a refusal if there is no content."""
    return {"data-file": offered(reader)}


def close(tap: Tap) -> None:
    """Close the dialog, and keep its draft."""
    tap.set_aside()


def discard(tap: Tap, key: str = "") -> None:
    """Drop the draft in front, or an unsaved editor's."""
    tap.discard(key)
    tap.say("The draft is discarded.")


def cancel(tap: Tap) -> None:
    """Drop the draft in front, and leave its dialog or screen."""
    tap.discard()
    if tap.dialog:
        tap.close()
    else:
        tap.back()


def back(tap: Tap) -> None:
    """Go back one screen."""
    tap.back()


def to_table(tap: Tap) -> None:
    """Go back to the table."""
    tap.to_table()


def undo(tap: Tap) -> None:
    """Take back the last step."""
    tap.undo()


def redo(tap: Tap) -> None:
    """Play the step that was taken back."""
    tap.redo()


CLOSE, BACK, TO_TABLE, UNDO, REDO = does(close), does(back), does(to_table), does(undo), does(redo)


DISCARD, CANCEL = does(discard), does(cancel)
