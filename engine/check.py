"""Targets, modifiers and margins."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.ids import AbilityId
from engine.limits import named, short_enough
from engine.refusal import Refusal

BONUS = 1
PENALTY = -1
INTERFERENCE_FROM = 17
ANY_SKILL = AbilityId("")


def target(score: int, bonuses: int, penalties: int) -> int:
    """Bonuses and penalties cancel one for one, and what is left is worth 2 either way."""
    return score + 2 * ((bonuses > penalties) - (penalties > bonuses))


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty, on one skill or on every check."""

    reason: str
    sign: int = PENALTY
    skill: AbilityId = ANY_SKILL

    def applies_to(self, *skill: str) -> bool:
        """Whether it is for every check, or for a skill that goes by any of these ids and names."""
        return not self.skill or self.skill.casefold() in map(str.casefold, skill)


PRIVILEGE = Modifier("a privilege")


def validate_modifiers(modifiers: Iterable[Modifier], field: str = "modifiers") -> None:
    """Refuse one that has no reason, or is neither a bonus nor a penalty."""
    for modifier in modifiers:
        named(modifier.reason, "A bonus or penalty", field)
        short_enough(modifier.skill, "A skill", field)
        if modifier.sign not in (BONUS, PENALTY):
            raise Refusal(f"“{modifier.reason}” must be a bonus (1) or a penalty (-1).", field)


@dataclass(frozen=True)
class Aim:
    """A check before it is rolled, with the name of its skill. A `converted` score is from a percent."""

    skill: str
    score: int
    modifiers: tuple[Modifier, ...] = ()
    converted: bool = False

    @property
    def target(self) -> int:
        """The highest roll that succeeds."""
        bonuses = sum(modifier.sign == BONUS for modifier in self.modifiers)
        return target(self.score, bonuses, len(self.modifiers) - bonuses)

    @property
    def penalised(self) -> bool:
        """Whether penalties outnumber bonuses."""
        return self.target < self.score

    def modified(self, *modifiers: Modifier) -> "Aim":
        """With these modifiers as well."""
        return replace(self, modifiers=self.modifiers + modifiers)

    def with_privilege(self, privilege: Modifier = PRIVILEGE) -> "Aim":
        """With a penalty taken by choice. Refused if it is penalised already."""
        if self.penalised:
            raise Refusal("A privilege can be taken only while the check is not already penalised.")
        return self.modified(privilege)


@dataclass(frozen=True)
class Check:
    """An aim, and the 3d6 that were rolled against it."""

    aim: Aim
    dice: tuple[int, ...]

    @property
    def roll(self) -> int:
        """The dice added up."""
        return sum(self.dice)

    @property
    def margin(self) -> int:
        """Success margin, or failure margin counted as negative."""
        return self.aim.target - self.roll

    @property
    def succeeded(self) -> bool:
        """Whether the roll was at or under the target."""
        return self.margin >= 0

    @property
    def success_margin(self) -> int:
        """Target minus roll, or 0 for a failure."""
        return max(self.margin, 0)

    @property
    def failure_margin(self) -> int:
        """Roll minus target, or 0 for a success."""
        return max(-self.margin, 0)

    @property
    def interference(self) -> bool:
        """Whether it failed on 17 or 18."""
        return not self.succeeded and self.roll >= INTERFERENCE_FROM
