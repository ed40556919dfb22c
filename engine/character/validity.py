"""What a sheet or a state may hold."""

from engine.character.ability import HIGHEST_ABILITY
from engine.character.condition import State
from engine.character.sheet import Attribute, Sheet
from engine.check import BONUS, PENALTY, validate_modifiers
from engine.damage import validate_damage
from engine.limits import HIGHEST_POINTS, HIGHEST_SCORE, distinct, named, short_enough, within
from engine.refusal import Refusal
from engine.resource import ResourceKind, Track

MOST_EFFECT_DICE = 20


def validate_sheet(sheet: Sheet) -> None:
    """Refuse a number out of range, a blank name, or two lines alike."""
    named(sheet.name, "A character")
    for attribute in Attribute:
        within(sheet.attribute(attribute), 1, HIGHEST_SCORE, attribute.capitalize(), attribute)
    for track in Track:
        within(sheet.maximum(track), 1, HIGHEST_POINTS, f"Maximum {track}", f"max_{track}")
    within(sheet.armour, 0, HIGHEST_SCORE, "Armour", "armour")
    within(sheet.healing or 0, 0, HIGHEST_SCORE, "The healing rate", "healing")
    short_enough(sheet.gear, "The gear", "gear")
    short_enough(sheet.notes, "The notes", "notes")
    short_enough(sheet.private_notes, "The private notes", "private_notes")
    for plate in sheet.plates:
        within(plate.points, 0, HIGHEST_SCORE, f"Armour on the {plate.location}", "plates")
    distinct((plate.location for plate in sheet.plates), "armoured locations", "plates")
    for skill in sheet.skills:
        named(skill.name, "A skill", "skills")
        within(skill.score, 1, HIGHEST_SCORE, f"The score in {skill.name}", "skills")
    for ability in sheet.abilities:
        named(ability.name, "An ability", "abilities")
        within(ability.percent, 0, HIGHEST_ABILITY, f"The percent in {ability.name}", "abilities")
        short_enough(ability.heading, "A heading", "abilities")
        within(ability.score or 0, 0, HIGHEST_ABILITY, f"The score in {ability.name}", "abilities")
    for weapon in sheet.weapons:
        named(weapon.name, "A weapon", "weapons")
        short_enough(weapon.ability, f"The ability for {weapon.name}", "weapons")
        validate_damage(weapon.damage)
    for spell in sheet.spells:
        named(spell.name, "A spell", "spells")
        within(spell.cost, 0, HIGHEST_POINTS, f"The cost of {spell.name}", "spells")
        if spell.source not in (ResourceKind.MAGIC, ResourceKind.RUNE):
            raise Refusal(f"{spell.name} must be paid for in magic or rune points.", "spells")
    for attack in sheet.attacks:
        named(attack.name, "An attack", "attacks")
        named(attack.skill, f"The skill for {attack.name}", "attacks")
        within(attack.dice, 1, MOST_EFFECT_DICE, f"The effect dice of {attack.name}", "attacks")
    for talent in sheet.talents:
        named(talent.name, "A talent", "talents")
        validate_modifiers([talent.modifier], "talents")
        within(talent.uses or 0, 0, HIGHEST_SCORE, f"The uses of {talent.name}", "talents")
    for field in ("skills", "abilities", "spells", "attacks", "talents", "weapons"):
        distinct((line.name for line in getattr(sheet, field)), field, field)
    distinct((skill.id for skill in sheet.skills), "skills", "skills")
    distinct((ability.id for ability in sheet.abilities), "abilities", "abilities")


def validate_state(state: State) -> None:
    """Refuse one with no name, or a sign or length out of range."""
    named(state.name, "A state", "state")
    short_enough(state.skill, "A skill", "skill")
    within(state.sign, PENALTY, BONUS, "A state's bonus or penalty", "sign")
    if state.rounds is not None:
        within(state.rounds, 1, HIGHEST_SCORE, "The length in rounds", "rounds")
