"""An owner's resources: the list, the usual ones to add, and the dialogs that change one."""

from functools import lru_cache

from htpy import Node, b, button, div, li, p, span, ul
from markupsafe import Markup

from engine.ids import OwnerId
from engine.limits import HIGHEST_AMOUNT, within
from engine.party.corrections import Adjust
from engine.party.resources import AddResource, EditResource, MoveResource, RemoveResource
from engine.party.usual import usual_resources
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource
from ui.forms.fields import field_row, fold, number_field, select_field
from ui.forms.refusals import prefixed
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, opens
from ui.screens.party.lines import read_resource, resource_fields
from ui.screens.party.parts import nudge
from ui.widgets import rendered
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, named, part


def amount_of(resource: Resource) -> str:
    """As in "9/12", or "250" with no maximum."""
    return f"{resource.amount:,}" + (f"/{resource.maximum:,}" if resource.maximum else "")


def resource_list(page: Page, owner: OwnerId) -> Node:
    """An owner's resources, each with buttons for one more and one less."""
    roster = page.view.roster
    resources = roster.resources(owner)
    return _ledger(owner, roster.owner_label(owner), resources) if resources else None


@lru_cache(maxsize=16)
def _ledger(owner: OwnerId, label: str, resources: tuple[Resource, ...]) -> Markup:
    rows = [
        li[
            button(".ledger-entry", opens(dialog, Holding(owner, held.id)), type="button")[
                named(held.name), " ", b[amount_of(held)]
            ],
            nudge(Holding(owner, held.id), held.name, label, -1, held.amount > 0),
            nudge(
                Holding(owner, held.id), held.name, label, 1, held.amount < (held.maximum or HIGHEST_AMOUNT)
            ),
        ]
        for held in resources
    ]
    return rendered(ul(".ledger")[rows])


def holdings(page: Page, owner: OwnerId) -> Node:
    """That list, and the usual resources to add to it."""
    usual = usual_resources(page.view.roster, owner, page.view.settings.games)
    return [resource_list(page, owner), _offers(owner, usual)]


@lru_cache(maxsize=16)
def _offers(owner: OwnerId, resources: tuple[Resource, ...]) -> Markup:
    offers = [
        text_button(
            usual.name, plays(AddResource(owner, usual)), "offer", "plus", aria_label=f"Add {usual.name}"
        )
        for usual in resources
    ]
    other = text_button("other…", opens(new, owner=owner), "offer", "plus", aria_label="Add other resource")
    return rendered(div(".offers")[offers, other])


def new(page: Page, owner: OwnerId) -> Dialog:
    """Asks for a new resource."""
    body = [
        field_row(resource_fields(page.form, "", Resource(""))),
        hint("Count it in its own unit: silver, goats, hours. The linked ability replenishes it."),
    ]
    title = f"{page.view.roster.owner_label(owner)}: a new resource"
    return Dialog(title, body, Primary("Add resource", does(add, owner=owner)))


def add(tap: Tap, owner: OwnerId) -> None:
    """Add the resource as typed."""
    tap.play(AddResource(owner, read_resource(tap.form, "")))


def dialog(page: Page, holding: Holding) -> Dialog:
    """Spending, gaining, handing over and editing one resource."""
    form, roster, owner = page.form, page.view.roster, holding.owner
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
            text_button("Hand over", does(move, holding), glyph="swap", data_enter=True),
        )

    body = [
        p(".holding")[b[amount_of(held)], " ", span[named(held.name)]],
        field_row(
            number_field(form, "change-amount", "Spend or gain"),
            text_button("Spend", does(shift, holding, sign=-1), glyph="minus"),
            text_button("Gain", does(shift, holding, sign=1), glyph="plus"),
        ),
        button_row(
            text_button("Replenish…", opens(routes.replenish, holding), "", "die"),
            text_button("Remove", plays(RemoveResource(holding)), "danger", "bin"),
        ),
        fold(form, "give", "Hand to someone else", handing_over) if takers else None,
        part("Details", field_row(resource_fields(form, "", held))),
    ]
    return Dialog(f"{roster.owner_label(owner)}: {held.name}", body, Primary("Save", does(save, holding)))


def shift(tap: Tap, holding: Holding, sign: int) -> None:
    """Spend or gain the typed amount."""
    amount = tap.form.number("change-amount", "The amount")
    with prefixed("change-"):
        within(amount, 1, HIGHEST_AMOUNT, "The amount", "amount")
        tap.play(Adjust(holding, sign * amount))


def move(tap: Tap, holding: Holding) -> None:
    """Hand the typed amount, or all, to the chosen owner."""
    amount = tap.form.optional_number("give-amount", "The amount")
    with prefixed("give-"):
        tap.play(MoveResource(holding, OwnerId(int(tap.form.raw("give-owner"))), amount))


def save(tap: Tap, holding: Holding) -> None:
    """Save the resource's details, unless an amount typed has not been used."""
    if tap.form.text("change-amount"):
        raise Refusal("Tap Spend or Gain to use this amount, or empty it.", "change-amount")
    if tap.form.text("give-amount"):
        raise Refusal("Tap Hand over to use this amount, or empty it.", "give-amount")
    edited = read_resource(tap.form, "")
    if edited != tap.view.roster.resource(holding):
        tap.play(EditResource(holding, edited))
    tap.close()
