"""A payment as it is being put together. Nothing reaches the table until it is paid."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.refusal import Refusal
from engine.resource import Holding
from engine.save.codec import decode, encode
from engine.scenes.contest.facts import Rejected
from engine.scenes.contest.funds import Fund, suggested_reason
from engine.scenes.contest.payment import Bill, Pay, Spend, plain_payments, usual_payment
from ui.forms.drafts import Draft
from ui.page import Page, Tap
from ui.page.sources import Journal
from ui.screens.contest.parts import bill_in

NOTE = "payment"


class Offer(NamedTuple):
    """So many units of each resource, and so many wounds."""

    units: dict[Holding, int]
    wounds: int = 0

    @property
    def spends(self) -> tuple[Spend, ...]:
        """The units, as the rules take them."""
        return tuple(Spend(holding, count) for holding, count in self.units.items())

    @property
    def offered(self) -> int:
        """How many units there are in all."""
        return sum(self.units.values())


CHOSEN = Draft[Offer]()


def usual_draft(bill: Bill) -> Offer:
    """The payment that the rules suggest."""
    usual = usual_payment(bill) or Pay()
    return Offer({spend.holding: spend.units for spend in usual.spends}, usual.wounds)


def draft_of(shown: Page | Tap, bill: Bill) -> Offer:
    """What has been chosen, or else the usual payment."""
    if (chosen := CHOSEN.get(shown.form) or _recall(shown, bill)) is None:
        return usual_draft(bill)
    spendable = {fund.holding for fund in bill.funds}
    units = {holding: count for holding, count in chosen.units.items() if count and holding in spendable}
    return Offer(units, min(chosen.wounds, bill.most_wounds))


def _rejection(journal: Journal, bill: Bill) -> list[object]:
    """What tells this payment from any other: the step that asked for it, and what it buys."""
    asked = [r.number for r in journal.recent(12) if any(e.tells(Rejected) for e in r.entries)]
    return [journal.campaign_id, asked[-1:], bill.who, bill.owed]


def _choose(tap: Tap, bill: Bill, draft: Offer) -> None:
    """Note it on the device too, so that a reload, an undo and the display all show the same payment."""
    CHOSEN.put(tap.form, draft)
    tap.notes.remember(
        NOTE, json.dumps([_rejection(tap.journal, bill), encode(draft.spends), draft.wounds, tap.form.typed])
    )


def _recall(shown: Page | Tap, bill: Bill) -> Offer | None:
    form = shown.form
    with suppress(ValueError, TypeError, Refusal):
        rejection, spends, wounds, typed = json.loads(shown.notes.recall(NOTE) or "")
        if rejection == _rejection(shown.journal, bill):
            units = {spend.holding: spend.units for spend in decode(spends, tuple[Spend, ...])}
            form.typed = {**typed, **form.typed}
            CHOSEN.put(form, Offer(units, int(wounds)))
    return CHOSEN.get(form)


def reasons(bill: Bill, draft: Offer) -> list[str]:
    """A suggested reason for each thing that is being paid."""
    chosen: list[Fund | None] = [bill.fund(holding) for holding in draft.units]
    return [suggested_reason(fund, bill.ability) for fund in chosen + [None] * bool(draft.wounds)]


def spell_field(holding: Holding) -> str:
    """The name of the field for the spell that a resource pays for."""
    return f"spell.{holding.owner}.{holding.resource}"


def _open(tap: Tap) -> tuple[Bill, Offer]:
    bill = bill_in(tap.view)
    return bill, draft_of(tap, bill)


def set_reason(tap: Tap, text: str) -> None:
    """Take a suggested reason."""
    bill, draft = _open(tap)
    tap.form.type("reason", text)
    _choose(tap, bill, draft)


def pay_all(tap: Tap, holding: Holding) -> None:
    """Pay the whole price from one resource."""
    bill, draft = _open(tap)
    wounds = 0 if draft.wounds == bill.owed else draft.wounds
    _choose(tap, bill, Offer({holding: bill.units(wounds)}, wounds))


def shift(tap: Tap, holding: Holding, by: int) -> None:
    """Once the price is met, one more unit here is one fewer elsewhere."""
    bill, draft = _open(tap)
    units = {**draft.units, holding: max(draft.units.get(holding, 0) + by, 0)}
    others = [other for other in draft.units if other != holding]
    if by > 0 and others and draft.offered >= bill.units(draft.wounds):
        units[max(others, key=units.__getitem__)] -= 1
    _choose(tap, bill, Offer(units, draft.wounds))


def set_wounds(tap: Tap, wounds: int) -> None:
    """The units follow the price: down from the last chosen, and up if one resource pays it all."""
    bill, draft = _open(tap)
    due, units = bill.units(wounds), {}
    rest = plain_payments(replace(bill, owed=bill.owed - wounds))
    chosen = draft.units or {spend.holding: spend.units for plain in rest[:1] for spend in plain.spends}
    for holding, count in chosen.items():
        units[holding] = due if len(chosen) == 1 else min(count, due)
        due -= units[holding]
    _choose(tap, bill, Offer(units, wounds))


def pay(tap: Tap) -> None:
    """Make the payment."""
    (bill, draft), form = _open(tap), tap.form
    _choose(tap, bill, draft)
    waived = form.flag("waived")
    spends = tuple(
        replace(spend, spell=form.raw(spell_field(spend.holding)))
        if bill.fund(spend.holding).spells and not waived
        else spend
        for spend in draft.spends
    )
    tap.play(Pay(spends, draft.wounds, form.text("reason"), waived))
