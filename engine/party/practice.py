"""What a roll leaves on the sheet: an experience tick, a skill used, and a place among the recent."""

from collections.abc import Mapping
from dataclasses import replace

from engine.character import ATTRIBUTE_OF_SKILL, Attribute, Character
from engine.ids import AbilityId, CharacterId, find
from engine.lists import LONGEST_LIST
from engine.table.step import Step

_ON_EVERY_SHEET = (*ATTRIBUTE_OF_SKILL, *Attribute)


def record_roll(step: Step, who: CharacterId, ability: AbilityId, succeeded: bool, d100: bool) -> None:
    """Note a roll of either game on the roller's sheet. A tick tells a success, so a secret roll waits."""
    before = step.character(who)
    after = _after_roll(before, ability, succeeded, d100)
    if (after.recent, after.ticks, after.used) != (before.recent, before.ticks, before.used):
        step.put(after)


def _after_roll(character: Character, asked: AbilityId, succeeded: bool, d100: bool) -> Character:
    in_percent = not character.percent(asked)[1] if d100 else character.score(asked)[1]
    ability = character.ability(asked) if in_percent else None
    skill = None if ability else find(character.sheet.skills, character.ability_id(asked))
    line = ability or skill
    if line is None and asked.casefold() not in _ON_EVERY_SHEET:
        return character
    id = line.id if line else AbilityId(asked.casefold())
    ticks, used = character.ticks, character.used
    if character.is_hero and ability is None and id not in used:
        used = (*used, id)
    if character.is_hero and ability and succeeded and ability.score is None and id not in ticks:
        ticks = (*ticks, id)
    recent = tuple(dict.fromkeys((id, *character.recent)))[: LONGEST_LIST["recent"]]
    return replace(character, recent=recent, ticks=ticks, used=used)


def following_sheet(character: Character, new_ids: Mapping[AbilityId, AbilityId]) -> Character:
    """After an edit, ticks and the rest follow each line to its new id, and go with a line that has gone."""
    skills = {*_ON_EVERY_SHEET, *(skill.id for skill in character.sheet.skills)}
    abilities = {ability.id for ability in character.sheet.abilities}

    def kept(ids: tuple[AbilityId, ...], among: set[str] | set[AbilityId]) -> tuple[AbilityId, ...]:
        return tuple(dict.fromkeys(now for id in ids if (now := new_ids.get(id, id)) in among))

    return replace(
        character,
        ticks=kept(character.ticks, abilities),
        used=kept(character.used, skills),
        recent=kept(character.recent, skills | abilities),
    )
