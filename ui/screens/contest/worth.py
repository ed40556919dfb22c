"""What the referee sets during a payment: a unit, a temporary resource, the damage of a wound."""

from engine.resource import Holding, Resource
from engine.scenes.contest.corrections import Improvise, SetDamage, SetUnit
from engine.scenes.contest.funds import Fund, suggested_unit
from engine.table.view import View
from ui.actions import does
from ui.app import App
from ui.page import Dialog, Page, Primary
from ui.screens.contest.parts import bill_in, contest_in, read_unit, unit_fields
from ui.widgets.fields import field_row, number_field, text_field
from ui.widgets.text import hint
from ui.words.wording import isolated


def _fund(view: View, owner: int, name: str) -> Fund:
    return bill_in(view).fund(Holding(owner, name))


def unit(page: Page, owner: int, name: str) -> Dialog:
    body = [
        field_row(unit_fields(page.form, "", _fund(page.view, owner, name).unit)),
        hint("It holds for everyone until this contest ends. A share is rounded up for each unit."),
    ]
    primary = Primary("Set the unit", does(set_unit, owner=owner, name=name))
    return Dialog(f"A unit of {isolated(name)}", body, primary)


def set_unit(app: App, owner: int, name: str) -> None:
    reason = _fund(app.view(), owner, name).unit.reason
    app.play(SetUnit(read_unit(app.form, "", name, reason)))


def temporary(page: Page) -> Dialog:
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


def add_temporary(app: App) -> None:
    form = app.form
    amount, worth = form.number("amount", "The amount"), form.optional_number("worth", "The unit")
    resource = Resource(form.text("name"), amount)
    app.play(Improvise(resource, suggested_unit(amount) if worth is None else worth))


def damage(page: Page) -> Dialog:
    dice = contest_in(page.view).damage_text
    field = text_field(page.form, "damage", "Damage dice", dice, "Such as 1d8+1, D6 + 1d4, 2d6-1 or 3.")
    return Dialog("The damage of a wound", field, Primary("Set the damage", does(set_damage)))


def set_damage(app: App) -> None:
    app.play(SetDamage(app.form.text("damage")))
