"""What is written on a character sheet and stays put during play."""

from dataclasses import dataclass
from enum import StrEnum

from engine.check import ANY_SKILL, BONUS, Modifier
from engine.damage import USUAL_DAMAGE, DamageDice
from engine.ids import AbilityId
from engine.resource import ResourceKind, Track

USUAL_SCORE = 8
COMBAT, AGILITY = AbilityId("combat"), AbilityId("agility")


class Attribute(StrEnum):
    """Each has a track and three skills."""

    STRENGTH = "strength"
    SENSE = "sense"
    HEART = "heart"


ATTRIBUTE_OF_TRACK = dict(zip(Track, Attribute, strict=True))
ATTRIBUTE_OF_SKILL = {
    **dict.fromkeys(("combat", "agility", "wilderness"), Attribute.STRENGTH),
    **dict.fromkeys(("machinery", "subterfuge", "scholarship"), Attribute.SENSE),
    **dict.fromkeys(("rank", "communication", "appearance"), Attribute.HEART),
}


def control(attribute: int) -> int:
    """1 up to 9, 2 from 10, 3 from 13 and 4 from 16."""
    return min(max((attribute - 4) // 3, 1), 4)


class Range(StrEnum):
    """How far an attack carries. A close one has a penalty past 3 areas."""

    REACH = "reach"
    CLOSE = "close"
    SHORT = "short"


class Effect(StrEnum):
    """What one effect die can deal."""

    GRIT = "grit"
    HITS = "hits"
    WITS = "wits"
    BLEEDING = "bleeding"
    DOWN = "down"


class Location(StrEnum):
    """A part of the body that a lethal wound can land on."""

    RIGHT_LEG = "right leg"
    LEFT_LEG = "left leg"
    ABDOMEN = "abdomen"
    CHEST = "chest"
    RIGHT_ARM = "right arm"
    LEFT_ARM = "left arm"
    HEAD = "head"


@dataclass(frozen=True)
class Skill:
    """A 3d6 score. Its id starts as its name."""

    name: str
    score: int
    id: AbilityId = AbilityId("")

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.name)


@dataclass(frozen=True)
class Ability:
    """A rating in percent, listed under a `heading`. Its id starts as its name.

    A characteristic is one with a `score`: it rolls at five times that, unless it was written in percent.
    """

    name: str
    percent: int
    id: AbilityId = AbilityId("")
    heading: str = ""
    score: int | None = None

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.name)


@dataclass(frozen=True)
class Spell:
    """Casting it takes `cost` from points of the `source` kind."""

    name: str
    cost: int = 1
    source: ResourceKind = ResourceKind.MAGIC


@dataclass(frozen=True)
class Attack:
    """A `voice` attack is resisted, not dodged or parried."""

    name: str
    skill: AbilityId = COMBAT
    range: Range = Range.REACH
    dice: int = 3
    lesser: Effect = Effect.GRIT
    greater: Effect = Effect.HITS
    voice: bool = False


@dataclass(frozen=True)
class Weapon:
    """Wielded with an `ability`. Its `damage` is the default for a wound that it deals."""

    name: str
    ability: AbilityId = AbilityId("")
    damage: DamageDice = USUAL_DAMAGE


@dataclass(frozen=True)
class Talent:
    """Always on when `uses` is None; otherwise `uses` is how many are left."""

    name: str
    skill: AbilityId = ANY_SKILL
    sign: int = BONUS
    uses: int | None = None

    @property
    def modifier(self) -> Modifier:
        """What it does to a check."""
        return Modifier(self.name, self.sign, self.skill)


@dataclass(frozen=True)
class Plate:
    """Armour on one location, against lethal wounds."""

    location: Location
    points: int


@dataclass(frozen=True)
class Sheet:
    """A maximum left as None follows its attribute. `armour` comes off the hits of each attack.

    `healing` is the weekly rate, if not the usual one. Only the referee reads `private_notes`.
    """

    name: str
    strength: int = USUAL_SCORE
    sense: int = USUAL_SCORE
    heart: int = USUAL_SCORE
    max_hits: int | None = None
    max_wits: int | None = None
    max_grit: int | None = None
    skills: tuple[Skill, ...] = ()
    abilities: tuple[Ability, ...] = ()
    spells: tuple[Spell, ...] = ()
    attacks: tuple[Attack, ...] = ()
    talents: tuple[Talent, ...] = ()
    armour: int = 0
    plates: tuple[Plate, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    gear: str = ""
    healing: int | None = None
    notes: str = ""
    private_notes: str = ""

    def attribute(self, attribute: Attribute) -> int:
        """The score in one attribute."""
        score: int = getattr(self, attribute)
        return score

    def maximum(self, track: Track) -> int:
        """The most on a track: as edited, or else its attribute."""
        edited: int | None = getattr(self, f"max_{track}")
        return self.attribute(ATTRIBUTE_OF_TRACK[track]) if edited is None else edited

    @property
    def every_attack(self) -> tuple[Attack, ...]:
        """The sheet's own attacks, then the two that everyone has unless the sheet rewrites them."""
        slam = Attack("slam", dice=2 + control(self.strength))
        voice = Attack(
            "voice",
            AbilityId("communication"),
            Range.SHORT,
            1 + control(self.sense),
            Effect.GRIT,
            Effect.WITS,
            True,
        )
        own = {attack.name.casefold() for attack in self.attacks}
        return (*self.attacks, *(attack for attack in (slam, voice) if attack.name not in own))
