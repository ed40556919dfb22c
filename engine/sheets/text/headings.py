"""The headings that sheets put over their lists, and the words that head a table's columns."""

from enum import Enum, auto
from typing import NamedTuple

from engine.sheets.reading import Part
from engine.sheets.vocabulary import key_of, meaning_of


def words(text: str) -> frozenset[str]:
    """A set of the words in a text."""
    return frozenset(text.split())


class Section(NamedTuple):
    """What a heading says of the lines under it. With no `part`, it only ends the section before."""

    part: Part | None = None
    heading: str = ""


_CATEGORIES = words(
    """agility communication knowledge magic manipulation perception stealth combat mental physical social
    passions passion runes elementalrunes powerrunes formrunes elements forms runeaffinities languages
    language lores flaws flaw relationships virtues bonds combatstyle combatstyles resistances community
    fighting"""
)
_ABILITIES = words("skills skill abilities ability keywords keyword breakouts affinities runes rune rolls")
_PLAIN = words(
    """characteristics characteristic attributes attribute stats statistics derived derivedstats
    derivedattributes derivedcharacteristics secondaryattributes vitals basics details personaldetails
    identity resources points tracks info basicinfo other status scores pools"""
)
_LOCATIONS = words("hitlocations hitlocation locations location body")
_NOTES = words(
    """description background backstory history notes note personality traits tactics special powers quote
    specialpowers specialabilities chaoticfeatures chaosfeatures biography bio roleplayinghooks
    combatnotes"""
)
_LISTS = (Part.WEAPON, Part.ATTACK, Part.SPELL, Part.RUNE_SPELL, Part.TALENT, Part.GEAR)
COMMON_SKILLS = words(
    """dodge scan listen search spot spothidden hide sneak stealth movequietly climb jump swim ride riding
    track tracking brawl fighting firearms grapple fist kick bite claw claws throw orate bargain charm
    fasttalk intimidate persuade insight firstaid battle sing dance evade athletics brawn endurance
    perception willpower unarmed influence deceit conceal devise sleight survival worship meditate
    spiritcombat evaluate libraryuse psychology occult creditrating sword broadsword shortsword spear dagger
    knife axe bow shield mace club sling javelin honor honour loyalty love hate devotion reputation lore
    speak craft drive boat herd farm parry"""
)


def section_of(label: str) -> Section | None:
    """The section that a label opens, if it is a known heading."""
    name = label.partition("(")[0].strip()
    key, parts = key_of(name), name.replace("&", " and ").replace("/", " and ").split()
    meaning = meaning_of(name)
    if meaning and meaning.part in _LISTS:
        return Section(meaning.part)
    if key in _CATEGORIES:
        return Section(Part.ABILITY, _titled(name))
    if key in _PLAIN:
        return Section()
    if key in _LOCATIONS:
        return Section(Part.TRACK)
    if key in _NOTES:
        return Section(Part.NOTE)
    if not 0 < len(parts) <= 4:
        return None
    if len(parts) > 2 and parts[1].lower() == "and":
        return section_of(parts[0]) if section_of(parts[-1]) or meaning_of(parts[-1]) else None
    last = key_of(parts[-1])
    if last in _ABILITIES and last != "rune":
        return Section(
            Part.ABILITY,
            _titled(" ".join(parts[:-1] if last == "skills" else parts[: -(len(parts) < 2) or None])),
        )
    if last in ("spells", "weapons", "attacks", "equipment", "gear", "items") and len(parts) > 1:
        return section_of(" ".join(parts[1:])) or section_of(last)
    return None


def is_common_skill(label: str) -> bool:
    """Whether the d100 games have a skill, a weapon or a passion of this name."""
    name = label.partition("(")[0].split()
    return bool(name) and not COMMON_SKILLS.isdisjoint(map(key_of, ("".join(name), name[0], name[-1])))


def _titled(heading: str) -> str:
    return heading.capitalize() if heading.isupper() or heading.islower() else heading


class Column(Enum):
    """What a column of a table holds."""

    NAME = auto()
    CHANCE = auto()
    TOTAL = auto()
    DAMAGE = auto()
    COST = auto()
    ARMOUR = auto()
    HITS = auto()
    ARMOUR_AND_HITS = auto()
    HITS_AND_ARMOUR = auto()
    ROLL = auto()
    OTHER = auto()


_COLUMNS = {
    key: column
    for column, keys in {
        Column.NAME: "weapon weapons name spell spells location locations hitlocation ability characteristic "
        "characteristics attributes attribute stat rune passion item language",
        Column.CHANCE: "% skill attack atk att attk chance rating value score percent level regular reg "
        "tohit hit a ap% attpar atkpar attackparry",
        Column.TOTAL: "total final current full",
        Column.DAMAGE: "damage dmg dam",
        Column.COST: "cost points pts mp rp",
        Column.ARMOUR: "armor armour ap",
        Column.HITS: "hp hits hitpoints",
        Column.ARMOUR_AND_HITS: "aphp armorhp armourhp armorhits armourhits",
        Column.HITS_AND_ARMOUR: "hpap hparmor hparmour",
        Column.ROLL: "d20 1d20 roll melee missile",
        Column.OTHER: "sr range rate parry par parr p enc size force sizeforce reach type notes special "
        "effects traits base bonus mod modifier exp experience half fifth hard extreme ammo malf "
        "attacks uses duration effect load hands category average avg rolls wounds",
    }.items()
    for key in keys.split()
}


def column_of(word: str) -> Column | None:
    """What a column with this word over it holds."""
    key = key_of(word.partition("(")[0] or word)
    return _COLUMNS.get(f"{key}%" if "%" in word and key in ("", "ap") else key)
