"""A payment as it is being put together. Nothing reaches the table until it is paid."""

from dataclasses import replace
from typing import NamedTuple

from engine.command import Command
from engine.contest.funds import Fund, suggested_reason
from engine.contest.payment import Bill, Pay, Spend, usual_payment
from engine.refusal import Refusal
from engine.resource import Purse
from ui.app import App
from ui.form import Form
from ui.screens.contest.parts import contest_in


class Draft(NamedTuple):
    units: dict[Purse, int]
    wounds: int = 0

    @property
    def spends(self) -> tuple[Spend, ...]:
        return tuple(Spend(purse, count) for purse, count in self.units.items())

    @property
    def offered(self) -> int:
        return sum(self.units.values())


def usual_draft(bill: Bill) -> Draft:
    usual = usual_payment(bill) or Pay()
    return Draft({spend.purse: spend.units for spend in usual.spends}, usual.wounds)


def draft_of(form: Form, bill: Bill) -> Draft:
    """What has been chosen, or else the usual payment."""
    if not isinstance(form.draft, Draft):
        return usual_draft(bill)
    spendable = {fund.purse for fund in bill.funds}
    units = {purse: count for purse, count in form.draft.units.items() if count and purse in spendable}
    return Draft(units, min(form.draft.wounds, bill.most_wounds))


def reasons(bill: Bill, draft: Draft) -> list[str]:
    chosen: list[Fund | None] = [bill.fund(purse) for purse in draft.units]
    return [suggested_reason(fund, bill.ability) for fund in chosen + [None] * bool(draft.wounds)]


def spell_field(purse: Purse) -> str:
    return f"spell.{purse.owner}.{purse.name}"


def _open(app: App) -> tuple[Bill, Draft]:
    bill = contest_in(app.view()).bill
    if bill is None:
        raise Refusal("Nobody is paying just now.")
    return bill, draft_of(app.form, bill)


def pay_all(app: App, owner: int, name: str) -> None:
    bill, draft = _open(app)
    wounds = 0 if draft.wounds == bill.owed else draft.wounds
    app.form.draft = Draft({Purse(owner, name): bill.units(wounds)}, wounds)


def shift(app: App, owner: int, name: str, by: int) -> None:
    """Once the price is met, one more unit here is one fewer elsewhere."""
    (bill, draft), purse = _open(app), Purse(owner, name)
    units = {**draft.units, purse: max(draft.units.get(purse, 0) + by, 0)}
    others = [other for other in draft.units if other != purse]
    if by > 0 and others and draft.offered >= bill.units(draft.wounds):
        units[max(others, key=units.__getitem__)] -= 1
    app.form.draft = Draft(units, draft.wounds)


def set_wounds(app: App, wounds: int) -> None:
    """The units follow the price: down from the last chosen, and up if one resource pays it all."""
    bill, draft = _open(app)
    due, units = bill.units(wounds), {}
    chosen = draft.units or usual_draft(bill).units
    for purse, count in chosen.items():
        units[purse] = due if len(chosen) == 1 else min(count, due)
        due -= units[purse]
    app.form.draft = Draft(units, wounds)


def pay(app: App) -> None:
    (bill, draft), form = _open(app), app.form
    waived = form.flag("waived")
    spends = tuple(
        replace(spend, spell=form.raw(spell_field(spend.purse)))
        if bill.fund(spend.purse).spells and not waived
        else spend
        for spend in draft.spends
    )
    app.play(Pay(spends, draft.wounds, form.text("reason"), waived))


def play_meanwhile(app: App, command: Command) -> None:
    """Play a step without losing the payment that is being put together."""
    form = app.screens[0].form
    app.play(command)
    form.error, app.screens[0].form = None, form
