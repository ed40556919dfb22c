"""The fields of a change of conditions: made in play, or written in advance.

Only a complication has consequences, so it passes in their fields.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from htpy import Node

from engine.check import Modifier
from engine.limits import HIGHEST_AMOUNT, within
from engine.reflex.conditions import validate_conditions
from engine.reflex.consequence import Consequence
from engine.reflex.scene import Conditions
from engine.table.roster import Opponents
from engine.table.seating import Phase
from ui.forms.drafts import Draft
from ui.forms.drawers import Drawers
from ui.forms.fields import fold, long_field, number_field, tick_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.page import Page, Tap
from ui.page.actions import does
from ui.screens.preparing.common import tallied
from ui.screens.preparing.groups import group_fields, groups, placed
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, named, part, term

Costs = tuple[Consequence, ...] | None
CostFields = Callable[[Page, str, Costs], Node]
CostReader = Callable[[Form, str], Costs]
_WRITTEN = Draft[dict[str, list[Conditions]]]()


def change_fields(
    page: Page,
    coming: Conditions | None,
    in_force: tuple[Modifier, ...],
    sides: Sequence[str],
    modifier_note: str = "",
    consequences: Node = None,
) -> Node:
    """A change made in play. Between exchanges it starts from what is `coming`, which it then replaces."""
    coming, reflex = coming or Conditions(), page.view.reflex
    between = reflex is not None and reflex.phase is Phase.BETWEEN
    return [
        hint("These take hold with the next deal." if between else "These take hold at once."),
        long_field(page.form, "text", "What changes", coming.text),
        part(
            "Bonuses and penalties",
            hint(modifier_note) if modifier_note else None,
            modifier_rows(page, "modifiers", coming.modified(in_force)),
        ),
        consequences,
        part(
            "Reinforcements", group_fields(page, "arriving", coming.reinforcements, sides, "reinforcements")
        ),
    ]


def read_change(form: Form, coming: Conditions | None, in_force: tuple[Modifier, ...]) -> Conditions:
    """That change as typed. Left alone, it is equal to what is coming, or to no conditions at all."""
    coming, modifiers = coming or Conditions(), read_modifiers(form, "modifiers")
    if modifiers != coming.modified(in_force):
        coming = replace(coming, modifiers=None if modifiers == in_force else modifiers, added=())
    return replace(coming, text=form.text("text"), reinforcements=groups(form, "arriving").items())


def _no_costs(form: Form, at: str) -> Costs:
    return None


def prepared(form: Form, read_costs: CostReader = _no_costs) -> Drawers[Conditions]:
    """The changes that a form writes in advance."""
    return Drawers(form, "conditions", partial(_read, read_costs), _WRITTEN)


def prepared_fold(page: Page, drawers: Drawers[Conditions], cost_fields: CostFields | None = None) -> Node:
    """A drawer for each of them."""

    def heading(key: int) -> tuple[Node, Node]:
        conditions = drawers.last_good(key)
        return f"Before exchange {conditions.exchange}", named(conditions.text) if conditions.text else None

    def inside(key: int, conditions: Conditions) -> Node:
        form, at, replacing = page.form, drawers.prefix(key), conditions.modifiers is not None
        return [
            number_field(form, at + "exchange", "Before exchange", conditions.exchange, data_live=True),
            long_field(form, at + "text", "What changes", conditions.text),
            modifier_rows(page, at + "modifiers", conditions.modified(()) if replacing else conditions.added),
            tick_field(form, at + "new-modifiers", "Drop the bonuses and penalties in force", replacing),
            cost_fields(page, at, conditions.consequences) if cost_fields else None,
            group_fields(page, at + "arriving", conditions.reinforcements, noun="reinforcements"),
        ]

    def body() -> Node:
        return [
            hint([term("conditions", "Conditions"), " written here stay hidden until their exchange comes."]),
            drawers.draw("change", inside, heading),
            text_button("Add a change", does(add_change), "quiet", "plus"),
        ]

    return fold(page.form, "conditions", tallied("Changing conditions", len(drawers.keys)), body)


def _read(read_costs: CostReader, form: Form, at: str) -> Conditions:
    exchange = form.number(at + "exchange", "The exchange")
    within(exchange, 1, HIGHEST_AMOUNT, "The exchange", at + "exchange")
    modifiers, replacing = read_modifiers(form, at + "modifiers"), form.flag(at + "new-modifiers")
    conditions = Conditions(
        exchange,
        form.text(at + "text"),
        modifiers if replacing else None,
        read_costs(form, at),
        groups(form, at + "arriving").items(),
        () if replacing else modifiers,
    )
    with prefixed(at):
        validate_conditions(conditions)
    return conditions


def read_prepared(drawers: Drawers[Conditions]) -> tuple[Conditions, ...]:
    """Every change as typed, with its reinforcements on the sides as they now stand."""
    changes = []
    for key, conditions in zip(drawers.keys, drawers.items(), strict=True):
        arriving = conditions.reinforcements
        at_fault = [drawers.prefix(key) + "arriving"] * len(arriving)
        changes.append(replace(conditions, reinforcements=placed(drawers.form, arriving, at_fault)))
    return tuple(changes)


def add_change(tap: Tap) -> None:
    """Add a change of conditions, an exchange after the last."""
    drawers = prepared(tap.form)
    latest = max((drawers.last_good(key).exchange for key in drawers.keys), default=1)
    drawers.add(Conditions(latest + 1))


def written_groups(form: Form) -> dict[str, Opponents]:
    """All the opponents that a form writes, reinforcements included, each by the prefix of its fields."""
    found: dict[str, Opponents] = {}
    names, changes = ["opponents", "arriving"], prepared(form)
    for key in changes.keys if form.has_rows(changes.name) else ():
        names.append(changes.prefix(key) + "arriving")
        groups(form, names[-1]).fill(changes.original(key).reinforcements)
    for drawers in (groups(form, name) for name in names if form.has_rows(name)):
        found |= {drawers.prefix(key): drawers.last_good(key) for key in drawers.keys}
    return found
