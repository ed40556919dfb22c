"""What the skills that a scene refers to are called now."""

from collections.abc import Iterator
from dataclasses import replace

from engine.character import ATTRIBUTE_OF_SKILL, Ability, Skill
from engine.check import Modifier
from engine.ids import AbilityId, called, find, first_name
from engine.table.roster import Roster
from ui.words.wording import modifier_words


def _lines(roster: Roster) -> Iterator[Skill | Ability]:
    for character in sorted(roster.characters, key=lambda character: not character.is_hero):
        yield from character.sheet.skills
        yield from character.sheet.abilities


def skill_name(roster: Roster, skill: AbilityId) -> str:
    """Its name on the first sheet that has it, heroes before opponents."""
    line = find(_lines(roster), skill) if skill and skill not in ATTRIBUTE_OF_SKILL else None
    return line.name if line and line.name.casefold() != skill.casefold() else first_name(skill)


def skill_called(roster: Roster, name: str) -> AbilityId:
    """The id for a name that someone has typed."""
    line = called(_lines(roster), name)
    return line.id if line and line.id.casefold() != name.casefold() else AbilityId(name)


def modifier_now(roster: Roster, modifier: Modifier) -> str:
    """As in "penalty on agility: scree", with the skill's present name."""
    return modifier_words(replace(modifier, skill=AbilityId(skill_name(roster, modifier.skill))))
