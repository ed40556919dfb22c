"""Writing a clock: as rows in an editor, or in a dialog while play goes on."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from htpy import Node, div

from engine.ids import OwnerId, ResourceId
from engine.limits import named, within
from engine.party.clocks import SetClock
from engine.party.resources import RemoveResource
from engine.refusal import Refusal
from engine.resource import ADVENTURE, MOST_SEGMENTS, SCENE, Holding, Resource, clock, validate_resources
from ui.forms.fields import (
    chips_field,
    field_row,
    fold,
    number_field,
    row_list,
    row_prefixes,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.widgets.actions import plays
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, term

BLANK = clock("", 6)
ROWS = "clocks"


def _fields(form: Form, at: str, written: Resource, **attrs: bool) -> Node:
    form.show(at + "id", written.id if written.name else "")
    form.show(at + "filled", written.filled)
    return [
        text_field(form, at + "name", "Clock’s name", written.name, data_live=True, **attrs),
        number_field(form, at + "maximum", "Segments", written.maximum),
        div(".when-full")[text_field(form, at + "when_full", "When it is full", written.when_full)],
        div[tick_field(form, at + "secret", "Secret", written.secret)],
    ]


def _read(form: Form, at: str) -> Resource:
    named(name := form.text(at + "name"), "A clock", at + "name")
    size, filled = (
        form.number(at + "maximum", "The number of segments"),
        form.number(at + "filled", "The number filled"),
    )
    within(size, 1, MOST_SEGMENTS, "The number of segments", at + "maximum")
    within(filled, 0, size, "The number filled", at + "filled")
    empty = clock(name, size, form.text(at + "when_full"), form.flag(at + "secret"))
    written = replace(empty, amount=size - filled, id=ResourceId(form.raw(at + "id")))
    with prefixed(at):
        validate_resources([written])
    return written


def clocks_fold(form: Form, resources: Sequence[Resource]) -> Node:
    """A row for each of these that is a clock."""
    clocks = [resource for resource in resources if resource.is_clock]

    def body() -> Node:
        return [
            hint(["A ", term("clock"), " is filled by a tap, or by what a failure costs."]),
            row_list(form, ROWS, "clock", clocks, BLANK, lambda at, written: _fields(form, at, written)),
        ]

    count = len(form.rows_of(ROWS, clocks))
    return fold(form, ROWS, f"Clocks ({count})" if count else "Clocks", body)


def read_clocks(form: Form) -> tuple[Resource, ...]:
    """The clocks as typed, if the form has any rows of them."""
    return tuple(_read(form, at) for at in row_prefixes(form, ROWS)) if form.has_rows(ROWS) else ()


def typed_clocks(form: Form) -> tuple[Resource, ...]:
    """The same, or none while they cannot be read."""
    with suppress(Refusal):
        return read_clocks(form)
    return ()


def clocks_in_reach(page: Page) -> list[Resource]:
    """The adventure's, and those that the form is writing or else those of the scene on the table."""
    form, roster = page.form, page.view.roster
    own = typed_clocks(form) if form.has_rows(ROWS) else roster.temporary
    return [resource for resource in own + roster.lasting if resource.is_clock]


@for_referee
def dialog(page: Page, old: Holding | None = None) -> Dialog:
    """A new clock, or the changing of one."""
    form, view = page.form, page.view
    written = view.roster.resource(old) if old else BLANK
    owners = [(SCENE, "This scene")] * bool(view.scene)
    owners += [(ADVENTURE, "The adventure")] * bool(view.adventure and not view.adventure.done)
    if not owners:
        raise Refusal("A clock belongs to a scene or an adventure that is under way.")
    owner = chips_field(form, "owner", "It lasts for", owners, old.owner if old else None)
    body = div(".stack", data_secret=written.secret)[
        field_row(_fields(form, "", written, autofocus=not old)),
        number_field(form, "filled", "Filled so far", written.filled),
        owner if len(owners) > 1 else None,
        text_button("Remove the clock", plays(RemoveResource(old)), "danger", "bin") if old else None,
    ]
    return Dialog("A clock" if old else "A new clock", body, Primary("Set the clock", does(save, old)))


def save(tap: Tap, old: Holding | None) -> None:
    """Set it as typed."""
    tap.play(SetClock(OwnerId(int(tap.form.raw("owner"))), _read(tap.form, ""), old))
