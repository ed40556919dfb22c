"""Bonuses and penalties as rows of fields, and the choice of a skill."""

from collections.abc import Sequence

from htpy import Node

from engine.character import ATTRIBUTE_OF_SKILL, Skill
from engine.check import BONUS, PENALTY, Modifier
from engine.ids import AbilityId
from engine.limits import named
from engine.refusal import Refusal
from engine.table.roster import Roster
from ui.forms.abilities import picker
from ui.forms.fields import row_list, row_prefixes, select_field, text_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.preparing.typed_names import keep_id, typed_id
from ui.words.skills import skill_called, skill_name
from ui.words.wording import capital

SIGNS = ((PENALTY, "Penalty"), (BONUS, "Bonus"))
# No skill has a name with a space in front, since names are trimmed.
ANOTHER = " another"


def known_skills(roster: Roster) -> dict[AbilityId, str]:
    """The game's nine, then the table's own, each with its present name."""
    own: dict[str, Skill] = {}
    for character in sorted(roster.characters, key=lambda character: not character.is_hero):
        for skill in character.sheet.skills:
            if skill.id.casefold() not in ATTRIBUTE_OF_SKILL:
                own.setdefault(skill.id.casefold(), skill)
    in_order = sorted(own.values(), key=lambda skill: skill.name.casefold())
    return {AbilityId(name): name for name in ATTRIBUTE_OF_SKILL} | {s.id: s.name for s in in_order}


def skill_choice(page: Page, name: str, title: str, skill: AbilityId, none: str = "") -> Node:
    """A choice of the known skills, or another by name. `none` labels the choice of no skill."""
    form, roster = page.form, page.view.roster
    skills = known_skills(roster)
    if skill and skill not in skills:
        skills[skill] = skill_name(roster, skill)
    options = [(id, capital(called)) for id, called in skills.items()]
    field = picker(
        form,
        name,
        title,
        [*([("", none)] if none else []), *options, (ANOTHER, "Another…")],
        skill,
        compact=True,
    )
    if form.raw(name) != ANOTHER:
        return field
    typed = text_field(form, f"{name}-name", "Skill’s name", data_live=True)
    keep_id(form, f"{name}-name", skill_called(roster, form.raw(f"{name}-name").strip()))
    return [field, typed]


def read_skill(form: Form, name: str) -> AbilityId:
    """The skill that was chosen or named."""
    if form.raw(name) != ANOTHER:
        return form.ability(name)
    named(form.text(f"{name}-name"), "The skill", f"{name}-name")
    return AbilityId(typed_id(form, f"{name}-name"))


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
