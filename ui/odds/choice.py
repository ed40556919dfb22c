"""The odds beside a choice, and the dialog that a tap on them opens."""

from functools import lru_cache
from importlib import import_module
from typing import Any

from htpy import Node, div

from engine.refusal import Refusal
from engine.save.codec import decode, encode
from engine.table.command import Command
from engine.table.view import View
from ui.actions import does
from ui.app import App
from ui.odds.figures import Reading, frozen, line_button
from ui.page import Dialog, Page, Primary

# A command's odds are read by the module of `ui.odds` that is named after its package.
PACKAGES = ("attack", "check", "complication", "contest", "encounter")


def reading_of(view: View, command: Command) -> Reading | None:
    package = type(command).__module__.split(".")[-2].replace("combat", "attack")
    if package not in PACKAGES or view.scene is None or not view.settings.odds:
        return None
    reading: Reading | None = import_module(f"ui.odds.{package}").read(view, command)
    return reading


def beside(view: View, command: Command) -> Node:
    reading = reading_of(view, command)
    return reading and line_button(reading.line, "beside", "Odds", _opening(command))


@lru_cache(maxsize=128)
def _opening(command: Command) -> tuple[tuple[str, str], ...]:
    return frozen(does(explain, command=encode(command)))


def explain(app: App, command: Any) -> None:
    """A dialog that was open is kept, with all that was chosen in it, to go back to."""
    beneath = app.dialog
    app.open(dialog, command=command)
    app.form.draft = beneath


def go_back(app: App) -> None:
    app.dialog = app.form.draft


def dialog(page: Page, command: Any) -> Dialog:
    reading = reading_of(page.view, decode(command, Command))
    if reading is None:
        raise Refusal("That choice is no longer open.")
    body = div(".stack.odds-sheet", data_odds=True)[reading.body()]
    return Dialog(reading.title, body, Primary("Back", does(go_back)) if page.form.draft else None)
