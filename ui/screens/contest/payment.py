"""The payment sheet."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, b, button, div, h2, p, section, span
from markupsafe import Markup

from engine.resource import PARTY, Track
from engine.scenes.contest.funds import Fund
from engine.scenes.contest.payment import Bill, Spend
from engine.scenes.contest.verdict import Accept, Reject
from engine.scenes.contest.view import ContestView
from ui.forms.fields import chips_field, error_line, fold, text_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, routes
from ui.page.actions import does, opens
from ui.screens.contest import draft as drafts
from ui.screens.contest import slots
from ui.screens.contest.draft import Offer
from ui.screens.contest.parts import bill_in, contest_in
from ui.screens.contest.words import signed, successes_words
from ui.widgets import rendered
from ui.widgets.actions import Action, plays
from ui.widgets.body import body
from ui.widgets.buttons import button_row, icon_button, text_button
from ui.widgets.text import badge, hint, named, term
from ui.widgets.tracks import gauge
from ui.words.wording import amount_words, counted, listed

MOST_COINS = 21


def in_words(bill: Bill, spends: Sequence[Spend], wounds: int) -> str:
    """As in "40 silver and 1 wound"."""
    parts = [
        amount_words(bill.fund(s.holding).cost(s.units, s.spell), bill.fund(s.holding).held.name)
        for s in spends
    ]
    return listed(parts + [counted(wounds, "wound")] * bool(wounds))


def sheet(page: Page, contest: ContestView, bill: Bill) -> tuple[Node, Node, Primary]:
    """The board, the dock and the primary button."""
    form, draft = page.form, drafts.draft_of(page, bill)
    accept = plays(Accept(bill.side))
    board = div(class_=["contest-payment", {"lethal": bill.lethal}])[
        section(".stack")[_funds(form, contest, bill, draft)],
        div(".stack")[_reason(form, contest, bill, draft), _blood(page, contest, bill, draft)],
    ]
    others = [m for m in contest.sides[bill.side].members if m.who != bill.who and not m.out]
    dock = [
        _count(
            page.view.roster[bill.who].label, bill.owed, bill.units(draft.wounds), draft.offered, draft.wounds
        ),
        error_line(form, "spends"),
        slots.on_payment(page.view, draft.wounds, draft.spends),
        div(".buttons.contest-extras")[
            text_button("Accept after all", accept),
            text_button("Someone else pays", opens(payer), "quiet", "swap") if others else None,
        ],
    ]
    if not (draft.units or draft.wounds):
        return board, dock, Primary("Accept the defeat", accept)
    return board, dock, Primary(f"Pay {in_words(bill, draft.spends, draft.wounds)}", does(drafts.pay))


def payer(page: Page) -> Dialog:
    """Choosing another of the side to pay."""
    contest, side = contest_in(page.view), bill_in(page.view).side
    able = [member for member in contest.sides[side].members if not member.out]
    buttons = [text_button(named(member.name), plays(Reject(side, member.who))) for member in able]
    return Dialog(
        "Who pays?", [hint("The payer takes any wounds, and gives the reason."), button_row(buttons)]
    )


@lru_cache(maxsize=32)
def _count(who: str, owed: int, due: int, offered: int, wounds: int) -> Markup:
    gap = due - offered
    state = f"{gap:,} short" if gap > 0 else f"{-gap:,} too many" if gap else "exact"
    coins = [span(class_={"paid": at < offered}) for at in range(due)] if due <= MOST_COINS else None
    return rendered(
        [
            div(".turn-head.contest-buyer")[h2[named(who), f" buys {successes_words(owed)}"]],
            p(".contest-count", role="status")[
                span(".contest-coins", aria_hidden="true")[coins] if coins else None,
                span[
                    b[f"{offered:,} of {due:,} " if due or offered else "No "],
                    term("unit", "unit" if due == 1 else "units"),
                    f", and {counted(wounds, 'wound')}" if wounds else None,
                ],
                badge(state, "bad" if gap else "good"),
            ],
        ]
    )


def _funds(form: Form, contest: ContestView, bill: Bill, draft: Offer) -> Node:
    due = bill.units(draft.wounds)
    usual = drafts.usual_draft(bill).units
    stocked = [fund for fund in bill.funds if fund.held.amount or fund.holding in draft.units]
    stocked.sort(key=lambda fund: (fund.holding not in usual, bool(fund.holding.track)))
    near = [
        f for f in stocked if f.holding.owner <= PARTY or f.holding.owner == bill.who or f.holding in usual
    ]
    far = [fund for fund in stocked if fund not in near]

    def cards(funds: Sequence[Fund]) -> Node:
        return div(".contest-funds")[
            [_fund(fund, draft.units.get(fund.holding, 0), due, bill.units()) for fund in funds]
        ]

    def allies() -> Node:
        return [hint("Only with their consent."), cards(far)] if form.flag("fold.allies") else None

    tallies = " to ".join(signed(side.tally) for side in contest.sides)
    return [
        div(".turn-head")[h2["Pay in resources"], hint(f"The tallies stand at {tallies}.")],
        cards(near),
        text_button("Add a temporary resource", opens(routes.temporary_resource), "quiet", "plus"),
        fold(form, "allies", "From the rest of the side", allies) if far else None,
    ]


def _stepper(what: str, count: int, fewer: Action, more: Action, most: int) -> Node:
    return span(".contest-stepper")[
        icon_button("minus", f"Fewer {what}", fewer, disabled=count <= 0),
        b[str(count)],
        icon_button("plus", f"More {what}", more, disabled=count >= most),
    ]


@lru_cache(maxsize=128)
def _fund(fund: Fund, count: int, due: int, full_price: int) -> Markup:
    held, unit = fund.held, fund.unit
    left = held.amount - count * unit.worth
    holding = fund.holding
    what = f"units of {held.name} ({fund.owner})"
    return rendered(
        div(class_=["contest-fund", {"chosen": count > 0, "short": left < 0}])[
            button(
                ".contest-purse",
                does(drafts.pay_all, holding),
                type="button",
                aria_pressed=str(count > 0).lower(),
            )[
                b[named(held.name)],
                span(".hint")[named(fund.owner), f" has {held.amount:,}"],
                _left(fund, count, due or full_price),
            ],
            button(".contest-worth", opens(routes.set_unit, holding), type="button")[
                f"1 unit = {unit.worth:,}",
                span(".visually-hidden")[" ", named(held.name)],
                span(".hint")[f" {unit.amount}% of {unit.value:,}"] if unit.value else None,
            ],
            _stepper(what, count, does(drafts.shift, holding, by=-1), does(drafts.shift, holding, by=1), due),
        ]
    )


def _left(fund: Fund, count: int, due: int) -> Node:
    """What the chosen units leave, or with none chosen, what paying it all would."""
    left = fund.held.amount - (count or due) * fund.unit.worth
    if not count:
        return span(".hint")[
            f"Would leave {left:,}" if left >= 0 else f"Enough for {counted(fund.units, 'unit')}"
        ]
    loss = ", which is a loss" if fund.holding.track and not left else ""
    return span(".contest-left")[f"Leaves {left:,}{loss}" if left >= 0 else f"{-left:,} short"]


def _blood(page: Page, contest: ContestView, bill: Bill, draft: Offer) -> Node:
    character, wounds = page.view.roster[bill.who], draft.wounds
    fewer, more = (does(drafts.set_wounds, wounds=wounds + by) for by in (-1, 1))
    return section(class_=["panel", "contest-blood", {"chosen": wounds > 0}])[
        div(".part")[
            h2["Pay in blood"],
            hint(["Each ", term("wound"), " buys one success."]),
            _stepper("wounds", wounds, fewer, more, bill.most_wounds),
            error_line(page.form, "wounds"),
            gauge("hits", character.hits, character.sheet.maximum(Track.HITS)),
            text_button(f"Damage {contest.damage}", opens(routes.wound_damage), glyph="edit"),
        ],
        body(character),
    ]


def _reason(form: Form, contest: ContestView, bill: Bill, draft: Offer) -> Node:
    suggested = drafts.reasons(bill, draft)
    title = ["How does it solve the problem, given ", named(bill.ability), "?"]
    field = text_field(form, "reason", title, next(iter(suggested), ""))
    offered = [text for text in dict.fromkeys((*suggested, *contest.reasons)) if text != form.raw("reason")]
    magic = [fund for fund in map(bill.fund, draft.units) if fund.needs_spell]
    return section(".panel")[
        field,
        button_row([text_button(named(text), does(drafts.set_reason, text=text)) for text in offered])
        if offered
        else None,
        [_spell(form, fund) for fund in magic],
        tick_field(form, "waived", "The referee waives the spell") if magic else None,
        error_line(form, "spell"),
    ]


def _spell(form: Form, fund: Fund) -> Node:
    if not fund.spells:
        return hint(["No known spell draws on ", named(fund.held.name), "."])
    title = ["Spell for the ", named(fund.held.name)]
    return chips_field(
        form, drafts.spell_field(fund.holding), title, [(spell.name, spell.name) for spell in fund.spells]
    )
