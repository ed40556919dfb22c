"""Bonuses and penalties as rows of fields, and the choice of a skill."""

from collections.abc import Sequence

from htpy import Node

from engine.character import ATTRIBUTE_OF_SKILL
from engine.check import BONUS, PENALTY, Modifier
from engine.ids import AbilityId
from engine.limits import named
from engine.refusal import Refusal
from engine.table.roster import Roster
from ui.forms.fields import row_list, row_prefixes, select_field, text_field
from ui.forms.form import Form
from ui.page import Page
from ui.words.wording import capital

SIGNS = ((PENALTY, "Penalty"), (BONUS, "Bonus"))
# No skill has a name with a space in front, since names are trimmed.
ANOTHER = " another"


def known_skills(roster: Roster) -> list[str]:
    """The game's nine, then the table's own."""
    own = {s.name.casefold(): s.name for character in roster.characters for s in character.sheet.skills}
    return [
        *ATTRIBUTE_OF_SKILL,
        *(name for key, name in sorted(own.items()) if key not in ATTRIBUTE_OF_SKILL),
    ]


def skill_choice(page: Page, name: str, title: str, skill: str, none: str = "") -> Node:
    """A choice of the known skills, or another by name. `none` labels the choice of no skill."""
    skills = dict.fromkeys([*known_skills(page.view.roster), *filter(None, [skill])])
    options = [*([("", none)] if none else []), *((s, capital(s)) for s in skills), (ANOTHER, "Another…")]
    field = select_field(page.form, name, title, options, skill)
    if page.form.raw(name) != ANOTHER:
        return field
    return [field, text_field(page.form, f"{name}-name", "Skill’s name", data_live=True)]


def read_skill(form: Form, name: str) -> AbilityId:
    """The skill that was chosen or named."""
    if form.raw(name) != ANOTHER:
        return form.ability(name)
    named(skill := form.ability(f"{name}-name"), "The skill", f"{name}-name")
    return skill


def modifier_rows(page: Page, name: str, modifiers: Sequence[Modifier], any_skill: bool = True) -> Node:
    """Without `any_skill` the rows belong to one skill, and do not ask for it."""
    form = page.form

    def row(at: str, modifier: Modifier) -> Node:
        asked = any_skill or modifier.skill
        return [
            select_field(form, at + "sign", "Gives a", SIGNS, modifier.sign),
            text_field(form, at + "reason", "Because of", modifier.reason, data_live=True),
            skill_choice(page, at + "skill", "On", modifier.skill, "Every check") if asked else None,
        ]

    return row_list(form, name, "bonus or penalty", modifiers, Modifier(""), row)


def read_modifiers(form: Form, name: str) -> tuple[Modifier, ...]:
    """The bonuses and penalties as typed."""
    modifiers = []
    for at in row_prefixes(form, name):
        if not (reason := form.text(at + "reason")):
            raise Refusal("Say what causes it, such as “darkness”, or remove it.", at + "reason")
        modifiers.append(Modifier(reason, int(form.raw(at + "sign")), read_skill(form, at + "skill")))
    return tuple(modifiers)
