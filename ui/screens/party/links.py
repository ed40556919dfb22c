"""Fields that name a skill or an ability. They show its present name, and read back its id.

`owners` are those whose sheets a link may point into: one character, or everyone who shares a resource.
"""

from collections.abc import Sequence
from typing import Any

from htpy import Node

from engine.character import ATTRIBUTE_OF_SKILL, Character, Sheet
from engine.ids import AbilityId, CharacterId, OwnerId, called, first_name
from engine.resource import PARTY
from engine.table.roster import Roster
from ui.forms.abilities import ability_name_field, names_known
from ui.forms.form import Form

Owners = Sequence[Character]


def owners_of(roster: Roster, owner: OwnerId) -> Owners:
    """Whose abilities a holder's resources are used with."""
    if owner > PARTY:
        return (roster[CharacterId(owner)],)
    return roster.heroes if owner == PARTY else roster.characters


def owners_of_sheet(sheet: Sheet) -> Owners:
    """Someone to stand for a sheet that is still being written."""
    return (Character(CharacterId(PARTY), sheet, 0, 0, 0),)


def link_name(owners: Owners, link: AbilityId) -> str:
    """What it is called now. It keeps its first name while any of the owners still calls it that."""
    names = [owner.ability_name(link) for owner in owners if link and owner.is_rated_in(link)]
    return names[0] if names and first_name(link) not in names else first_name(link)


def link_field(form: Form, name: str, title: str, link: AbilityId, owners: Owners, **attrs: Any) -> Node:
    """A field in which a skill or ability is named."""
    form.show(f"{name}-id", link)
    return ability_name_field(form, name, title, link_name(owners, link), names_known(owners), **attrs)


def read_link(form: Form, name: str, owners: Owners) -> AbilityId:
    """The id that an untouched field came with, or else that of the line with the typed name."""
    typed, kept = form.text(name), AbilityId(form.raw(f"{name}-id"))
    if name not in form.typed or typed == link_name(owners, kept):
        return kept
    for owner in owners:
        if called(owner.sheet.skills, typed) or called(owner.sheet.abilities, typed):
            return owner.ability_called(typed)
    return kept if typed == form.shown.get(name) else AbilityId(typed)


def link_options(owners: Owners, with_skills: bool) -> dict[AbilityId, str]:
    """The owners' abilities, and perhaps their skills, for a picker."""
    ids = [id for owner in owners for id in owner.recent]
    ids += [ability.id for owner in owners for ability in owner.sheet.abilities]
    if with_skills:
        ids += [skill.id for owner in owners for skill in owner.sheet.skills]
        ids += map(AbilityId, ATTRIBUTE_OF_SKILL)
    by_name: dict[str, tuple[AbilityId, str]] = {}
    for id in dict.fromkeys(ids):
        name = link_name(owners, id)
        by_name.setdefault(name.casefold(), (id, name))
    return dict(by_name.values())
