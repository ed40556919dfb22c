"""The contest's own part of the library's editor."""

from htpy import Node, div

from engine.contest import Edge
from engine.ids import AbilityId, ResourceId
from engine.limits import distinct
from engine.refusal import Refusal
from engine.resource import Resource, ResourceKind, validate_resources
from engine.scenes.contest.plan import ContestPlan, SidePlan, Unit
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
from ui.screens.party.lines import KINDS
from ui.screens.preparing.groups import offer_sides
from ui.widgets.text import hint, part

BLANK = ContestPlan()


def fields(page: Page, plan: ContestPlan) -> Node:
    """A prepared contest's fields."""
    form = page.form

    def side(prefix: str, side: SidePlan) -> Node:
        return [
            text_field(form, prefix + "name", "Side’s name", side.name, data_live=True),
            text_field(
                form,
                prefix + "abilities",
                "Abilities",
                ", ".join(side.abilities),
                placeholder="Bow, Track",
                data_live=True,
            ),
            percent_field(form, prefix + "resistance", "Resistance", side.resistance, data_live=True),
            select_field(form, prefix + "edge", "Bonus d20", EDGES, side.edge),
            div[tick_field(form, prefix + "champion", "Only its best takes part", side.champion)],
        ]

    def unit(prefix: str, unit: Unit) -> Node:
        return [
            text_field(form, prefix + "resource", "Resource", unit.resource),
            unit_fields(form, prefix, unit),
            text_field(form, prefix + "reason", "Suggested reason", unit.reason),
        ]

    def spare(prefix: str, spare: Resource) -> Node:
        return [
            text_field(form, prefix + "name", "Name", spare.name),
            number_field(form, prefix + "amount", "Amount", spare.amount),
            select_field(form, prefix + "kind", "Kind", KINDS.items(), spare.kind),
        ]

    def payment() -> Node:
        return [
            field_row(
                text_field(form, "damage", "Damage of a wound", plan.damage),
                tick_field(form, "lethal", "Suggest wounds first", plan.lethal),
            ),
            part("Units", row_list(form, "units", "unit", plan.units, Unit(ResourceId("")), unit)),
            part(
                "Spares",
                hint("The scene lends each of these unless the heroes hold something of that name."),
                row_list(form, "spares", "spare", plan.spares, Resource("", 10), spare),
            ),
        ]

    sides = row_list(form, "sides", "side", plan.sides, SidePlan(), side)
    offer_sides(form)
    return [
        part(
            "Sides",
            hint(
                "Heroes join the first side. Each contestant uses its best of the side’s abilities. "
                "A side that nobody joins rolls its resistance."
            ),
            sides,
        ),
        field_row(
            number_field(form, "rolls", "Decisive roll", plan.rolls, data_live=True),
            hint("1 makes it a simple contest."),
        ),
        part("Stakes", stake_fields(form, plan.stakes)),
        fold(
            form, "payment", "Paying for a rejection", payment, bool(plan.units or plan.spares or plan.lethal)
        ),
    ]


def read(form: Form) -> ContestPlan:
    """The contest in those fields."""
    units = tuple(
        read_unit(form, prefix, ResourceId(form.text(prefix + "resource")), form.text(prefix + "reason"))
        for prefix in row_prefixes(form, "units")
    )
    spares = tuple(_spare(form, prefix) for prefix in row_prefixes(form, "spares"))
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
    )


def _side(form: Form, prefix: str) -> SidePlan:
    abilities = (AbilityId(name.strip()) for name in form.text(prefix + "abilities").split(","))
    return SidePlan(
        form.text(prefix + "name"),
        tuple(filter(None, abilities)),
        read_percent(form, prefix + "resistance"),
        form.choice(prefix + "edge", Edge),
        form.flag(prefix + "champion"),
    )


def _spare(form: Form, prefix: str) -> Resource:
    amount = form.number(prefix + "amount", "The amount")
    spare = Resource(form.text(prefix + "name"), amount, kind=form.choice(prefix + "kind", ResourceKind))
    try:
        validate_resources([spare])
    except Refusal as refusal:
        raise Refusal(refusal.message, prefix + refusal.field) from None
    return spare
