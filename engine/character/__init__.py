"""Heroes and opponents."""

from engine.character.ability import parse_ability, percent_of, score_of
from engine.character.condition import DOWN, PENALTY_MARKS, Cause, Character, Mark, State, Wound
from engine.character.sheet import (
    ATTRIBUTE_OF_SKILL,
    ATTRIBUTE_OF_TRACK,
    Ability,
    Attack,
    Attribute,
    Effect,
    Location,
    Plate,
    Range,
    Sheet,
    Skill,
    Spell,
    Talent,
    Weapon,
    control,
)
from engine.character.validity import validate_sheet, validate_state

__all__ = [
    "ATTRIBUTE_OF_SKILL",
    "ATTRIBUTE_OF_TRACK",
    "DOWN",
    "PENALTY_MARKS",
    "Ability",
    "Attack",
    "Attribute",
    "Cause",
    "Character",
    "Effect",
    "Location",
    "Mark",
    "Plate",
    "Range",
    "Sheet",
    "Skill",
    "Spell",
    "State",
    "Talent",
    "Weapon",
    "Wound",
    "control",
    "parse_ability",
    "percent_of",
    "score_of",
    "validate_sheet",
    "validate_state",
]
