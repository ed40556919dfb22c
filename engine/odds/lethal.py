"""What paying in blood risks. This restates `engine.wounds` for speed, and a test holds it to that."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, repeat
from math import comb, prod
from operator import add, mul, sub
from typing import NamedTuple

from engine.character import Character, Location, Mark
from engine.character.condition import HITS_TO_WAKE_AFTER_A_WOUND
from engine.damage import DamageDice
from engine.odds.spread import LEAST_CHANCE, Work, share
from engine.wounds import D20_OF_LOCATION, LIMBS, armour_at, location_points, wound_at

SUMS_IN_A_SLICE = 16


class Peril(NamedTuple):
    out: float
    maimed: float
    dying: float


class _Hits(NamedTuple):
    """The chance of losing each number of hits from `least` up. Whatever is left out has done the harm."""

    least: int
    chances: list[float]

    @property
    def most(self) -> int:
        return self.least + len(self.chances) - 1

    def up_to(self, most: int) -> "_Hits":
        return _Hits(self.least, self.chances[: max(most - self.least + 1, 0)])

    def times(self, weight: float) -> "_Hits":
        return _Hits(self.least, list(map(mul, self.chances, repeat(weight))))

    def held_to(self, low: int, high: int) -> "_Hits":
        """With anything beyond these bounds counted as the bound."""
        least, most = (min(max(end, low), high) for end in (self.least, self.most))
        if least == most:
            return _Hits(least, [sum(self.chances)])
        start, end, chances = least - self.least + 1, most - self.least, self.chances
        return _Hits(least, [sum(chances[:start]), *chances[start:end], sum(chances[end:])])


def peril(character: Character, damage: DamageDice, wounds: int) -> Work[Peril]:
    """The chances after this many wounds. Being maimed counts only new maiming."""
    sheet = character.sheet
    rolled = yield from _totals(damage)
    blows: dict[Location, _Hits] = {}
    for location, faces in D20_OF_LOCATION.items():
        through = _Hits(rolled.least - armour_at(sheet, location), rolled.chances)
        blows[location] = through.held_to(1, 3 * location_points(sheet, location)).times(len(faces) / 20)
        yield
    maiming = sum(
        blows[limb].chances[-1] for limb in LIMBS if blows[limb].most == 3 * location_points(sheet, limb)
    )
    unmaimed = (1 - maiming) ** wounds
    out = yield from _chance_of(character, blows, wounds, dying=False)
    dying = 1.0 if Mark.DYING in character.marks else (yield from _chance_of(character, blows, wounds, True))
    return Peril(out, share(1 - unmaimed or (maiming and LEAST_CHANCE), unmaimed), dying)


def _totals(damage: DamageDice) -> Work[_Hits]:
    """A die's faces are equally likely, so each count of ways is a difference of two running sums."""
    ways = [1]
    for sides in damage.sides:
        running = list(accumulate(chain(ways, repeat(0, sides - 1))))
        ways = list(map(sub, running, chain(repeat(0, sides), running)))
        yield
    every = prod(damage.sides)
    return _Hits(damage.constant + len(damage.dice) - sum(damage.subtracted), [way / every for way in ways])


def _chance_of(character: Character, blows: dict[Location, _Hits], wounds: int, dying: bool) -> Work[float]:
    """The chance of being left out, or else dying: by too few hits, or by what one location takes."""
    room = character.hits - (1 if dying else HITS_TO_WAKE_AFTER_A_WOUND)
    pooled: list[_Hits] = []
    apart: list[tuple[_Hits, int]] = []
    possible = False
    for location, blow in blows.items():
        points, most = location_points(character.sheet, location), room
        if location not in LIMBS:
            times = 3 if dying else 2 if location is Location.ABDOMEN else 1
            most = min(room, times * points - wound_at(character, location).damage - 1)
        elif dying:
            blow = blow.held_to(1, 2 * points)
        elif blow.most >= 2 * points:
            blow, possible = blow.up_to(2 * points - 1), True
        possible = possible or wounds * blow.most > most
        # Only a location that can do the harm before the hits run out needs a count of its own.
        if most < min(room, wounds * blow.most):
            apart.append((blow, most))
        else:
            pooled.append(blow)
    if not possible:
        return 0.0
    spared = yield from _spared([(_either(pooled), room), *apart], wounds, room)
    return share(max(1 - spared, LEAST_CHANCE), spared)


def _spared(places: Sequence[tuple[_Hits, int]], wounds: int, room: int) -> Work[float]:
    """The chance that no place takes more than its most, nor all together more than there is `room` for.

    The order of wounds makes no difference, so they are shared out among places, two at a time. Each list
    has the hits lost to none, one, two wounds and so on, and ends when no more can be borne.
    """
    least = min((blow.least for blow, _ in places if blow.chances), default=room + 1)
    if wounds * least > room:
        return 0.0
    # Each wound still to come needs room of its own.
    rooms = [room - (wounds - count) * least for count in range(wounds + 1)]
    lists: list[list[_Hits]] = []
    for blow, most in places:
        lost = [_Hits(0, [1.0])]
        while len(lost) <= wounds and lost[-1].chances:
            lost.append((yield from _both(lost[-1], blow, min(most, rooms[len(lost)]))))
        lists.append(lost)
    while len(lists) > 2:
        one, other, *lists = lists
        lists.append([])
        for count in range(min(wounds, len(one) + len(other) - 2) + 1):
            lists[-1].append((yield from _shared(one, other, count, rooms[count])))
    one, other = lists if len(lists) == 2 else (lists[0], [_Hits(0, [1.0])])
    return sum((yield from _shared(one, other, wounds, room)).chances)


def _shared(one: Sequence[_Hits], other: Sequence[_Hits], wounds: int, most: int) -> Work[_Hits]:
    """The hits lost to this many wounds, however they fall between two places."""
    lost = _Hits(0, [])
    for here in range(max(wounds - len(other) + 1, 0), min(wounds, len(one) - 1) + 1):
        both = yield from _both(one[here].times(comb(wounds, here)), other[wounds - here], most)
        lost = _either((lost, both))
    return lost


def _either(cases: Iterable[_Hits]) -> _Hits:
    possible = [case for case in cases if case.chances]
    if len(possible) < 2:
        return possible[0] if possible else _Hits(0, [])
    least = min(case.least for case in possible)
    chances = [0.0] * (max(case.most for case in possible) - least + 1)
    for case in possible:
        span = slice(case.least - least, case.most - least + 1)
        chances[span] = map(add, chances[span], case.chances)
    return _Hits(least, chances)


def _both(one: _Hits, other: _Hits, most: int) -> Work[_Hits]:
    """The sum of two losses, as far as `most`."""
    least = one.least + other.least
    short, long = sorted((one.chances, other.chances), key=len)
    if len(short) < 2:
        return _Hits(least, long if short else []).up_to(most).times(sum(short))
    padded, backwards, sums = [0.0] * (len(short) - 1) + long, short[::-1], []
    for start in range(min(len(padded), most - least + 1)):
        sums.append(sum(map(mul, backwards, padded[start : start + len(short)])))
        if not start % SUMS_IN_A_SLICE:
            yield
    return _Hits(least, sums)
