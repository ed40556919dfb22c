"""Before a roll: who makes it and how, support, and inspiration."""

from htpy import Node

from engine.contest.corrections import Prepare, SetInspired, Withdraw
from engine.contest.grades import USUAL_RESISTANCE, Edge
from engine.contest.support import Inspire, Support
from engine.contest.view import MemberView, SideView
from engine.refusal import Refusal
from engine.view import View
from ui.actions import does, goes, opens, plays
from ui.app import App
from ui.form import Form
from ui.page import Dialog, Page, Primary
from ui.screens.contest.parts import (
    EDGES,
    ability_options,
    contest_in,
    optional_percent,
    percent_field,
    read_percent,
)
from ui.widgets.buttons import button_row, text_button
from ui.widgets.fields import chips_field, field_row, select_field, text_field, tick_field
from ui.widgets.text import hint, named, term
from ui.widgets.tracks import condition_badges

SHEET = "ui.screens.party.sheet:screen"


def _side(view: View, index: int) -> SideView:
    sides = contest_in(view).sides
    if index >= len(sides):
        raise Refusal("This contest has no such side.")
    return sides[index]


def _find(view: View, who: int) -> tuple[int, MemberView]:
    for index, side in enumerate(contest_in(view).sides):
        for member in side.members:
            if member.who == who:
                return index, member
    raise Refusal("That character is not in this contest.")


def _ability_fields(page: Page, member: MemberView, inspiring: bool = False) -> Node:
    """For inspiration, a rune is suggested, or else the best ability other than the one in use."""
    options = ability_options(page.view.roster[member.who], page.view.settings.games, member.ability)
    others = sorted(
        (name for name, _ in options if name != member.ability), key=lambda n: "rune" not in n.casefold()
    )
    default = others[0] if inspiring and others else member.ability
    return [
        select_field(page.form, f"ability.{member.who}", "With", options, default),
        text_field(page.form, "ability", "Or another ability"),
    ]


def _ability(form: Form, who: int) -> str:
    return form.text("ability") or form.raw(f"ability.{who}")


def prepare(page: Page, side: int) -> Dialog:
    form, seen = page.form, _side(page.view, side)
    if seen.stance is None:
        raise Refusal("That side has nobody left to roll.")
    if seen.resistance is None:
        able = [(member.who, member.name) for member in seen.members if not member.out]
        who = chips_field(form, "who", "Who rolls", able, seen.stance.who)
        _, member = _find(page.view, int(form.raw("who")))
        by_hand = member.percent if member.by_hand else None
        fields: Node = [
            who if len(able) > 1 else None,
            field_row(
                _ability_fields(page, member),
                percent_field(form, f"percent.{member.who}", "At percent", by_hand, placeholder="sheet"),
            ),
        ]
    else:
        fields = [percent_field(form, "percent", "Resistance", seen.resistance)]
    edge = [
        chips_field(form, "edge", "Bonus d20", EDGES, seen.stance.edge),
        tick_field(form, "lasting", "For every roll from now on"),
        hint([term("advantage", "Advantage"), " keeps the higher of two d20, and disadvantage the lower."]),
    ]
    return Dialog(seen.name, [fields, edge], Primary("Set the roll", does(set_roll, side=side)))


def set_roll(app: App, side: int) -> None:
    form, seen = app.form, _side(app.view(), side)
    lasting = form.flag("lasting")
    # An edge that was only shown stays a suggestion, so that support won afterwards still counts.
    edge = form.choice("edge", Edge) if lasting or "edge" in form.typed else seen.next_edge
    if seen.resistance is not None:
        app.play(Prepare(side, percent=read_percent(form, "percent"), edge=edge, lasting=lasting))
        return
    who = int(form.raw("who"))
    app.play(Prepare(side, who, _ability(form, who), optional_percent(form, f"percent.{who}"), edge, lasting))


def dialog(page: Page, who: int, inspire: bool = False) -> Dialog:
    """What one contestant can do. It leads with support if that is open, unless asked to `inspire`."""
    form, contest, character = page.form, contest_in(page.view), page.view.roster[who]
    side, member = _find(page.view, who)
    ready = not (contest.leaders or member.out)
    purposes = [("support", "Support the next roll")] * (ready and member.may_support)
    purposes += [("inspire", "Seek inspiration")] * (ready and member.inspired is None)
    others = [m for m in contest.sides[side].members if m.who != who and not m.out]
    rolls: Node = None
    primary = None
    if purposes:
        choice = chips_field(form, "purpose", "Roll to", purposes, "inspire" if inspire else "support")
        supporting = form.raw("purpose") == "support"
        rolls = [
            choice,
            hint(
                "A simple contest. If it is won, the side’s next roll has advantage."
                if supporting
                else "One try a scene, with a rune or passion. It cannot be rejected."
            ),
            field_row(
                _ability_fields(page, member, not supporting),
                percent_field(form, "resistance", "Resistance", USUAL_RESISTANCE),
            ),
        ]
        primary = Primary(
            "Roll to support" if supporting else "Roll for inspiration", does(roll_aside, who=who)
        )
    actions = button_row(
        text_button("Roll next", plays(Prepare(side, who, edge=contest.sides[side].next_edge)))
        if ready and others
        else None,
        text_button("Open the sheet", goes(SHEET, who=who)),
        text_button(
            "Take inspiration away" if member.inspired else "Give inspiration",
            plays(SetInspired(who, not member.inspired)),
        ),
        text_button("Leave the contest", plays(Withdraw(who)), "danger"),
    )
    switch = [
        text_button(named(m.name), opens(dialog, who=m.who, inspire=inspire), "quiet", "swap") for m in others
    ]
    return Dialog(
        member.name,
        [
            button_row(switch) if switch else None,
            button_row(condition_badges(character)) if character.is_out or character.marks else None,
            rolls,
            actions,
        ],
        primary,
    )


def roll_aside(app: App, who: int) -> None:
    form = app.form
    roll = Support if form.raw("purpose") == "support" else Inspire
    app.play(roll(who, _ability(form, who), read_percent(form, "resistance")))
