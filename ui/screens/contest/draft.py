"""A payment as it is being put together. Nothing reaches the table until it is paid."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.resource import Holding
from engine.scenes.contest.funds import Fund, suggested_reason
from engine.scenes.contest.payment import Bill, Pay, Spend, plain_payments, usual_payment
from ui.app import App
from ui.form import Form
from ui.screens.contest.parts import bill_in

NOTE = "payment"


class Draft(NamedTuple):
    units: dict[Holding, int]
    wounds: int = 0

    @property
    def spends(self) -> tuple[Spend, ...]:
        return tuple(Spend(holding, count) for holding, count in self.units.items())

    @property
    def offered(self) -> int:
        return sum(self.units.values())


def usual_draft(bill: Bill) -> Draft:
    usual = usual_payment(bill) or Pay()
    return Draft({spend.holding: spend.units for spend in usual.spends}, usual.wounds)


def draft_of(app: App, form: Form, bill: Bill) -> Draft:
    """What has been chosen, or else the usual payment."""
    if form.draft is None:
        _recall(app, form, bill)
    if not isinstance(form.draft, Draft):
        return usual_draft(bill)
    spendable = {fund.holding for fund in bill.funds}
    units = {holding: count for holding, count in form.draft.units.items() if count and holding in spendable}
    return Draft(units, min(form.draft.wounds, bill.most_wounds))


def _rejection(app: App, bill: Bill) -> list[object]:
    """What tells this payment from any other: the step that asked for it, and what it buys."""
    asked = [
        r.number for r in app.autosave.recent(12) if any(e.kind == "contest-rejected" for e in r.entries)
    ]
    return [app.autosave.campaign.folder.id, asked[-1:], bill.who, bill.owed]


def _choose(app: App, bill: Bill, draft: Draft) -> None:
    """Note it on the device too, so that a reload, an undo and the display all show the same payment."""
    app.form.draft = draft
    units = [[holding.owner, holding.name, count] for holding, count in draft.units.items()]
    app.autosave.remember(NOTE, json.dumps([_rejection(app, bill), units, draft.wounds, app.form.typed]))


def _recall(app: App, form: Form, bill: Bill) -> None:
    with suppress(ValueError, TypeError):
        rejection, units, wounds, typed = json.loads(app.autosave.recall(NOTE) or "")
        if rejection == _rejection(app, bill):
            form.typed = {**typed, **form.typed}
            form.draft = Draft(
                {Holding(owner, name): int(count) for owner, name, count in units}, int(wounds)
            )


def reasons(bill: Bill, draft: Draft) -> list[str]:
    chosen: list[Fund | None] = [bill.fund(holding) for holding in draft.units]
    return [suggested_reason(fund, bill.ability) for fund in chosen + [None] * bool(draft.wounds)]


def spell_field(holding: Holding) -> str:
    return f"spell.{holding.owner}.{holding.name}"


def _open(app: App) -> tuple[Bill, Draft]:
    bill = bill_in(app.view())
    return bill, draft_of(app, app.form, bill)


def set_reason(app: App, text: str) -> None:
    bill, draft = _open(app)
    app.type("reason", text)
    _choose(app, bill, draft)


def pay_all(app: App, owner: int, name: str) -> None:
    bill, draft = _open(app)
    wounds = 0 if draft.wounds == bill.owed else draft.wounds
    _choose(app, bill, Draft({Holding(owner, name): bill.units(wounds)}, wounds))


def shift(app: App, owner: int, name: str, by: int) -> None:
    """Once the price is met, one more unit here is one fewer elsewhere."""
    (bill, draft), holding = _open(app), Holding(owner, name)
    units = {**draft.units, holding: max(draft.units.get(holding, 0) + by, 0)}
    others = [other for other in draft.units if other != holding]
    if by > 0 and others and draft.offered >= bill.units(draft.wounds):
        units[max(others, key=units.__getitem__)] -= 1
    _choose(app, bill, Draft(units, draft.wounds))


def set_wounds(app: App, wounds: int) -> None:
    """The units follow the price: down from the last chosen, and up if one resource pays it all."""
    bill, draft = _open(app)
    due, units = bill.units(wounds), {}
    rest = plain_payments(replace(bill, owed=bill.owed - wounds))
    chosen = draft.units or {spend.holding: spend.units for plain in rest[:1] for spend in plain.spends}
    for holding, count in chosen.items():
        units[holding] = due if len(chosen) == 1 else min(count, due)
        due -= units[holding]
    _choose(app, bill, Draft(units, wounds))


def pay(app: App) -> None:
    (bill, draft), form = _open(app), app.form
    _choose(app, bill, draft)
    waived = form.flag("waived")
    spends = tuple(
        replace(spend, spell=form.raw(spell_field(spend.holding)))
        if bill.fund(spend.holding).spells and not waived
        else spend
        for spend in draft.spends
    )
    app.play(Pay(spends, draft.wounds, form.text("reason"), waived))
