"""The editor of a prepared scene: what every kind has, beside the kind's own fields."""

from collections.abc import Sequence
from typing import TypeVar

from htpy import div, section

from engine.adventure.library import SavePlan, item_at
from engine.refusal import Refusal
from engine.table.scene import Kind, Plan
from engine.table.sides import USUAL_SIDES
from ui.forms.drafts import Draft
from ui.forms.fields import error_line
from ui.forms.form import Form
from ui.page import Page, Primary, Screen, Tap, routes
from ui.page.actions import CANCEL, does
from ui.page.secrets import for_referee
from ui.screens.kinds.lookup import ui_of
from ui.screens.library import start
from ui.screens.preparing import common
from ui.screens.preparing.groups import group_fields
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import panel

T = TypeVar("T")
OPENED = Draft[Plan](subject=True)


def opened(form: Form, draft: Draft[T], kept: Sequence[T], place: int | None, blank: T) -> T:
    """What is being edited. It is taken once, since the library may be rearranged meanwhile."""
    return draft.get(form) or draft.first(form, blank if place is None else item_at(tuple(kept), place))


def place_now(edited: T | None, kept: Sequence[T], place: int | None) -> int | None:
    """Where the thing being edited lies now. None if it is new, or gone."""
    places = [at for at, item in enumerate(kept) if item == edited]
    return None if place is None or not places else place if place in places else places[0]


def leave(tap: Tap) -> None:
    """Back to the library, with no draft left."""
    tap.discard()
    tap.back()
    tap.go(routes.library)
    tap.say("Saved in the library.")


@for_referee
def screen(page: Page, kind: Kind, place: int | None = None) -> Screen:
    """The editor of the scene at `place` in the library, or of a new one."""
    form, editor = page.form, ui_of(kind)
    plan = opened(form, OPENED, page.view.library.scenes, place, editor.blank())
    if plan.kind != kind:
        raise Refusal("That is no longer in the library.")
    about = panel(
        "The scene",
        common.title_fields(form, plan),
        common.risk_fold(form, plan),
        common.resources_fold(form, plan),
    )
    own = [editor.fields(page, plan)]
    if kind is not Kind.COMPLICATION:  # A complication shows its odds beside its threshold.
        own.append(
            common.odds(
                page, lambda: (page.view, common.with_common(form, editor.read(form))), editor.forecast
            )
        )
    opponents = group_fields(page, "opponents", plan.opponents, USUAL_SIDES)
    body = div(".editor")[
        div(".stack")[about, panel("Opponents", opponents, error_line(form, "cast"))],
        section(".panel", aria_label=f"The {kind}")[own],
    ]
    dock = button_row(
        text_button("Save and start", does(save_and_start, kind=kind, place=place), glyph="cards"),
        text_button("Cancel", CANCEL, "quiet"),
    )
    title = f"New {kind}" if place is None else start.title_of(plan)
    form.title = form.as_typed("title").strip() or title
    return Screen(title, body, Primary("Save", does(save, kind=kind, place=place)), dock, "Library")


def save(tap: Tap, kind: Kind, place: int | None) -> int:
    """Save the scene and leave. Returns its place in the library."""
    plan = common.with_common(tap.form, ui_of(kind).read(tap.form))
    kept = tap.referee_view().library.scenes
    place = place_now(OPENED.get(tap.form), kept, place)
    if place is None or kept[place] != plan:
        tap.play(SavePlan(plan, place))
    leave(tap)
    return len(kept) if place is None else place


def save_and_start(tap: Tap, kind: Kind, place: int | None) -> None:
    """Save the scene, and ask who takes part."""
    tap.open(start.dialog, source=save(tap, kind, place))
