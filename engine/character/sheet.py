"""What is written on a character sheet and stays put during play."""

from dataclasses import dataclass
from enum import StrEnum

from engine.check import ANY_SKILL, BONUS, Modifier
from engine.ids import AbilityId
from engine.resource import ResourceKind, Track

USUAL_SCORE = 8
COMBAT, AGILITY = AbilityId("combat"), AbilityId("agility")


class Attribute(StrEnum):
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
    return min(max((attribute - 4) // 3, 1), 4)


class Range(StrEnum):
    REACH = "reach"
    CLOSE = "close"
    SHORT = "short"


class Effect(StrEnum):
    GRIT = "grit"
    HITS = "hits"
    WITS = "wits"
    BLEEDING = "bleeding"
    DOWN = "down"


class Location(StrEnum):
    RIGHT_LEG = "right leg"
    LEFT_LEG = "left leg"
    ABDOMEN = "abdomen"
    CHEST = "chest"
    RIGHT_ARM = "right arm"
    LEFT_ARM = "left arm"
    HEAD = "head"


@dataclass(frozen=True)
class Skill:
    name: str
    score: int
    id: AbilityId = AbilityId("")

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.name)


@dataclass(frozen=True)
class Ability:
    name: str
    percent: int
    id: AbilityId = AbilityId("")

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.name)


@dataclass(frozen=True)
class Spell:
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
class Talent:
    """Always on when `uses` is None; otherwise `uses` is how many are left."""

    name: str
    skill: AbilityId = ANY_SKILL
    sign: int = BONUS
    uses: int | None = None

    @property
    def modifier(self) -> Modifier:
        return Modifier(self.name, self.sign, self.skill)


@dataclass(frozen=True)
class Plate:
    """Armour on one location, against lethal wounds."""

    location: Location
    points: int


@dataclass(frozen=True)
class Sheet:
    """A maximum left as None follows its attribute. `armour` comes off the hits of each attack."""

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

    def attribute(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return score

    def maximum(self, track: Track) -> int:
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
