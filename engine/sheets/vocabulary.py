"""What the labels on a sheet mean, whatever their case, spacing or accents."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from engine.character import ATTRIBUTE_OF_SKILL, Location
from engine.resource import ResourceKind
from engine.sheets.reading import Part


class Meaning(NamedTuple):
    """The part of a sheet that a label stands for, and what it is usually called."""

    part: Part
    label: str = ""


@lru_cache(maxsize=1024)
def key_of(label: str) -> str:
    """The letters and digits alone, in lower case and with no accents."""
    if label.isascii() and label.isalnum():
        return label.lower()
    folded = label.casefold() if label.isascii() else unicodedata.normalize("NFKD", label.casefold())
    return "".join(filter(str.isalnum, folded))


CHARACTERISTICS = {
    "STR": "strength",
    "CON": "constitution",
    "SIZ": "size",
    "DEX": "dexterity",
    "INT": "intelligence",
    "POW": "power",
    "CHA": "charisma",
    "APP": "appearance",
    "EDU": "education",
}
LOCATIONS = {
    Location.RIGHT_LEG: "rightleg rleg rtleg legr legright",
    Location.LEFT_LEG: "leftleg lleg ltleg legl legleft",
    Location.ABDOMEN: "abdomen abdom abd belly",
    Location.CHEST: "chest",
    Location.RIGHT_ARM: "rightarm rarm rtarm armr armright",
    Location.LEFT_ARM: "leftarm larm ltarm arml armleft",
    Location.HEAD: "head",
}
MONEY = """
    silver gold copper bronze coin coins money cash lunars lunar clacks wheels bolgs guilders pennies
    shillings pounds dollars crowns sp gp cp silvers silverpieces goldpieces copperpieces silvercoins
