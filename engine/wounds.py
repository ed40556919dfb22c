"""Lethal wounds: where they land, what they do, and healing them."""

from dataclasses import replace
from enum import StrEnum

from engine.character import Cause, Character, Location, Mark, Sheet, Wound
from engine.character.condition import HITS_TO_WAKE_AFTER_A_WOUND
from engine.limits import HIGHEST_AMOUNT
from engine.resource import Track

D20_OF_LOCATION = {
    Location.RIGHT_LEG: range(1, 5),
    Location.LEFT_LEG: range(5, 9),
    Location.ABDOMEN: range(9, 12),
    Location.CHEST: range(12, 13),
    Location.RIGHT_ARM: range(13, 16),
    Location.LEFT_ARM: range(16, 19),
    Location.HEAD: range(19, 21),
}
ARMS = (Location.RIGHT_ARM, Location.LEFT_ARM)
LIMBS = (Location.RIGHT_LEG, Location.LEFT_LEG, *ARMS)


class Injury(StrEnum):
    """The shape that one location is in."""

    SOUND = "sound"
    HURT = "hurt"
    USELESS = "useless"
    LEGS_USELESS = "legs useless"
    GRAVE = "grave"
    MORTAL = "mortal"
    MAIMED = "maimed"


def location_of(d20: int) -> Location:
    """Where a wound lands."""
    return next(location for location, faces in D20_OF_LOCATION.items() if d20 in faces)


def location_points(sheet: Sheet, location: Location) -> int:
    """A third of maximum hits and at least 2, with 1 more for the chest and 1 less for an arm."""
    base = max(-(-sheet.maximum(Track.HITS) // 3), 2)
    return base + (location is Location.CHEST) - (location in ARMS)


def armour_at(sheet: Sheet, location: Location) -> int:
    """What comes off a wound there."""
    return next((plate.points for plate in sheet.plates if plate.location is location), 0)


def wound_at(character: Character, location: Location) -> Wound:
    """A location's wound, with no damage if it is sound."""
    return next((wound for wound in character.wounds if wound.location is location), Wound(location, 0))


def injury_at(character: Character, location: Location) -> Injury:
    """What the damage in a location amounts to."""
    wound = wound_at(character, location)
    times = wound.damage // location_points(character.sheet, location)
    if wound.maimed:
        return Injury.MAIMED
    if not times:
        return Injury.HURT if wound.damage else Injury.SOUND
    if location in LIMBS:
        return Injury.USELESS
    if location is Location.ABDOMEN and times == 1:
        return Injury.LEGS_USELESS
    return Injury.MORTAL if times >= 3 else Injury.GRAVE


def after_wound(character: Character, damage: int, d20: int) -> Character:
    """What a wound does. `damage` is the total rolled, before armour."""
    location = location_of(d20)
    points = location_points(character.sheet, location)
    blow = max(damage - armour_at(character.sheet, location), 1)
    counted = min(blow, 2 * points) if location in LIMBS else blow
    wound = wound_at(character, location)
    wound = replace(wound, damage=min(wound.damage + counted, HIGHEST_AMOUNT))
    if location in LIMBS and blow >= 2 * points:
        wound = replace(wound, out_at=2 * points, maimed=wound.maimed or blow >= 3 * points)
    hurt = with_wound(character, wound).with_points(Track.HITS, character.hits - counted)
    if hurt.hits < HITS_TO_WAKE_AFTER_A_WOUND:
        hurt = hurt.knocked_out(Cause.WOUND)
    hurt = with_vital_harm(hurt, location)
    return hurt if hurt.hits else hurt.marked(Mark.DYING)


def with_vital_harm(character: Character, location: Location) -> Character:
    """What the damage that has added up in the abdomen, chest or head does."""
    wound, points = wound_at(character, location), location_points(character.sheet, location)
    if location in LIMBS or wound.damage < points:
        return character
    out_at = 2 * points if location is Location.ABDOMEN else points
    if wound.damage >= out_at:
        character = with_wound(character, replace(wound, out_at=out_at))
    character = character.marked(Mark.BLEEDING_TO_DEATH)
    return character.marked(Mark.DYING) if wound.damage >= 3 * points else character


def after_healing(character: Character, location: Location, amount: int) -> Character:
    """Heal a location and hits together, by no more than the location has taken."""
    wound = wound_at(character, location)
    healed = min(amount, wound.damage)
    mended = with_wound(character, replace(wound, damage=wound.damage - healed))
    return mended.with_points(Track.HITS, character.hits + healed)


def with_wound(character: Character, wound: Wound) -> Character:
    """Record a location's damage. Below the damage that put its owner out, it keeps them out no longer."""
    if wound.out_at and wound.damage < wound.out_at:
        wound = replace(wound, out_at=None)
    wounds = (wound if place is wound.location else wound_at(character, place) for place in Location)
    return replace(character, wounds=tuple(kept for kept in wounds if kept.damage or kept.maimed))
