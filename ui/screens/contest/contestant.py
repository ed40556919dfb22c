"""One contestant: who makes the next roll and how, support, and inspiration."""

from contextlib import suppress

from htpy import Node, div

from engine.contest import USUAL_RESISTANCE, Edge
from engine.ids import AbilityId, CharacterId
from engine.refusal import Refusal
from engine.scenes.contest.corrections import Prepare, SetInspired, Withdraw
from engine.scenes.contest.support import Inspire, Support
from engine.scenes.contest.view import MemberView, SideView
from engine.table.view import View
from ui.forms.fields import chips_field, field_row, select_field, text_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does, opens
from ui.screens.contest import slots
from ui.screens.contest.parts import (
    EDGES,
    ability_options,
    contest_in,
    optional_percent,
    percent_field,
    read_percent,
)
from ui.screens.party.correct import corrections, done
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, term

MOST_CHIPS = 8


def _side(view: View, index: int) -> SideView:
    sides = contest_in(view).sides
    if index >= len(sides):
        raise Refusal("This contest has no such side.")
    return sides[index]


def _find(view: View, who: CharacterId) -> tuple[int, MemberView]:
    for index, side in enumerate(contest_in(view).sides):
        for member in side.members:
            if member.who == who:
                return index, member
    raise Refusal("That character is not in this contest.")


def _ability_fields(page: Page, member: MemberView, inspiring: bool = False) -> Node:
    """For inspiration, a rune is suggested, or else the best ability other than the one in use."""
    options = ability_options(page.view.roster[member.who], page.view.settings.games, member.ability_id)
    others = sorted(
        (name for name, _ in options if name != member.ability_id), key=lambda n: "rune" not in n.casefold()
    )
    default = others[0] if inspiring and others else member.ability_id
    return field_row(
        select_field(page.form, f"ability.{member.who}", "With", options, default),
        text_field(page.form, "ability", "Or another ability", data_live=True),
    )


def _ability(form: Form, who: CharacterId) -> AbilityId:
    return form.ability("ability") or form.ability(f"ability.{who}")


def prepare(page: Page, side: int) -> Dialog:
    """Who makes a side's next roll, with what, and with which d20."""
    form, seen = page.form, _side(page.view, side)
    if seen.stance is None:
        raise Refusal("That side has nobody left to roll.")
    if seen.resistance is None:
        able = [(member.who, member.name) for member in seen.members if not member.out]
        who = chips_field(form, "who", "Who rolls", able, seen.stance.who)
        _, member = _find(page.view, form.character("who"))
        by_hand = member.percent if member.by_hand else None
        fields: Node = [
            who if len(able) > 1 else None,
            _ability_fields(page, member),
            percent_field(form, f"percent.{member.who}", "At percent", by_hand, placeholder="sheet"),
        ]
    else:
        fields = [percent_field(form, "percent", "Resistance", seen.resistance)]
    edge = [
        chips_field(form, "edge", "Bonus d20", EDGES, seen.stance.edge),
        tick_field(form, "lasting", "For every roll from now on"),
        hint([term("advantage", "Advantage"), " keeps the higher of two d20, and disadvantage the lower."]),
    ]
    return Dialog(seen.name, [fields, edge], Primary("Set the roll", does(set_roll, side=side)))


def set_roll(tap: Tap, side: int) -> None:
    """Set a side's next roll as chosen."""
    form, seen = tap.form, _side(tap.view, side)
    lasting = form.flag("lasting")
    # An edge that was only shown stays a suggestion, so that support won afterwards still counts.
    edge = form.choice("edge", Edge) if lasting or "edge" in form.typed else seen.next_edge
    if seen.resistance is not None:
        tap.play(Prepare(side, percent=read_percent(form, "percent"), edge=edge, lasting=lasting))
        return
    who = form.character("who")
    tap.play(Prepare(side, who, _ability(form, who), optional_percent(form, f"percent.{who}"), edge, lasting))


def dialog(page: Page, who: CharacterId) -> Dialog:
    """What one contestant can do, and corrections by hand."""
    contest, character = contest_in(page.view), page.view.roster[who]
    index, member = _find(page.view, who)
    side, ready = contest.sides[index], not (contest.leaders or member.out)
    waits = ready and side.stance is not None and side.stance.who != who
    actions = button_row(
        text_button("Roll next", plays(Prepare(index, who, edge=side.next_edge))) if waits else None,
        text_button("Support…", opens(aside, who=who)) if ready and member.may_support else None,
        text_button("Seek inspiration…", opens(aside, who=who, inspire=True))
        if ready and member.inspired is None
        else None,
        text_button(
            "Take inspiration away" if member.inspired else "Give inspiration",
            plays(SetInspired(who, not member.inspired)),
        ),
        text_button("Leave the contest", plays(Withdraw(who)), "danger"),
    )
    body = [None if contest.outcome else actions, corrections(page, character)]
    return Dialog(member.name, body, Primary("Done", does(done)))


def aside(page: Page, who: CharacterId, inspire: bool = False) -> Dialog:
    """A roll for support or inspiration, by this contestant or any other who may make one."""
    form, sides = page.form, contest_in(page.view).sides
    free = [
        (member.who, member.name)
        for side in sides
        for member in side.members
        if (member.inspired is None and not member.out if inspire else member.may_support)
    ]
    if not free:
        raise Refusal("Nobody can make that roll now.")
    pick = chips_field if len(free) <= MOST_CHIPS else select_field
    roller = pick(form, "who", "Who rolls", free, who)
    _, member = _find(page.view, form.character("who"))
    body = [
        hint(
            "One try a scene, with a rune or passion. It cannot be rejected."
            if inspire
            else "A simple contest. If it is won, the side’s next roll has advantage."
        ),
        roller,
        _ability_fields(page, member, inspire),
        percent_field(form, "resistance", "Resistance", USUAL_RESISTANCE, data_live=True),
    ]
    with suppress(Refusal):
        body.append(div(".paired")[slots.beside(page.view, _aside(form, inspire))])
    title, label = ("Inspiration", "Roll for inspiration") if inspire else ("Support", "Roll to support")
    return Dialog(title, body, Primary(label, does(roll_aside, inspire=inspire)))


def _aside(form: Form, inspire: bool) -> Inspire | Support:
    who = form.character("who")
    return (Inspire if inspire else Support)(who, _ability(form, who), read_percent(form, "resistance"))


def roll_aside(tap: Tap, inspire: bool) -> None:
    """Make the roll for support or inspiration."""
    tap.play(_aside(tap.form, inspire))
