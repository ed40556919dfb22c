"""Which dice a wound taken in payment rolls."""

from typing import NamedTuple

from engine.character import Character, Weapon
from engine.damage import USUAL_DAMAGE, DamageDice, parse_damage
from engine.ids import AbilityId, CharacterId
from engine.scenes.contest.state import Contest
from engine.table.roster import Roster


class Wielded(NamedTuple):
    """A weapon, and who used it."""

    who: CharacterId
    weapon: Weapon


def weapons_for(character: Character, ability: AbilityId) -> list[Weapon]:
    """Those wielded with an ability. One that names no ability goes with the ability of its own name."""
    rolled = character.ability_name(ability).casefold()
    return [
        weapon
        for weapon in character.sheet.weapons
        if character.ability_name(weapon.ability or AbilityId(weapon.name)).casefold() == rolled
    ]


def weapons_against(contest: Contest, roster: Roster, loser: int) -> list[Wielded]:
    """What the rollers of the leading sides used, in the order of their sheets."""
    leaders = contest.verdict.leaders if contest.verdict else ()
    wielded = []
    for side in (contest.sides[at] for at in leaders if at != loser):
        stance = side.throw.stance if side.throw else side.stance(roster)
        if stance and stance.who is not None and stance.who in roster:
            wielded += [Wielded(stance.who, w) for w in weapons_for(roster[stance.who], stance.ability_id)]
    return wielded


def is_set(contest: Contest) -> bool:
    """Whether the referee has chosen the damage, in preparing the contest or in playing it."""
    return contest.damage_set or parse_damage(contest.damage) != USUAL_DAMAGE


def damage_of(contest: Contest, weapons: list[Wielded]) -> tuple[DamageDice, Wielded | None]:
    """The dice that the referee has set, or else the first weapon's, with any weapon that deals them."""
    damage = weapons[0].weapon.damage if weapons and not is_set(contest) else parse_damage(contest.damage)
    return damage, next((wielded for wielded in weapons if wielded.weapon.damage == damage), None)
