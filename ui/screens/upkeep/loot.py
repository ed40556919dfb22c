"""Giving loot and rewards, with everyone's share on show beforehand."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, datalist, div, fieldset, h3, legend, li, option, ul

from engine.character import Character, Mark
from engine.ids import OwnerId
from engine.party.loot import GiveLoot, Lot
from engine.refusal import Refusal
from engine.resource import PARTY
from engine.table.roster import Roster
from ui.forms.fields import (
    chips_field,
    number_field,
    row_list,
    row_prefixes,
    select_field,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.widgets.text import hint, named
from ui.words.wording import amount_words

WAYS = (("split", "Split it"), ("each", "That much each"))


def dialog(page: Page) -> Dialog:
    """What there is, who has a share, and what each would get."""
    form, roster = page.form, page.view.roster
    heroes = _living(roster)
    ticks = [tick_field(form, f"among{hero.id}", named(hero.label), True, "chip") for hero in heroes]
    among = _among(form, heroes)
    owners = (*(hero.resources for hero in heroes), roster.shared)
    known = dict.fromkeys(held.name for resources in owners for held in resources)
    body: list[Node] = [
        row_list(form, "lots", "thing", [Lot("")], Lot(""), lambda at, _: _row(form, at, among or heroes)),
        datalist(id="loot-names")[[option(value=name) for name in known]],
        fieldset(".field.chips")[legend["Who has a share"], div[ticks]],
        chips_field(form, "way", "How", WAYS) if len(among) > 1 else None,
        _outcome(form, roster, among),
        text_field(form, "reason", "Where it came from", placeholder="optional, for the recap"),
    ]
    return Dialog("Loot and rewards", body, Primary("Give it", does(give)))


def _living(roster: Roster) -> list[Character]:
    return [hero for hero in roster.heroes if Mark.DEAD not in hero.marks]


def _among(form: Form, heroes: Sequence[Character]) -> list[Character]:
    return [hero for hero in heroes if form.flag(f"among{hero.id}")]


def _row(form: Form, at: str, takers: Sequence[Character]) -> Node:
    fields = [
        number_field(form, f"{at}amount", "How many", data_live=True),
        text_field(form, f"{at}name", "What", placeholder="silver", list="loot-names", data_live=True),
    ]
    if form.raw(f"{at}name").strip() and not form.raw(f"{at}amount").strip():
        fields.append(select_field(form, f"{at}to", "As gear, for", ((c.id, c.label) for c in takers)))
    return fields


def _read(form: Form, among: Sequence[Character]) -> GiveLoot:
    lots = []
    for at in row_prefixes(form, "lots"):
        name, amount = form.text(f"{at}name"), form.optional_number(f"{at}amount", "The amount")
        if amount is not None and not name:
            raise Refusal(f"{amount:,} of what?", f"{at}name")
        if name:
            to = form.character(f"{at}to") if amount is None and form.raw(f"{at}to") else None
            lots.append(Lot(name, amount, to))
    ids = tuple(hero.id for hero in among)
    spare_to = next((who for who in ids if form.raw("spare") == str(who)), PARTY)
    return GiveLoot(tuple(lots), ids, len(ids) > 1 and form.raw("way") == "each", spare_to)


def _outcome(form: Form, roster: Roster, among: Sequence[Character]) -> Node:
    gets: dict[OwnerId, list[Node]] = {hero.id: [] for hero in among}
    spare = False
    try:
        loot = _read(form, among)
        for lot in loot.lots:
            if lot.amount is None:
                gets.setdefault(lot.to or PARTY, []).append(li(".gain")[named(lot.name)])
                continue
            for share in loot.shares(roster, lot.name, lot.amount):
                over = f" ({share.spare:,} left over)" if 0 < share.spare < share.amount else ""
                text = f"+{amount_words(share.amount, lot.name)}{over or ' left over' * bool(share.spare)}"
                gets.setdefault(share.owner, []).append(li(".gain")[text])
                spare = spare or bool(share.spare)
    except Refusal as refusal:
        return None if form.error else hint(refusal.message)
    if not loot.lots:
        return hint("An amount is shared out. A thing with no amount is gear, and goes to one hero.")
    cards = [
        div(".upkeep-card")[h3[named(roster.owner_label(owner))], ul[lines]]
        for owner, lines in gets.items()
        if lines
    ]
    takers = [(PARTY, "The party"), *((hero.id, hero.label) for hero in among)]
    choice = select_field(form, "spare", "What is left over goes to", takers) if spare else None
    return [div(".upkeep-cards")[cards], choice]


def give(tap: Tap) -> None:
    """Give it all, in one step."""
    form, roster = tap.form, tap.view.roster
    tap.play(replace(_read(form, _among(form, _living(roster))), reason=form.text("reason")))
