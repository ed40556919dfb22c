"""Wounds in play: rolling one, healing a location, and correcting it."""

from dataclasses import dataclass, replace

from engine.character import Location
from engine.damage import DamageDice, validate_damage
from engine.dice import Call, Die, Purpose
from engine.ids import CharacterId
from engine.limits import HIGHEST_AMOUNT, short_enough, within
from engine.party import facts
from engine.party.harm import change
from engine.party.upkeep_facts import WeaponUsed
from engine.refusal import Refusal
from engine.table.command import Correction, PartyTask
from engine.table.step import Step
from engine.wounds import (
    LIMBS,
    after_healing,
    after_wound,
    armour_at,
    injury_at,
    location_of,
    with_vital_harm,
    with_wound,
    wound_at,
)


def roll_wound(step: Step, who: CharacterId, damage: DamageDice) -> None:
    """Roll the damage dice and then a d20 for the location, all in one throw."""
    sides = (*damage.sides, 20)
    faces = step.roll(Call(who, Purpose.WOUND), sides, f"a wound ({damage}, then a d20 for where it lands)")
    rolled, location = damage.total(faces[:-1]), location_of(faces[-1])
    before = step.character(who)
    after = after_wound(before, rolled, faces[-1])
    step.note(
        facts.Wound(
            who=before.label,
            damage=str(damage),
            rolled=rolled,
            location=location,
            armour=armour_at(before.sheet, location),
            taken=wound_at(after, location).damage - wound_at(before, location).damage,
            injury=injury_at(after, location),
            left=after.hits,
        ),
        dice=[Die(die, face) for die, face in zip(sides, faces, strict=True)],
    )
    change(step, after)


@dataclass(frozen=True)
class DealWound(Correction, PartyTask, tag="party.DealWound"):
    """A wound that buys nothing: from a fall, say, or dealt `by` someone with the `weapon` of that name."""

    who: CharacterId
    damage: DamageDice
    by: CharacterId | None = None
    weapon: str = ""

    def play(self, step: Step) -> None:
        validate_damage(self.damage)
        short_enough(self.weapon, "The weapon", "weapon")
        if self.by is not None and self.by in step.table.roster:
            step.note(WeaponUsed(who=step.label(self.by), weapon=self.weapon, target=step.label(self.who)))
        roll_wound(step, self.who, self.damage)


@dataclass(frozen=True)
class HealWound(Correction):
    """Restore a location and hits together."""

    who: CharacterId
    location: Location
    amount: int

    def play(self, step: Step) -> None:
        within(self.amount, 1, HIGHEST_AMOUNT, "The healing", "amount")
        before = step.character(self.who)
        damage = wound_at(before, self.location).damage
        if not damage:
            raise Refusal(f"{before.label}’s {self.location} has no damage to heal.", "amount")
        after = after_healing(before, self.location, self.amount)
        healed = min(self.amount, damage)
        step.note(facts.WoundHealed(who=before.label, location=self.location, amount=healed, left=after.hits))
        change(step, after)


@dataclass(frozen=True)
class SetWound(Correction):
    """Write down a location's damage, and leave hits as they are."""

    who: CharacterId
    location: Location
    damage: int
    maimed: bool = False

    def play(self, step: Step) -> None:
        within(self.damage, 0, HIGHEST_AMOUNT, "The damage", "taken")
        if self.maimed and self.location not in LIMBS:
            raise Refusal("Only a limb can be maimed.", "maimed")
        before = step.character(self.who)
        old = wound_at(before, self.location)
        after = with_wound(before, replace(old, damage=self.damage, maimed=self.maimed))
        step.note(
            facts.WoundSet(who=before.label, location=self.location, damage=self.damage, maimed=self.maimed)
        )
        change(step, with_vital_harm(after, self.location) if self.damage > old.damage else after)
