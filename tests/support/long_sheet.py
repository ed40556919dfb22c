"""A sheet of a real size: 7 characteristics, 60 abilities, 4 weapons, 6 spells, 4 resources."""

from engine.character import Ability, Location, Plate, Sheet, Spell, Weapon
from engine.damage import parse_damage
from engine.resource import Resource, ResourceKind
from engine.table.roster import Hero

SCORES = {"STR": 14, "CON": 13, "SIZ": 15, "DEX": 16, "INT": 12, "POW": 17, "CHA": 11}
HEADINGS = {
    "Runes": "Air, Earth, Moon, Movement, Death, Truth",
    "Passions": "Honor, Love (Family), Loyalty (Black Spear Clan), Hate (Lunar Empire), Devotion (Orlanth)",
    "Agility": "Boat, Climb, Dodge, Drive, Jump, Ride (Bison), Swim",
    "Communication": "Bargain, Charm, Dance, Fast Talk, Intimidate, Intrigue, Orate, Sing, Speak Heortling",
    "Knowledge": "Animal Lore, Battle, Cult Lore (Orlanth), Customs, Evaluate, Farm, First Aid, Herd, "
    "Homeland Lore, Manage Household, Plant Lore, Survival",
    "Magic": "Meditate, Spirit Combat, Worship (Orlanth)",
    "Manipulation": "Conceal, Craft (Bronze), Devise, Play Instrument, Sleight",
    "Perception": "Insight, Listen, Scan, Search, Track",
    "Stealth": "Hide, Move Quietly",
    "Combat": "Broadsword, Lance, Composite Bow, Dagger, Medium Shield, Grapple",
}
LINES = [(name, heading) for heading, names in HEADINGS.items() for name in names.split(", ")]
WEAPONS = {"Broadsword": "1d8+1+1d4", "Lance": "1d10+1+3d6", "Composite Bow": "1d8+1", "Dagger": "1d4+2"}
MAGIC = {"Bladesharp": 2, "Demoralize": 2, "Heal": 2, "Mobility": 1}

KALLYR = Hero(
    Sheet(
        "Kallyr of the Ford",
        max_hits=15,
        abilities=(
            *(Ability(name, 5 * score, score=score) for name, score in SCORES.items()),
            *(Ability(name, 15 + at * 37 % 95, heading=heading) for at, (name, heading) in enumerate(LINES)),
        ),
        spells=(
            *(Spell(name, cost) for name, cost in MAGIC.items()),
            *(Spell(name, 1, ResourceKind.RUNE) for name in ("Lightning", "Summon Air Elemental")),
        ),
        plates=(Plate(Location.HEAD, 5), Plate(Location.CHEST, 4)),
        weapons=tuple(Weapon(name, name, parse_damage(dice)) for name, dice in WEAPONS.items()),
        gear="Riding bison, bronze helm, 20 arrows, rope, a silver torc",
        healing=3,
        notes="Owes the ferryman a favour.\nSworn to find her brother before Sacred Time.",
        private_notes="Her brother serves the Empire.",
    ),
    (
        Resource("magic points", 17, 17, ResourceKind.MAGIC, "Meditate"),
        Resource("rune points", 3, 3, ResourceKind.RUNE, "Worship (Orlanth)"),
        Resource("lunars", 1250, weekly=15),
        Resource("rations", 12, daily=-1),
    ),
)
