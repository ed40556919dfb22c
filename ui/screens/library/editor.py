"""The editor of a prepared scene: what every kind has, beside the kind's own fields."""

from collections.abc import Sequence
from typing import TypeVar

from htpy import Node, div, section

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
from ui.words.adventures import title_of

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
    form = page.form
    plan = opened(form, OPENED, page.view.library.scenes, place, ui_of(kind).blank())
    if plan.kind != kind:
        raise Refusal("That is no longer in the library.")
    body = plan_fields(page, plan)
    dock = button_row(
        text_button("Save and start", does(save_and_start, kind=kind, place=place), glyph="cards"),
        text_button("Cancel", CANCEL, "quiet"),
    )
    title = f"New {kind}" if place is None else title_of(plan)
    form.title = form.as_typed("title").strip() or title
    return Screen(title, body, Primary("Save", does(save, kind=kind, place=place)), dock, "Library")


def plan_fields(page: Page, plan: Plan, more: Node = None) -> Node:
    """Every field of a scene of any kind, and any `more` panels."""
    form, editor, story = page.form, ui_of(plan.kind), plan.kind is Kind.STORY
    telling = common.telling_fields(form, plan, 9 if story else 4)
    about = panel(
        "The scene",
        common.title_fields(form, plan),
        None if story else telling,
        common.risk_fold(form, plan),
        common.resources_fold(form, plan),
    )
    own = [telling if story else None, editor.fields(page, plan)]
    if plan.kind not in (Kind.COMPLICATION, Kind.STORY):  # A complication has its odds by its threshold.
        own.append(common.odds(page, lambda: (page.view, read_plan(form, plan.kind)), editor.forecast))
    opponents = group_fields(page, "opponents", plan.opponents, () if story else USUAL_SIDES)
    present = panel("Who else is there" if story else "Opponents", opponents, error_line(form, "cast"))
    return div(".editor")[
        div(".stack")[about, present, more], section(".panel", aria_label=f"The {plan.kind}")[own]
    ]


def read_plan(form: Form, kind: Kind) -> Plan:
    """The scene in those fields."""
    plan: Plan = common.with_common(form, ui_of(kind).read(form))
    return plan


def save(tap: Tap, kind: Kind, place: int | None) -> int:
    """Save the scene and leave. Returns its place in the library."""
    plan = read_plan(tap.form, kind)
    kept = tap.referee_view().library.scenes
    place = place_now(OPENED.get(tap.form), kept, place)
    if place is None or kept[place] != plan:
        tap.play(SavePlan(plan, place))
    leave(tap)
    return len(kept) if place is None else place


def save_and_start(tap: Tap, kind: Kind, place: int | None) -> None:
    """Save the scene, and ask who takes part."""
    tap.open(start.dialog, source=save(tap, kind, place))
