"""The contest's own part of the library's editor."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from htpy import Node, div

from engine.contest import Edge
from engine.ids import ResourceId, with_own_ids
from engine.limits import distinct
from engine.refusal import Refusal
from engine.resource import Resource, ResourceKind, validate_resources
from engine.scenes.contest.plan import ContestPlan, SidePlan, Unit
from ui.forms.drafts import Draft
from ui.forms.fields import (
    field_row,
    fold,
    number_field,
    row_list,
    row_prefixes,
    select_field,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.page import Page
from ui.screens.contest.parts import (
    EDGES,
    percent_field,
    read_percent,
    read_stakes,
    read_unit,
    stake_fields,
    unit_fields,
)
from ui.screens.contest.written import read_written, written_rows
from ui.screens.party.lines import KINDS
from ui.screens.preparing import references
from ui.screens.preparing.groups import offer_sides
from ui.widgets.text import hint, part

BLANK = ContestPlan()
SPARES = Draft[tuple[Resource, ...]]()


def fields(page: Page, plan: ContestPlan) -> Node:
    """A prepared contest's fields."""
    form, abilities = page.form, references.abilities_in_reach(page, plan)
    SPARES.put(form, plan.spares)

    def side(prefix: str, side: SidePlan) -> Node:
        return [
            text_field(form, prefix + "name", "Side’s name", side.name, data_live=True),
            references.abilities_field(
                form, prefix + "abilities", "Abilities", side.abilities, abilities, "Bow, Track"
            ),
            percent_field(form, prefix + "resistance", "Resistance", side.resistance, data_live=True),
            select_field(form, prefix + "edge", "Bonus d20", EDGES, side.edge),
            div[tick_field(form, prefix + "champion", "Only its best takes part", side.champion)],
            div[tick_field(form, prefix + "hidden", "Hide the resistance", side.hidden)],
        ]

    def unit(known: list[Resource], prefix: str, unit: Unit) -> Node:
        return [
            references.resource_field(
                form,
                prefix + "resource",
                "Resource",
                unit.resource,
                known,
                "The unit waits until someone has.",
            ),
            unit_fields(form, prefix, unit),
            text_field(form, prefix + "reason", "Suggested reason", unit.reason),
            div[tick_field(form, prefix + "fits", "Fits this contest", unit.fits)],
        ]

    def spare(prefix: str, spare: Resource) -> Node:
        return [
            text_field(form, prefix + "name", "Name", spare.name, data_live=True),
            number_field(form, prefix + "amount", "Amount", spare.amount),
            select_field(form, prefix + "kind", "Kind", KINDS.items(), spare.kind),
        ]

    def payment() -> Node:
        spares = row_list(form, "spares", "spare", plan.spares, Resource("", 10), spare)
        known = references.resources_in_reach(page, plan)
        for key in form.rows("spares"):
            with suppress(Refusal):
                known.insert(0, _spare(form, key))
        units = row_list(form, "units", "unit", plan.units, Unit(ResourceId("")), partial(unit, known))
        return [
            field_row(
                text_field(form, "damage", "Damage of a wound", plan.damage),
                tick_field(form, "lethal", "Suggest wounds first", plan.lethal),
            ),
            part("Units", units),
            part(
                "Spares",
                hint("The scene lends each of these unless the heroes hold something of that name."),
                spares,
            ),
        ]

    sides = row_list(form, "sides", "side", plan.sides, SidePlan(), side)
    written = written_rows(form, plan.written, offer_sides(form), abilities)
    decisive = field_row(
        number_field(form, "rolls", "Decisive roll", plan.rolls, data_live=True),
        hint("1 makes it a simple contest. Or write the rolls out, one by one."),
    )
    return [
        part(
            "Sides",
            hint(
                "Heroes join the first side. Each contestant uses its best of the side’s abilities. "
                "A side that nobody joins rolls its resistance."
            ),
            sides,
        ),
        part("Rolls", None if form.rows("written") else decisive, written),
        part("Stakes", stake_fields(form, plan.stakes)),
        fold(
            form, "payment", "Paying for a rejection", payment, bool(plan.units or plan.spares or plan.lethal)
        ),
    ]


def read(form: Form) -> ContestPlan:
    """The contest in those fields."""
    units = tuple(_unit(form, prefix) for prefix in row_prefixes(form, "units"))
    spares = with_own_ids(_linked(form, key, units) for key in form.rows("spares"))
    distinct((unit.resource for unit in units), "units", "units")
    distinct((spare.name for spare in spares), "spares", "spares")
    return ContestPlan(
        sides=tuple(_side(form, prefix) for prefix in row_prefixes(form, "sides")),
        rolls=form.number("rolls", "The decisive roll"),
        stakes=read_stakes(form),
        units=units,
        spares=spares,
        damage=form.text("damage"),
        lethal=form.flag("lethal"),
        written=read_written(form, form.rows("sides")),
    )


def _side(form: Form, prefix: str) -> SidePlan:
    return SidePlan(
        form.text(prefix + "name"),
        references.read_abilities(form, prefix + "abilities"),
        read_percent(form, prefix + "resistance"),
        form.choice(prefix + "edge", Edge),
        form.flag(prefix + "champion"),
        form.flag(prefix + "hidden"),
    )


def _unit(form: Form, prefix: str) -> Unit:
    resource = references.read_resource_id(form, prefix + "resource")
    return replace(
        read_unit(form, prefix, resource, form.text(prefix + "reason")), fits=form.flag(prefix + "fits")
    )


def _written(form: Form, key: int) -> Resource:
    spares = SPARES.get(form) or ()
    return spares[key] if key < len(spares) else Resource("")


def _spare(form: Form, key: int) -> Resource:
    prefix = f"spares.{key}."
    spare = replace(
        _written(form, key),
        name=form.text(prefix + "name"),
        amount=form.number(prefix + "amount", "The amount"),
        kind=form.choice(prefix + "kind", ResourceKind),
    )
    with prefixed(prefix):
        validate_resources([spare])
    return spare


def _linked(form: Form, key: int, units: tuple[Unit, ...]) -> Resource:
    """A spare that is renamed keeps its id only if a unit refers to it."""
    spare = _spare(form, key)
    linked = any(unit.resource.casefold() == spare.id.casefold() for unit in units)
    return spare if linked or spare.name == _written(form, key).name else replace(spare, id=ResourceId(""))
