"""Changing a check that is on the table: before the roll, and after it."""

from htpy import Node

from engine.ids import CharacterId
from engine.refusal import Refusal
from engine.scenes.check.aftermath import Overrule, Suffer
from engine.scenes.check.commands import Reframe, TakePrivilege
from engine.scenes.check.scene import Outcome, holdings_open_to
from engine.scenes.check.view import CheckerView
from engine.table.view import View
from ui.forms.fields import field_row
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, opens
from ui.screens.check.fields import benefit_field, skill_field
from ui.screens.check.scene import check_in
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, named, part, term


def before(page: Page, who: CharacterId) -> Dialog:
    """One roller's skill, modifiers and privilege."""
    form, view = page.form, page.view
    check, character = check_in(view), view.roster[who]
    checker = next((c for c in check.checkers if c.who == who), None)
    if checker is None or check.outcome is not Outcome.OPEN:
        raise Refusal("That check has been rolled.")
    take = text_button("Take it", does(take_privilege, who=who), data_enter=True)
    body = [
        skill_field(form, "skill", "Skill", character, view.settings.games, checker.skill),
        modifier_rows(page, "modifiers", checker.modifiers, any_skill=False),
        part(
            ["A ", term("privilege")],
            hint("The check is penalised already, so no privilege can be taken.")
            if checker.aim.penalised
            else field_row(benefit_field(form), take),
        ),
    ]
    return Dialog(f"{character.label}’s check", body, Primary("Change it", does(reframe, who=who)))


def reframe(tap: Tap, who: CharacterId) -> None:
    """Change a roller's skill and modifiers to those typed."""
    tap.play(Reframe(who, tap.form.ability("skill"), read_modifiers(tap.form, "modifiers")))


def take_privilege(tap: Tap, who: CharacterId) -> None:
    """Take a penalty for the typed benefit."""
    tap.play(TakePrivilege(who, tap.form.text("benefit")))


def after(page: Page) -> Dialog:
    """Choosing what a failure costs, overruling the dice, and harm by hand."""
    view = page.view
    check = check_in(view)
    starter = named(view.roster[check.checkers[0].who].label)
    harm = [
        text_button(named(view.roster[c.who].label), opens(routes.correct_character, who=c.who))
        for c in check.checkers
    ]
    body: list[Node] = [
        [_pay(view, checker) for checker in check.checkers if checker.owes],
        part(
            "Overrule the dice",
            button_row(
                text_button([starter, " succeeds"], plays(Overrule(True))),
                text_button([starter, " fails"], plays(Overrule(False))),
            ),
        ),
        part("Harm and states by hand", button_row(*harm)),
    ]
    return Dialog("The referee’s last word", body)


def _pay(view: View, checker: CheckerView) -> Node:
    roster, who = view.roster, checker.who
    names = dict.fromkeys(holding.resource for holding in holdings_open_to(roster, who))
    buttons = [
        text_button([f"−{checker.owes} ", named(roster.resource_name(name))], plays(Suffer(who, name)))
        for name in names
    ]
    return part(["The consequence for ", named(roster[who].label)], button_row(*buttons))
