"""The editor of a prepared scene: what every kind has, beside the kind's own fields."""

from collections.abc import Sequence
from importlib import import_module
from typing import Protocol, TypeVar, cast

from htpy import Node, div, section

from engine.adventure.library import SavePlan, item_at
from engine.refusal import Refusal
from engine.table.scene import Plan
from ui.actions import BACK, does
from ui.app import App
from ui.form import Form
from ui.page import Page, Primary, Screen, for_referee
from ui.screens.library import common, start
from ui.screens.library.groups import USUAL_SIDES, group_fields
from ui.widgets.buttons import button_row, text_button
from ui.widgets.drawers import originals
from ui.widgets.fields import error_line
from ui.widgets.text import panel

T = TypeVar("T")
SHELF = "ui.screens.library.shelf:screen"


class KindEditor(Protocol):
    BLANK: Plan

    def fields(self, page: Page, plan: Plan) -> Node: ...

    def read(self, form: Form) -> Plan: ...


def editor_of(kind: str) -> KindEditor:
    return cast(KindEditor, import_module(f"ui.screens.{kind}.editor"))


def opened(form: Form, shelf: Sequence[T], place: int | None, blank: T) -> T:
    """What is being edited. It is taken once, since undo may rearrange the shelf meanwhile."""
    kept: list[T] = originals(form, "opened")
    if not kept:
        kept.append(blank if place is None else item_at(tuple(shelf), place))
    return kept[0]


def place_now(form: Form, shelf: Sequence[T], place: int | None) -> int | None:
    """Where the thing being edited lies now. None if it is new, or gone."""
    kept: list[T] = originals(form, "opened")
    places = [at for at, item in enumerate(shelf) if item == kept[0]]
    return None if place is None or not places else place if place in places else places[0]


def leave(app: App) -> None:
    """To a fresh shelf, which does not offer to carry on."""
    app.back()
    app.go(SHELF)
    app.say("Saved in the library.")


@for_referee
def screen(page: Page, kind: str, place: int | None = None) -> Screen:
    form, editor = page.form, editor_of(kind)
    plan = opened(form, page.view.library.scenes, place, editor.BLANK)
    if plan.kind != kind:
        raise Refusal("That is no longer in the library.")
    about = panel(
        "The scene",
        common.title_fields(form, plan),
        common.risk_fold(form, plan),
        common.resources_fold(form, plan),
    )
    own = [editor.fields(page, plan)]
    if kind != "complication":  # A complication shows its odds beside its threshold.
        own.append(common.odds(page, lambda: (page.view, common.with_common(form, editor.read(form)))))
    opponents = group_fields(page, "opponents", plan.opponents, USUAL_SIDES)
    body = div(".editor")[
        div(".stack")[about, panel("Opponents", opponents, error_line(form, "cast"))],
        section(".panel", aria_label=f"The {kind}")[own],
    ]
    dock = button_row(
        text_button("Save and start", does(save_and_start, kind=kind, place=place), glyph="cards"),
        text_button("Cancel", BACK, "quiet"),
    )
    title = f"New {kind}" if place is None else start.title_of(plan)
    return Screen(title, body, Primary("Save", does(save, kind=kind, place=place)), dock, "Library")


def save(app: App, kind: str, place: int | None) -> int:
    plan = common.with_common(app.form, editor_of(kind).read(app.form))
    shelf = app.table.library.scenes
    place = place_now(app.form, shelf, place)
    if place is None or shelf[place] != plan:
        app.play(SavePlan(plan, place))
    leave(app)
    return len(shelf) if place is None else place


def save_and_start(app: App, kind: str, place: int | None) -> None:
    app.open(start.dialog, source=save(app, kind, place))
