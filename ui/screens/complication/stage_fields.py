"""Stages in the editor: the route as a map, its warnings, and each stage's fields.

In the form, exits name stages by their keys, which stay the same when one is removed or moved.
"""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, div, fieldset, legend, p

from engine.ids import StageId
from engine.limits import MOST_STAGES
from engine.limits import named as needs_name
from engine.refusal import Refusal
from engine.save.fault import brief
from engine.scenes.complication.course import AfterMishap, Stage, mishap_of
from engine.scenes.complication.route import stage_warnings
from ui.forms.drafts import Draft
from ui.forms.drawers import Drawers
from ui.forms.fields import field_row, fold, long_field, number_field, text_field, tick_field
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.page.actions import does
from ui.screens.complication.approaches import approach_rows, read_approaches
from ui.screens.complication.brief import stage_words
from ui.screens.complication.consequences import consequence_rows, read_consequences
from ui.screens.complication.course_fields import mishap_fields
from ui.screens.complication.outline import EXAMPLE, HOW_TO_WRITE, OUTLINE, read_outline
from ui.screens.complication.own_names import with_own
from ui.screens.complication.route_map import route_map
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.buttons import button_row, text_button
from ui.widgets.icons import icon
from ui.widgets.text import hint, named, part, term

MOST_WARNINGS = 6
_WRITTEN = Draft[dict[str, list[Stage]]]()


def _drawers(form: Form) -> Drawers[Stage]:
    return Drawers(form, "stages", _read_stage, _WRITTEN)


def _read_stage(form: Form, at: str) -> Stage:
    needs_name(name := form.text(at + "name"), "A stage", at + "name")
    return Stage(
        name,
        form.text(at + "text"),
        read_modifiers(form, at + "modifiers"),
        read_approaches(form, at + "approaches"),
        read_consequences(form, at + "consequences"),
        form.text(at + "choice"),
        mishap=form.text(at + "mishap"),
        mishap_wipes_total=form.flag(at + "mishap_wipes_total"),
        mishap_then=form.choice(at + "mishap_then", AfterMishap),
        talent=form.text(at + "talent"),
        least_total=form.optional_number(at + "least_total", "The total that it needs") or 0,
        ends=form.flag(at + "ends"),
    )


def _exits(drawers: Drawers[Stage], key: int) -> list[int]:
    keys = {drawers.original(other).id: other for other in drawers.keys}
    if (typed := drawers.form.typed.get(drawers.prefix(key) + "exits")) is None:
        return [keys[to] for to in drawers.original(key).exits if to in keys]
    return [to for to in map(int, typed.split()) if to in drawers.keys]


def _linked(drawers: Drawers[Stage], stages: Sequence[Stage]) -> tuple[Stage, ...]:
    ids = {key: drawers.original(key).id for key in drawers.keys}
    return tuple(
        replace(stage, id=ids[key], exits=() if stage.ends else tuple(ids[to] for to in _exits(drawers, key)))
        for key, stage in zip(ids, stages, strict=True)
    )


def _name(drawers: Drawers[Stage], key: int) -> str:
    return (
        drawers.form.typed.get(drawers.prefix(key) + "name", drawers.original(key).name).strip() or "Unnamed"
    )


def read_stages(form: Form) -> tuple[Stage, ...]:
    """The stages as typed, each with the id that it had."""
    if form.raw(OUTLINE).strip():
        raise Refusal("Tap “Make these stages” to use this route, or empty it.", OUTLINE)
    return _linked(_drawers(form), _drawers(form).items())


def stage_fields(page: Page, written: Sequence[Stage]) -> Node:
    """The map, a drawer for each stage, and any warnings."""
    drawers = _drawers(page.form).fill(written)
    roster = with_own(page.form, page.view.roster)

    def heading(key: int) -> tuple[Node, Node]:
        title = [f"{drawers.keys.index(key) + 1}. ", named(_name(drawers, key))]
        return title, brief(stage_words(drawers.last_good(key), roster), 160)

    listed = drawers.draw("stage", lambda key, stage: _stage(page, drawers, key, stage), heading)
    stages = _linked(drawers, [replace(drawers.last_good(k), name=_name(drawers, k)) for k in drawers.keys])
    return [
        hint(["Each ", term("stage"), " lasts one exchange. Then the ", term("pole"), " picks the way on."]),
        route_map(stages),
        listed,
        text_button("Add stage", does(add_stage), "quiet", "plus"),
        fold(
            page.form,
            "outline",
            "Write a route in a few lines",
            lambda: _outline(page.form),
            not drawers.keys,
        ),
        _warnings(stage_warnings([replace(stage, name=brief(stage.name)) for stage in stages])),
    ]


def _outline(form: Form) -> Node:
    return [
        long_field(form, OUTLINE, "A line for each stage", note=HOW_TO_WRITE, rows=6, placeholder=EXAMPLE),
        text_button("Make these stages", does(add_outline), "strong"),
    ]


