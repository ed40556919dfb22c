"""Approaches, modifiers and consequences as rows of fields, and how they are read back."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from htpy import Node, div, p

from engine.character import ATTRIBUTE_OF_SKILL
from engine.check import BONUS, PENALTY, Modifier
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, named, within
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.consequences import (
    AddOpponents,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
    WhenEmpty,
)
from engine.scenes.complication.consequences.resource import Drain
from engine.scenes.complication.course import Approach
from engine.table.roster import Roster
from ui.form import Form
from ui.page import Page
from ui.screens.party.lines import read_resources
from ui.widgets.fields import number_field, row_list, row_prefixes, select_field, text_field
from ui.widgets.text import hint, term
from ui.words.wording import capital, isolated

SIGNS = ((PENALTY, "Penalty"), (BONUS, "Bonus"))
# No skill has a name with a space in front, since names are trimmed.
ANOTHER = " another"
KINDS = {
    "grit": "Lose grit",
    "hits": "Lose hits",
    "wits": "Lose wits",
    "total": "Lose total",
    "allies": "Lose allies",
    "resource": "Lose a resource",
    "opponents": "Add opponents",
    "line": "A line of text",
}
PLAIN: dict[str, type[Consequence]] = {"total": LoseTotal, "allies": LoseAllies}
# Kinds that need some words: the class, the attribute that holds them, and the field's title.
WORDED: dict[str, tuple[type[LoseResource | AddOpponents | Line], str, str]] = {
    "resource": (LoseResource, "name", "Resource"),
    "opponents": (AddOpponents, "group", "Group they join"),
    "line": (Line, "text", "What happens"),
}
DRAINS = ("allies", "resource")
WHEN_EMPTY = (
    (WhenEmpty.YIELD, "They yield"),
    (WhenEmpty.END, "The scene ends"),
    (WhenEmpty.TAKEOVER, "Another cost takes over"),
)


def known_skills(roster: Roster) -> list[str]:
    """The game's nine, then the table's own."""
    own = {s.name.casefold(): s.name for character in roster.characters for s in character.sheet.skills}
    return [
        *ATTRIBUTE_OF_SKILL,
        *(name for key, name in sorted(own.items()) if key not in ATTRIBUTE_OF_SKILL),
    ]


def _skill_field(page: Page, name: str, title: str, skill: str, none: str = "") -> Node:
    skills = dict.fromkeys([*known_skills(page.view.roster), *filter(None, [skill])])
    options = [*([("", none)] if none else []), *((s, capital(s)) for s in skills), (ANOTHER, "Another…")]
    field = select_field(page.form, name, title, options, skill)
    if page.form.raw(name) != ANOTHER:
        return field
    return [field, text_field(page.form, f"{name}-name", "Skill’s name", data_live=True)]


def _read_skill(form: Form, name: str) -> str:
    if form.raw(name) != ANOTHER:
        return form.raw(name)
    named(skill := form.text(f"{name}-name"), "The skill", f"{name}-name")
    return skill


def modifier_rows(page: Page, name: str, modifiers: Sequence[Modifier], any_skill: bool = True) -> Node:
    """Without `any_skill` the rows belong to one skill, and do not ask for it."""
    form = page.form

    def row(at: str, modifier: Modifier) -> Node:
        asked = any_skill or modifier.skill
        return [
            select_field(form, at + "sign", "Gives a", SIGNS, modifier.sign),
            text_field(form, at + "reason", "Because of", modifier.reason, data_live=True),
            _skill_field(page, at + "skill", "On", modifier.skill, "Every check") if asked else None,
        ]

    return row_list(form, name, "bonus or penalty", modifiers, Modifier(""), row)


def read_modifiers(form: Form, name: str) -> tuple[Modifier, ...]:
    modifiers = []
    for at in row_prefixes(form, name):
        if not (reason := form.text(at + "reason")):
            raise Refusal("Say what causes it, such as “darkness”, or remove it.", at + "reason")
        modifiers.append(Modifier(reason, int(form.raw(at + "sign")), _read_skill(form, at + "skill")))
    return tuple(modifiers)


def approach_rows(page: Page, name: str, approaches: Sequence[Approach]) -> Node:
    def row(at: str, approach: Approach) -> Node:
        return [
            _skill_field(page, at + "skill", "Skill", approach.skill),
            modifier_rows(page, at + "modifiers", approach.modifiers, any_skill=False),
        ]

    return row_list(page.form, name, "approach", approaches, Approach("agility"), row)


def read_approaches(form: Form, name: str) -> tuple[Approach, ...]:
    return tuple(
        Approach(_read_skill(form, at + "skill"), read_modifiers(form, at + "modifiers"))
        for at in row_prefixes(form, name)
    )


def consequence_rows(page: Page, name: str, consequences: Sequence[Consequence]) -> Node:
    blank: Consequence = LoseTrack()
    return row_list(page.form, name, "consequence", consequences, blank, partial(_consequence, page))


def read_consequences(form: Form, name: str) -> tuple[Consequence, ...]:
    return tuple(_read_consequence(form, at) for at in row_prefixes(form, name))


def _kind_of(consequence: Consequence) -> str:
    if isinstance(consequence, LoseTrack):
        return consequence.track
    classes = {**PLAIN, **{kind: worded[0] for kind, worded in WORDED.items()}}
    return next(kind for kind, found in classes.items() if isinstance(consequence, found))


def _consequence(page: Page, at: str, consequence: Consequence, title: str = "On a failure") -> Node:
    form = page.form
    fields: list[Node] = [select_field(form, at + "kind", title, KINDS.items(), _kind_of(consequence))]
    kind = form.raw(at + "kind")
    if kind in WORDED:
        _, attribute, label = WORDED[kind]
        words = getattr(consequence, attribute, "")
        fields.append(text_field(form, at + attribute, label, words, data_live=True))
    amount = number_field(form, at + "amount", "Amount", consequence.amount, data_live=True)
    per = number_field(form, at + "per", "For every", consequence.per, data_live=True)
    fields.append(div(".rate")[amount, per, hint(["of failure ", term("margin")])])
    if kind in DRAINS:
        drain = consequence if isinstance(consequence, Drain) else LoseAllies()
        after = select_field(form, at + "empty", "When none is left", WHEN_EMPTY, drain.when_empty)
        taken_over = form.raw(at + "empty") == WhenEmpty.TAKEOVER
        then = taken_over and _consequence(page, at + "then.", drain.takeover or LoseTrack(), "From then on")
        fields += [div(".fields.takeover")[after, then], _unheld(page, at)]
    return fields


def _unheld(page: Page, at: str) -> Node:
    """Catches a misspelt resource. Any fields for the scene's own resources must have been drawn already."""
    form, roster = page.form, page.view.roster
    with suppress(Refusal):
        drain = _read_consequence(form, at)
        held = (*roster.shared, *roster.temporary, *(r for hero in roster.heroes for r in hero.resources))
        if isinstance(drain, Drain) and not any(map(drain.takes, held + read_resources(form, "resources"))):
            words = f"Neither the heroes nor the scene have any {isolated(drain.what)} yet."
            return p(".hint.unheld")[f"{words} As it stands, a hero’s first failure finds none left."]
    return None


def _read_consequence(form: Form, at: str) -> Consequence:
    kind = form.raw(at + "kind")
    amount, per = form.number(at + "amount", "The amount"), form.number(at + "per", "The margin")
    within(amount, 1, HIGHEST_AMOUNT, "The amount", at + "amount")
    within(per, 1, HIGHEST_SCORE, "The margin", at + "per")
    given: dict[str, Any] = {"amount": amount, "per": per}
    if kind in DRAINS:
        given["when_empty"] = form.choice(at + "empty", WhenEmpty)
        if given["when_empty"] is WhenEmpty.TAKEOVER:
            given["takeover"] = _read_consequence(form, at + "then.")
    if kind not in WORDED:
        return PLAIN[kind](**given) if kind in PLAIN else LoseTrack(Track(kind), **given)
    worded, attribute, _ = WORDED[kind]
    consequence = worded(form.text(at + attribute), **given)
    try:
        consequence.check()
    except Refusal as refusal:
        raise Refusal(refusal.message, at + attribute) from None
    return consequence
