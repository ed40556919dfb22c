"""What the referee sets during a payment: a unit, a temporary resource, the damage of a wound."""

from engine.resource import Holding, Resource
from engine.scenes.contest.corrections import Improvise, SetDamage, SetUnit
from engine.scenes.contest.funds import suggested_unit
from ui.forms.fields import field_row, number_field, text_field
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.screens.contest.parts import bill_in, contest_in, read_unit, unit_fields
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint
from ui.words.wording import isolated


def unit(page: Page, holding: Holding) -> Dialog:
    """Asks what one unit of a resource is."""
    fund = bill_in(page.view).fund(holding)
    body = [
        field_row(unit_fields(page.form, "", fund.unit)),
        hint("It holds for everyone until this contest ends. A share is rounded up for each unit."),
    ]
    primary = Primary("Set the unit", does(set_unit, holding))
    return Dialog(f"A unit of {isolated(fund.held.name)}", body, primary)


def set_unit(tap: Tap, holding: Holding) -> None:
    """Set the unit as typed."""
    fund = bill_in(tap.view).fund(holding)
    tap.play(SetUnit(read_unit(tap.form, "", holding.resource, fund.unit.reason)))


def temporary(page: Page) -> Dialog:
    """Asks for a resource that ends with the scene."""
    form = page.form
    body = [
        field_row(
            text_field(form, "name", "Name", placeholder="hours"),
            number_field(form, "amount", "Amount"),
            number_field(form, "worth", "One unit is", placeholder="auto"),
        ),
        hint("Anyone in the scene can spend it. It ends with the scene unless the referee keeps it."),
    ]
    return Dialog("A temporary resource", body, Primary("Add it", does(add_temporary)))


def add_temporary(tap: Tap) -> None:
    """Add that resource."""
    form = tap.form
    amount, worth = form.number("amount", "The amount"), form.optional_number("worth", "The unit")
    resource = Resource(form.text("name"), amount)
    tap.play(Improvise(resource, suggested_unit(amount) if worth is None else worth))


def damage(page: Page) -> Dialog:
    """Asks for the damage dice of a wound."""
    contest = contest_in(page.view)
    note = "Such as 1d8+1, D6 + 1d4, 2d6-1 or 3. Left empty, it is the winner’s weapon, or else 1d8."
    weapons = dict.fromkeys(used.weapon for used in contest.bill.weapons) if contest.bill else {}
    choices = [
        text_button(f"{isolated(w.name)} {w.damage}", plays(SetDamage(str(w.damage)))) for w in weapons
    ]
    body = [
        text_field(
            page.form, "damage", "Damage dice", contest.damage_text, note, placeholder=str(contest.damage)
        ),
        button_row(choices) if len(choices) > 1 else None,
    ]
    return Dialog("The damage of a wound", body, Primary("Set the damage", does(set_damage)))


def set_damage(tap: Tap) -> None:
    """Set the damage as typed."""
    tap.play(SetDamage(tap.form.text("damage")))
