"""An owner's resources: the list, the usual ones to add, and the dialogs that change one."""

from functools import lru_cache

from htpy import Node, b, button, div, li, p, span, ul
from markupsafe import Markup

from engine.limits import HIGHEST_AMOUNT, within
from engine.party.corrections import Adjust
from engine.party.resources import AddResource, EditResource, MoveResource, RemoveResource
from engine.party.usual import usual_resources
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource
from ui.actions import does, opens, plays
from ui.app import App
from ui.page import Dialog, Page, Primary
from ui.screens.party.lines import read_resource, resource_fields
from ui.screens.party.parts import nudge, prefixed
from ui.widgets import rendered
from ui.widgets.buttons import button_row, text_button
from ui.widgets.fields import field_row, fold, number_field, select_field
from ui.widgets.text import hint, named, part


def amount_of(resource: Resource) -> str:
    return f"{resource.amount:,}" + (f"/{resource.maximum:,}" if resource.maximum else "")


def resource_list(page: Page, owner: int) -> Node:
    roster = page.view.roster
    resources = roster.resources(owner)
    return _ledger(owner, roster.owner_label(owner), resources) if resources else None


@lru_cache(maxsize=16)
def _ledger(owner: int, label: str, resources: tuple[Resource, ...]) -> Markup:
    rows = [
        li[
            button(".ledger-entry", opens(dialog, owner=owner, name=held.name), type="button")[
                named(held.name), " ", b[amount_of(held)]
            ],
            nudge(Holding(owner, held.name), label, -1, held.amount > 0),
            nudge(Holding(owner, held.name), label, 1, held.amount < (held.maximum or HIGHEST_AMOUNT)),
        ]
        for held in resources
    ]
    return rendered(ul(".ledger")[rows])


def holdings(page: Page, owner: int) -> Node:
    usual = usual_resources(page.view.roster, owner, page.view.settings.games)
    return [resource_list(page, owner), _offers(owner, usual)]


@lru_cache(maxsize=16)
def _offers(owner: int, resources: tuple[Resource, ...]) -> Markup:
    offers = [
        text_button(
            usual.name, plays(AddResource(owner, usual)), "offer", "plus", aria_label=f"Add {usual.name}"
        )
        for usual in resources
    ]
    other = text_button("other…", opens(new, owner=owner), "offer", "plus", aria_label="Add other resource")
    return rendered(div(".offers")[offers, other])


def new(page: Page, owner: int) -> Dialog:
    body = [
        field_row(resource_fields(page.form, "", Resource(""))),
        hint("Count it in its own unit: silver, goats, hours. The linked ability replenishes it."),
    ]
    title = f"{page.view.roster.owner_label(owner)}: a new resource"
    return Dialog(title, body, Primary("Add resource", does(add, owner=owner)))


def add(app: App, owner: int) -> None:
    app.play(AddResource(owner, read_resource(app.form, "")))


def dialog(page: Page, owner: int, name: str) -> Dialog:
    form, roster, holding = page.form, page.view.roster, Holding(owner, name)
    held = roster.resource(holding)
    others = [
        PARTY,
        *([SCENE] if page.view.scene else []),
        *(character.id for character in roster.characters),
    ]
    takers = [(other, roster.owner_label(other)) for other in others if other != owner]

    def handing_over() -> Node:
        return field_row(
            select_field(form, "give-owner", "To", takers),
            number_field(form, "give-amount", "How much", placeholder="all"),
            text_button("Hand over", does(move, owner=owner, name=name), glyph="swap", data_enter=True),
        )

    body = [
        p(".holding")[b[amount_of(held)], " ", span[named(name)]],
        field_row(
            number_field(form, "change-amount", "Spend or gain"),
            text_button("Spend", does(shift, owner=owner, name=name, sign=-1), glyph="minus"),
            text_button("Gain", does(shift, owner=owner, name=name, sign=1), glyph="plus"),
        ),
        button_row(
            text_button(
                "Replenish…", opens("ui.screens.contest.replenish:dialog", owner=owner, name=name), "", "die"
            ),
            text_button("Remove", plays(RemoveResource(holding)), "danger", "bin"),
        ),
        fold(form, "give", "Hand to someone else", handing_over) if takers else None,
        part("Details", field_row(resource_fields(form, "", held))),
    ]
    return Dialog(
        f"{roster.owner_label(owner)}: {name}", body, Primary("Save", does(save, owner=owner, name=name))
    )


def shift(app: App, owner: int, name: str, sign: int) -> None:
    amount = app.form.number("change-amount", "The amount")
    with prefixed("change-"):
        within(amount, 1, HIGHEST_AMOUNT, "The amount", "amount")
        app.play(Adjust(Holding(owner, name), sign * amount))


def move(app: App, owner: int, name: str) -> None:
    amount = app.form.optional_number("give-amount", "The amount")
    with prefixed("give-"):
        app.play(MoveResource(Holding(owner, name), int(app.form.raw("give-owner")), amount))


def save(app: App, owner: int, name: str) -> None:
    if app.form.text("change-amount"):
        raise Refusal("Tap Spend or Gain to use this amount, or empty it.", "change-amount")
    if app.form.text("give-amount"):
        raise Refusal("Tap Hand over to use this amount, or empty it.", "give-amount")
    holding, edited = Holding(owner, name), read_resource(app.form, "")
    if edited != app.table.roster.resource(holding):
        app.play(EditResource(holding, edited))
    app.close()
