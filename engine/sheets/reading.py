"""What every reader gives: a character as a list of lines, each of which can be corrected."""

from enum import StrEnum
from typing import NamedTuple


class Part(StrEnum):
    """What a line of a sheet is. Each comment shows a label and a value."""

    NAME = "name"  # Name, Okko
    COUNT = "number in the group"  # Number, 4
    CHARACTERISTIC = "characteristic"  # STR, 14; or STR, 70%
    ATTRIBUTE = "attribute"  # Heart, 12
    TRACK = "hits, wits or grit"  # Hits, 13
    ARMOUR = "armour"  # Armour, 2; or Head, 5
    HEALING = "healing rate"  # Healing rate, 3
    ABILITY = "ability"  # Scan, 60%
    SKILL = "3d6 skill"  # Agility, 12
    WEAPON = "weapon"  # Dagger, 1D4+2
    SPELL = "spell"  # Heal, 2
    RUNE_SPELL = "rune spell"  # Shield, 1
    RESOURCE = "resource"  # Lunars, 40; or Magic points, 9/12; or Magic points, 12 (9 left)
    ATTACK = "3d6 attack"  # Bow, combat, short range, 4 dice, grit or hits
    TALENT = "talent"  # Sure-footed, agility; or Limp, penalty on agility, 2 uses
    GEAR = "gear"  # Gear, rope and a lantern
    NOTE = "note"  # Homeland, Sartar
    NOT_UNDERSTOOD = "not understood"  # No label, and the text as it stood


class Line(NamedTuple):
    """`label` and `value` are as someone would type them. `guess` says why the reader is not sure.

    `under` is an ability's heading, or the ability that wields a weapon. `source` is the text that was read.
    """

    part: Part
    label: str
    value: str
    under: str = ""
    guess: str = ""
    source: str = ""


Reading = tuple[Line, ...]