def add_outline(tap: Tap) -> None:
    """Add a stage for each line. The first follows the last that there is, unless that leads somewhere."""
    form, drawers = tap.form, _drawers(tap.form)
    before = list(drawers.keys)
    stages = read_outline(form.text(OUTLINE), with_own(form, tap.view.roster), _next_id(drawers))
    _require_room(len(before) + len(stages))
    keys = [drawers.add(stage, opened=False) for stage in stages]
    if before and not _exits(drawers, before[-1]):
        toggle_exit(tap, before[-1], keys[0])
    form.clear(OUTLINE)
    form.new_row = ""


def _require_room(count: int) -> None:
    if count > MOST_STAGES:
        raise Refusal(f"A complication has at most {MOST_STAGES} stages.", "stages")


def _next_id(drawers: Drawers[Stage]) -> int:
    """A stage that has been removed keeps its id, or the exits that led to it would lead to the new one."""
    return (
        max((stage.id for stage in (_WRITTEN.get(drawers.form) or {}).get(drawers.name, ())), default=-1) + 1
    )


def _warnings(warnings: Sequence[str]) -> Node:
    more = len(warnings) - MOST_WARNINGS
    return div("#stage-warnings.stage-warnings", role="status")[
        [div(".banner.warning")[icon("warning"), p[warning]] for warning in warnings[:MOST_WARNINGS]],
        hint(f"And {more} more like these.") if more > 0 else None,
    ]


def _stage(page: Page, drawers: Drawers[Stage], key: int, stage: Stage) -> Node:
    form, at = page.form, drawers.prefix(key)

    def rare() -> Node:
        talent = text_field(form, at + "talent", "A bonus for anyone with this talent", stage.talent)
        return [talent, mishap_fields(form, at, stage)]

    name = text_field(form, at + "name", "Stage’s name", stage.name, data_live=True)
    way_in = field_row(
        number_field(
            form,
            at + "least_total",
            "Total needed to come here",
            stage.least_total or None,
            placeholder="any",
        ),
        div[tick_field(form, at + "ends", "A way out: the pole who takes it wins", stage.ends)],
    )
    # Drawn even for a way out, which is never run, so that they are read back unchanged.
    run = [
        long_field(form, at + "text", "Description", stage.text),
        part(
            "New in this stage",
            div(".novelties")[
                modifier_rows(page, at + "modifiers", stage.modifiers),
                approach_rows(page, at + "approaches", stage.approaches),
                consequence_rows(page, at + "consequences", stage.consequences),
            ],
            fold(
                form,
                at + "rare",
                "Its own mishap, or a talent’s bonus",
                rare,
                bool(stage.talent or mishap_of(stage)),
            ),
        ),
        _exit_buttons(drawers, key),
        text_field(form, at + "choice", "Question for the pole", stage.choice, placeholder="Which way?"),
    ]
    return [
        name,
        None if form.flag(at + "ends") else run,
        way_in,
        button_row(text_button("Make this the first stage", does(put_first, key=key), "quiet", "flag"))
        if key != drawers.keys[0]
        else None,
    ]


def _exit_buttons(drawers: Drawers[Stage], key: int) -> Node:
    exits = _exits(drawers, key)
    labels = {
        to: f"{place}. {'Itself' if to == key else brief(_name(drawers, to))}"
        for place, to in enumerate(drawers.keys, 1)
    }
    buttons = [
        text_button(
            named(label),
            does(toggle_exit, key=key, to=to),
            glyph="tick" if to in exits else "",
            aria_pressed=str(to in exits).lower(),
            aria_label=f"Leads to {label}",
        )
        for to, label in labels.items()
    ]
    return fieldset(".field")[legend["Leads to"], button_row(buttons), hint("A stage with no exit repeats.")]


def toggle_exit(tap: Tap, key: int, to: int) -> None:
    """Add or remove the way from one stage to another."""
    drawers = _drawers(tap.form)
    exits = _exits(drawers, key)
    exits = [other for other in exits if other != to] if to in exits else [*exits, to]
    tap.form.type(drawers.prefix(key) + "exits", " ".join(map(str, exits)))


def add_stage(tap: Tap) -> None:
    """The new stage follows the last one, unless that leads somewhere already."""
    drawers = _drawers(tap.form)
    before = list(drawers.keys)
    _require_room(len(before) + 1)
    key = drawers.add(Stage(f"Stage {len(before) + 1}", id=StageId(_next_id(drawers))))
    if before and not _exits(drawers, before[-1]):
        toggle_exit(tap, before[-1], key)


def put_first(tap: Tap, key: int) -> None:
    """Make a stage the first."""
    _drawers(tap.form).keys.sort(key=lambda other: other != key)