"""
# Amounts that are at their most on a fresh sheet.
POINTS = {
    "Magic points": "magicpoints magicpoint magicpts mp mps mana maxmp maxmagicpoints currentmagicpoints",
    "Power points": "powerpoints powerpts pp",
    "Rune points": "runepoints runepoint runepts rp rps runepool devotionalpool",
    "Action points": "actionpoints actionpts",
    "Luck points": "luckpoints luckpts",
    "Fatigue points": "fatiguepoints fatigue fp",
}
_USUAL = {
    Part.NAME: {"Name": "name charactername character heroname hero pcname npcname adventurer investigator"},
    Part.COUNT: {"Number": "number count howmany numberappearing noappearing groupsize numberingroup qty"},
    Part.CHARACTERISTIC: {short: f"{short.lower()} {long}" for short, long in CHARACTERISTICS.items()},
    Part.ATTRIBUTE: {"Strength": "strength", "Sense": "sense", "Heart": "heart"},
    Part.TRACK: {
        "Hits": "hits hp hps hitpoints hitpoint hitpts maxhits maximumhits maxhp hpmax maxhitpoints "
        "maximumhitpoints totalhitpoints totalhp totalhits thp generalhitpoints health",
        "Wits": "wits maxwits maximumwits",
        "Grit": "grit maxgrit maximumgrit",
    },
    Part.ARMOUR: {
        "Armour": "armour armor armourpoints armorpoints ap armourvalue armorvalue av",
        **{location.capitalize(): keys for location, keys in LOCATIONS.items()},
    },
    Part.HEALING: {"Healing rate": "healingrate healrate"},
    Part.SKILL: {skill.capitalize(): skill for skill in ATTRIBUTE_OF_SKILL},
    Part.RESOURCE: {
        **POINTS,
        "Sanity": "sanity san sanitypoints",
        "": f"""{MONEY} luck heropoints storypoints fatepoints followers allies retainers arrows bolts bullets
            food rations torches cattle cows goats sheep supplies""",
    },
    Part.WEAPON: {"Weapons": "weapons weapon meleeweapons missileweapons rangedweapons melee missile ranged"},
    Part.ATTACK: {"Attacks": "attacks attack"},
    Part.SPELL: {
        "Spells": "spells spell spellsknown knownspells spiritmagic spiritspells spiritmagicspells "
        "battlemagic folkmagic commonmagic sorcery sorceryspells"
    },
    Part.RUNE_SPELL: {
        "Rune spells": "runespells runespell runemagic specialrunemagic specialrunespells "
        "commonrunemagic commonrunespells runemagicspells divinemagic divinespells miracles"
    },
    Part.TALENT: {"Talents": "talents talent"},
    Part.GEAR: {
        "Gear": "gear equipment possessions inventory items belongings kit carrying carries treasure "
        "treasures magicitems loot goods gearpossessions"
    },
    Part.NOTE: {
        "": """
            age height weight move movement mov movementrate moverate speed pace player playername species
            race gender sex pronouns occupation profession career class culture homeland tribe clan cult cults
            religion born birthplace birthyear yearofbirth residence family description background history
            notes note quote concept title role level id no row index ransom income standardofliving sol
            damagebonus bonus db damagemodifier damagemod dmgbonus dmgmod dm build initiative
            initiativebonus init
            strikerank sr dexsr sizsr basesr dexstrikerank sizstrikerank spiritcombatdamage enc maxenc
            encumbrance experiencemodifier experiencebonus xp experience sanityloss sanloss attacksperround
            majorwound majorwoundlevel handedness hair eyes personality traits tactics special page freeint
            spendinglevel assets armorclass armourclass
        """
    },
}
# Of two parts that share a label, the later wins: Strength and Appearance are first the 3d6 game's.
_MEANINGS = {
    key: Meaning(part, label)
    for part, labels in _USUAL.items()
    for label, keys in labels.items()
    for key in keys.split()
}
_SIDES = {
    "right",
    "left",
    "r",
    "l",
    "rh",
    "lh",
    "rf",
    "lf",
    "hind",
    "fore",
    "front",
    "rear",
    "middle",
    "both",
}
_BODY_PARTS = {
    *("leg", "legs", "arm", "arms", "foreleg", "hindleg", "wing", "wings", "tail", "body", "torso", "limbs"),
    *("forequarter", "forequarters", "hindquarter", "hindquarters", "quarter", "quarters", "thorax", "q"),
}
_KINDS = {
    "Magic points": ResourceKind.MAGIC,
    "Power points": ResourceKind.MAGIC,
    "Rune points": ResourceKind.RUNE,
}
_CHARACTERISTIC_OF = {key: short for short, long in CHARACTERISTICS.items() for key in (short.lower(), long)}


def meaning_of(label: str) -> Meaning | None:
    """What a label stands for, if it is a known one. The value has a say too: Movement 70% is an ability."""
    found = _MEANINGS.get(key := key_of(label)) or _MEANINGS.get(key.removeprefix("average"))
    return found and Meaning(found.part, found.label or label.strip())


def characteristic_of(label: str) -> str:
    """The three letters for a characteristic, written long or short; or else nothing."""
    return _CHARACTERISTIC_OF.get(key_of(label), "")


def location_called(label: str) -> Location | None:
    """The hit location that a label names."""
    found = meaning_of(label)
    is_location = found and found.part is Part.ARMOUR and found.label != "Armour"
    return Location(found.label.lower()) if found and is_location else None


def kind_of(label: str) -> ResourceKind:
    """The kind of a resource with this name, such as “Rune points (Orlanth)”."""
    name = label.partition("(")[0]
    if key_of(name) in ("followers", "allies", "retainers"):
        return ResourceKind.FOLLOWERS
    found = meaning_of(name)
    return _KINDS.get(found.label if found else "", ResourceKind.PLAIN)


def is_points(label: str) -> bool:
    """Whether this resource is at its most on a fresh sheet, as magic points are and coin is not."""
    found = meaning_of(label.partition("(")[0])
    return found is not None and found.label in POINTS


def is_body_part(label: str) -> bool:
    """Whether a label names a hit location, of a person or of a beast."""
    parts = label.partition("(")[0].replace(".", " ").split()
    if not 0 < len(parts) < 4:
        return False
    sides = all(key_of(part) in _SIDES for part in parts[:-1])
    return location_called(label) is not None or (sides and key_of(parts[-1]) in _BODY_PARTS)
