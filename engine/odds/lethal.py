"""What paying in blood risks. This restates `engine.wounds` for speed, and a test holds it to that."""

from collections.abc import Callable, Mapping
from math import comb
from typing import NamedTuple

from engine.character import Character, Location, Mark
from engine.character.condition import HITS_TO_WAKE_AFTER_A_WOUND
from engine.damage import DamageDice
from engine.odds.spread import Work, adding, chance_that, gathered, share
from engine.wounds import D20_OF_LOCATION, LIMBS, armour_at, location_points, wound_at

SPOILT = -1


class Peril(NamedTuple):
    out: float
    maimed: float
    dying: float


def peril(character: Character, damage: DamageDice, wounds: int) -> Work[Peril]:
    """The chances after this many wounds. Being maimed counts only new maiming."""
    sheet = character.sheet
    rolled = yield from _totals(damage)
    blows: dict[Location, dict[int, float]] = {}
    for location, faces in D20_OF_LOCATION.items():
        armour, most = armour_at(sheet, location), 3 * location_points(sheet, location)
        blows[location] = gathered(
            (min(max(total - armour, 1), most), chance * len(faces) / 20) for total, chance in rolled.items()
        )
        yield
    maims = {
        (location, blow): chance for location, spread in blows.items() for blow, chance in spread.items()
    }
    maiming = chance_that(maims, lambda hit: hit[0] in LIMBS and hit[1] >= 3 * location_points(sheet, hit[0]))
    out = yield from _chance_of(character, blows, wounds, HITS_TO_WAKE_AFTER_A_WOUND, _times_to_fall, True)
    dying = yield from _chance_of(character, blows, wounds, 1, lambda _: 3, False)
    unmaimed = (1 - maiming) ** wounds
    return Peril(out, share(1 - unmaimed, unmaimed), 1.0 if Mark.DYING in character.marks else dying)


def _times_to_fall(location: Location) -> int:
    return 2 if location is Location.ABDOMEN else 1


def _totals(damage: DamageDice) -> Work[Mapping[int, float]]:
    totals = {damage.constant: 1.0}
    for sign, dice in ((1, damage.dice), (-1, damage.subtracted)):
        for sides in dice:
            totals = yield from adding(totals, {sign * face: 1 / sides for face in range(1, sides + 1)})
    return totals


def _chance_of(
    character: Character,
    blows: Mapping[Location, Mapping[int, float]],
    wounds: int,
    hits_needed: int,
    times: Callable[[Location], int],
    limbs_count: bool,
) -> Work[float]:
    """The chance of being left with too few hits, or of a location taking so many `times` its points.

    The order of wounds makes no difference, so they are shared out a location at a time. `dealt[n]` spreads
    the hits lost to n wounds in the locations so far, with SPOILT for any that has done the harm by itself.
    """
    room = character.hits - hits_needed
    dealt: list[dict[int, float]] = [{0: 1.0}] + [{} for _ in range(wounds)]
    for location, spread in blows.items():
        points = location_points(character.sheet, location)
        if location in LIMBS:
            most = room
            one = gathered(
                (SPOILT if limbs_count and blow >= 2 * points else min(blow, 2 * points), chance)
                for blow, chance in spread.items()
            )
        else:
            most, one = (
                min(room, times(location) * points - wound_at(character, location).damage - 1),
                dict(spread),
            )
        here: list[dict[int, float]] = [{0: 1.0}]
        for _ in range(wounds):
            here.append((yield from _within(here[-1], one, most)))
        for count in range(wounds, 0, -1):
            parts = list(dealt[count].items())
            for landed in range(1, count + 1):
                both = yield from _within(dealt[count - landed], here[landed], room)
                parts += [(lost, chance * comb(count, landed)) for lost, chance in both.items()]
            dealt[count] = gathered(parts)
    return chance_that(dealt[wounds], lambda lost: lost == SPOILT)


def _within(one: Mapping[int, float], other: Mapping[int, float], most: int) -> Work[dict[int, float]]:
    sums: dict[int, float] = {}
    for first, weight in one.items():
        for second, chance in other.items():
            total = SPOILT if SPOILT in (first, second) or first + second > most else first + second
            sums[total] = sums.get(total, 0.0) + weight * chance
        yield
    return sums
